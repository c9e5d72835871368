package ruleset

import (
	"sync"

	"github.com/sandtable/sandtable/internal/move"
	"github.com/sandtable/sandtable/unit"
)

// scratch is memory that a step reuses, so that a battle makes little garbage.
type scratch struct {
	sightings arena[Sighting]
	blockers  arena[unit.Blocker]
	effects   arena[Effect]
	outcomes  arena[Outcome]
	lists     arena[[]Effect]
	gathered  []unit.Blocker
	survey    survey
	mover     mover
	aims      []move.Goal
	offer     Offer
	aside     struct { // see askAside
		battle Battle
		step   Step
		units  []unit.Unit
		dice   sideBySide
	}
}

// scratches lets one run of steps take over the memory of the last.
var scratches = sync.Pool{New: func() any { return new(scratch) }}

func borrowScratch() *scratch {
	borrowed, _ := scratches.Get().(*scratch)
	return borrowed
}

// room returns memory for a question about the battle: its step's, if it is in one.
func (b *Battle) room() *scratch {
	if s := b.step; s != nil && s.scratch != nil {
		return s.scratch
	}
	return new(scratch)
}

// release returns the scratch of a battle that has stopped, at its end or at a
// question, for others to use.
func (b *Battle) release() {
	if s := b.step; s != nil && s.scratch != nil {
		s.question.Options = append([]Option(nil), s.question.Options...)
		s.offer.shots = nil // the question keeps them
		scratches.Put(s.scratch)
		s.scratch = nil
	}
}

func (s *scratch) reset() {
	s.survey.strict, s.survey.fresh = false, false
	s.sightings.reset()
	s.blockers.reset()
	s.effects.reset()
	s.outcomes.reset()
	s.lists.reset()
}

// An arena hands out slices that last until the step ends.
type arena[T any] struct{ items []T }

func (a *arena[T]) reset() { a.items = a.items[:0] }

// take returns n zero items.
func (a *arena[T]) take(n int) []T {
	if cap(a.items)-len(a.items) < n {
		a.items = make([]T, 0, max(n, min(2*cap(a.items), 4096), 16))
	}
	end := len(a.items) + n
	a.items = a.items[:end]
	taken := a.items[end-n : end : end]
	clear(taken)
	return taken
}
