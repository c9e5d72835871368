package ruleset

import (
	"fmt"

	"github.com/sandtable/sandtable/turn"
)

// InsertBefore adds a phase just before the named one.
func InsertBefore(name string, phase Phase) Change { return inserting(phase, "before", name) }

// InsertAfter adds a phase just after the named one.
func InsertAfter(name string, phase Phase) Change { return inserting(phase, "after", name) }

// MoveBefore moves the phase called moved to just before the named one.
func MoveBefore(name, moved string) Change { return moving(moved, "before", name) }

// MoveAfter moves the phase called moved to just after the named one.
func MoveAfter(name, moved string) Change { return moving(moved, "after", name) }

// RemovePhase removes the named phase, and any within it.
func RemovePhase(name string) Change {
	return Change{alters: phaseClaim(name), apply: func(a *assembled, _ string) (string, error) {
		_, err := a.takePhase(name)
		return fmt.Sprintf("removes the phase %q", name), err
	}}
}

func phaseClaim(name string) []string { return []string{fmt.Sprintf("the phase %q", name)} }

// withInnerPhases adds to some claims the phases that lie within those claimed.
func withInnerPhases(claims []string, phases turn.Sequence[*Step]) []string {
	for _, p := range phases.Phases() {
		inner, nested := p.(turn.Sequence[*Step])
		if !nested {
			continue
		}
		for _, claim := range claims {
			if claim == phaseClaim(p.Name())[0] {
				for _, name := range inner.Names() {
					claims = append(claims, phaseClaim(name)...)
				}
			}
		}
		claims = withInnerPhases(claims, inner)
	}
	return claims
}

func inserting(phase Phase, where, anchor string) Change {
	if phase == nil {
		return Change{}
	}
	return Change{alters: phaseClaim(phase.Name()), needs: phaseClaim(anchor), apply: func(a *assembled, house string) (string, error) {
		if err := turn.NewSequence("", phase).Check(); err != nil {
			return "", err
		}
		return fmt.Sprintf("adds the phase %q %s %q", phase.Name(), where, anchor), a.putPhase(a.housePhase(phase, house), where, anchor)
	}}
}

func moving(name, where, anchor string) Change {
	return Change{alters: phaseClaim(name), needs: phaseClaim(anchor), apply: func(a *assembled, _ string) (string, error) {
		phase, err := a.takePhase(name)
		if err != nil {
			return "", err
		}
		return fmt.Sprintf("moves the phase %q %s %q", name, where, anchor), a.putPhase(phase, where, anchor)
	}}
}

func (a *assembled) takePhase(name string) (taken Phase, err error) {
	err = a.replacePhase(name, func(p Phase) []Phase {
		taken = p
		return nil
	})
	return taken, err
}

func (a *assembled) putPhase(phase Phase, where, anchor string) error {
	return a.replacePhase(anchor, func(p Phase) []Phase {
		if where == "before" {
			return []Phase{phase, p}
		}
		return []Phase{p, phase}
	})
}

func (a *assembled) replacePhase(name string, with func(Phase) []Phase) (err error) {
	if a.Sequence.Phases, err = a.Sequence.Phases.Replace(name, with); err != nil {
		return fmt.Errorf("%w: %w", ErrAbsent, err)
	}
	return nil
}

// housePhase makes a phase, and any within it, run in a house rule's name.
func (a *assembled) housePhase(phase Phase, house string) Phase {
	a.phaseHouse[phase.Name()] = house
	if sequence, nested := phase.(turn.Sequence[*Step]); nested {
		for _, inner := range sequence.Phases() {
			sequence, _ = sequence.Replace(inner.Name(), func(p Phase) []Phase { return []Phase{a.housePhase(p, house)} })
		}
		return sequence
	}
	return NewPhase(phase.Name(), func(s *Step) (more bool) {
		s.As(house, func() { more = phase.Step(s) })
		return more
	})
}
