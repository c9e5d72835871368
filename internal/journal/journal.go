// Package journal is an append-only list whose copies share their past. That
// makes cloning a game, and stepping back in one, cost nothing however long it is.
package journal

import "iter"

// A List is immutable. The zero List is empty.
type List[T any] struct{ last *node[T] }

type node[T any] struct {
	item   T
	before *node[T]
	length int
}

// Len returns the number of items.
func (l List[T]) Len() int {
	if l.last == nil {
		return 0
	}
	return l.last.length
}

// With returns the list with one more item at its end.
func (l List[T]) With(item T) List[T] { return List[T]{&node[T]{item, l.last, l.Len() + 1}} }

// Last returns the last item, and whether there is one.
func (l List[T]) Last() (item T, ok bool) {
	if l.last == nil {
		return item, false
	}
	return l.last.item, true
}

// First returns the list of the first n items.
func (l List[T]) First(n int) List[T] {
	for l.Len() > max(n, 0) {
		l.last = l.last.before
	}
	return l
}

// From returns a new slice of the items from index i on.
func (l List[T]) From(i int) []T {
	items := make([]T, max(l.Len()-max(i, 0), 0))
	for k, n := len(items)-1, l.last; k >= 0; k, n = k-1, n.before {
		items[k] = n.item
	}
	return items
}

// Shared is [List.From] without copying the items, which must not be changed.
func (l List[T]) Shared(i int) []*T {
	items := make([]*T, max(l.Len()-max(i, 0), 0))
	for k, n := len(items)-1, l.last; k >= 0; k, n = k-1, n.before {
		items[k] = &n.item
	}
	return items
}

// Backward yields the items from the last to the first. They must not be changed.
func (l List[T]) Backward() iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for n := l.last; n != nil && yield(&n.item); {
			n = n.before
		}
	}
}
