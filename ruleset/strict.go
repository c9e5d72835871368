package ruleset

import (
	"fmt"

	"github.com/sandtable/sandtable/unit"
)

// NewStrictPhase is [NewPhase] for a step that never sets a unit's pose, shape or status
// itself, even for a moment: it uses the methods of [Step], and [Battle.Suppose]. The battle
// can then keep track of where its units are, which makes a large one much quicker to play.
// The house rules and the other parts that the step calls on need not be strict.
//
// A step that breaks its word may be told what units saw before. In a small battle that is
// being kept, such as package rulesettest plays, it fails instead.
func NewStrictPhase(name string, step func(*Step) (more bool)) Phase {
	if step == nil {
		return NewPhase(name, nil)
	}
	return NewPhase(name, func(s *Step) bool {
		outer := s.survey.strict
		s.survey.strict, s.survey.fresh = true, false
		more := step(s)
		s.survey.strict = outer
		return more
	})
}

// relax is called before a rule that may not be strict. It returns the survey if that was,
// and must be again afterwards.
func (b *Battle) relax() *survey {
	s := b.surveyor()
	if s == nil || !s.strict {
		return nil
	}
	s.strict = false
	return s
}

// lend is relax for a player's turn to answer. It brings the survey up to date, since his
// views may read it, but from any goroutine, and so must not change it.
func (b *Battle) lend() *survey {
	b.sieve(unit.First)
	return b.relax()
}

// resume follows relax.
func (s *survey) resume() {
	if s != nil {
		s.strict = true
	}
}

// mayHaveMoved follows a rule that may have been given a Step, and so have left a unit anywhere.
func (b *Battle) mayHaveMoved() {
	if s := b.surveyor(); s != nil && s.fresh {
		s.fresh = false
	}
}

// audit fails a strict step that has moved a unit by itself.
func (s *survey) audit(b *Battle) {
	for i := range b.units {
		if u := &b.units[i]; !s.places[i].holds(u) {
			b.step.require(fmt.Errorf("a strict phase has itself changed where %s is: use Suppose, or the methods of Step", u.Name))
		}
	}
}
