package turn

import (
	"fmt"
	"slices"
)

// A Phase is a named part of a turn. T is whatever its rules play with.
type Phase[T any] interface {
	// Name is unique within a turn's sequence. Saved games find their place by it.
	Name() string
	// Step plays one step of the phase, and reports whether it has more.
	Step(T) (more bool)
}

// NewPhase returns a phase that calls step until it returns false.
func NewPhase[T any](name string, step func(T) (more bool)) Phase[T] { return phase[T]{name, step} }

type phase[T any] struct {
	name string
	step func(T) bool
}

func (p phase[T]) Name() string  { return p.name }
func (p phase[T]) Step(t T) bool { return p.step(t) }

// A Sequence is phases in order. It is a [Phase] itself, so sequences nest.
// It never changes: its editing methods return another.
type Sequence[T any] struct {
	name   string
	phases []Phase[T]
	while  func(T) bool
	plan   []entry[T] // of the phases, ready for a cursor
}

// NewSequence returns a sequence that plays the phases once.
func NewSequence[T any](name string, phases ...Phase[T]) Sequence[T] {
	return While(name, nil, phases...)
}

// While returns a sequence that plays the phases over and over, as long as the
// condition holds before the first. The condition must change nothing.
func While[T any](name string, condition func(T) bool, phases ...Phase[T]) Sequence[T] {
	return Sequence[T]{name, slices.Clone(phases), condition, planOf(phases)}
}

// Name implements [Phase].
func (s Sequence[T]) Name() string { return s.name }

// Step implements [Phase], by playing the whole sequence as one step. That
// happens only inside a phase that wraps it: [Sequence.Advance] takes a nested
// sequence a step at a time.
func (s Sequence[T]) Step(t T) bool {
	var at Cursor
	for more := true; more; {
		more = s.Advance(t, &at)
	}
	return false
}

// Phases returns the sequence's own phases, some of which may be sequences.
func (s Sequence[T]) Phases() []Phase[T] { return slices.Clone(s.phases) }

// Condition returns what was given to [While], or nil.
func (s Sequence[T]) Condition() func(T) bool { return s.while }

// Names returns the name of every phase at any depth, in the order of play.
func (s Sequence[T]) Names() []string {
	var names []string
	for _, p := range s.phases {
		names = append(names, p.Name())
		if inner, ok := p.(Sequence[T]); ok {
			names = append(names, inner.Names()...)
		}
	}
	return names
}

// Check returns an error wrapping [ErrRules] unless every phase has a name of its own.
func (s Sequence[T]) Check() error {
	if s.holdsNil() {
		return fmt.Errorf("%w: a phase, or its function, is nil", ErrRules)
	}
	names := s.Names()
	for i, name := range names {
		if name == "" {
			return fmt.Errorf("%w: a phase has no name", ErrRules)
		}
		if slices.Contains(names[:i], name) {
			return fmt.Errorf("%w: two phases are named %q", ErrRules, name)
		}
	}
	return nil
}

func (s Sequence[T]) holdsNil() bool {
	return slices.ContainsFunc(s.phases, func(p Phase[T]) bool {
		inner, nested := p.(Sequence[T])
		plain, made := p.(phase[T])
		return p == nil || made && plain.step == nil || nested && inner.holdsNil()
	})
}

// Replace returns the sequence with the named phase, at any depth, replaced by
// whatever with returns for it: nothing to remove it, or itself and another to
// insert one. Its error wraps [ErrNoPhase].
func (s Sequence[T]) Replace(name string, with func(Phase[T]) []Phase[T]) (Sequence[T], error) {
	for i, p := range s.phases {
		var instead []Phase[T]
		if inner, nested := p.(Sequence[T]); p.Name() == name {
			instead = with(p)
		} else if nested && slices.Contains(inner.Names(), name) {
			inner, _ = inner.Replace(name, with)
			instead = []Phase[T]{inner}
		} else {
			continue
		}
		return While(s.name, s.while, slices.Concat(s.phases[:i], instead, s.phases[i+1:])...), nil
	}
	return s, fmt.Errorf("%w: %q is not among %q", ErrNoPhase, name, s.Names())
}
