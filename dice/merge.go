package dice

import "fmt"

// An identity tells one merged rule from another. It has a size so that each
// has an address of its own.
type identity struct{ _ byte }

// A mergeKey is a merged rule under some twists.
type mergeKey struct {
	id     *identity
	twists string
}

// Merge returns a rule that plays exactly as the given one does. Under [Odds]
// it is solved once for each argument, and its equal outcomes are merged before
// the caller goes on: two merged volleys of 60 results that come to 3 fates each
// cost 129 runs, not 3,600.
//
// The rule's result must depend on nothing but its argument and its dice. Make
// the merged rule once, outside the rule that calls it.
func Merge[A, T comparable](rule func(Roller, A) T) func(Roller, A) T {
	id := new(identity)
	return func(r Roller, arg A) T {
		s := r.solver
		if s == nil {
			return rule(r, arg)
		}
		return branch(s, func() *Dist[T] {
			key := mergeKey{id: id}
			if t := r.twisting(); t.own != nil || t.opposed {
				key.twists = fmt.Sprint(t.opposed, string(t.other.key(t.own.key(nil))))
			}
			solved, ok := s.merged[key].(map[A]*Dist[T])
			if !ok {
				solved = map[A]*Dist[T]{}
				s.merged[key] = solved
			}
			d, ok := solved[arg]
			if !ok {
				d = solve(s, func(inner Roller) T { return rule(r.lend(inner), arg) })
				s.hold(sizeOf(arg) + 4*slotSize)
				solved[arg] = d
			}
			return d
		})
	}
}
