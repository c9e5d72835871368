package renatio

import (
	"fmt"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// Wounds are those that a unit has taken, with no table (R15).
type Wounds struct {
	Bases int // that it began with
	Taken int
}

// BasesLeft returns the bases that remain: every third wound removes one.
func (w Wounds) BasesLeft() int {
	u := unit.Unit{Traits: unit.Traits{Files: w.Bases, Ranks: 1, Points: woundsPerBase}, Hits: max(w.Taken, 0)}
	return u.Stands()
}

// Marked returns the wounds that have not yet removed a base. With no base left
// there are none.
func (w Wounds) Marked() int {
	if w.BasesLeft() == 0 {
		return 0
	}
	return max(w.Taken, 0) % woundsPerBase
}

// Broken reports whether the unit has taken more than half the wounds that it has.
func (w Wounds) Broken() bool { return StandardMorale().Breaks.Passed(w.Taken, w.Bases*woundsPerBase) }

// MoraleSettings are the figures of breaking.
type MoraleSettings struct {
	Breaks ruleset.Share // a unit breaks on losing more than this of its strength (R15)
}

// StandardMorale returns the figures of morale as the rules have them.
func StandardMorale() MoraleSettings { return MoraleSettings{ruleset.Share{Num: 1, Den: 2}} }

// Check implements [ruleset.Settings].
func (m MoraleSettings) Check() error { return m.Breaks.Check() }

// Morale returns R15 as a part. A hit on any unit is a wound.
func Morale() ruleset.Morale {
	return ruleset.Morale{Name: name, Settings: StandardMorale(), Resolver: ruleset.ResolverFunc[ruleset.Effect, ruleset.Verdict](morale)}
}

func morale(s *ruleset.Step, effect ruleset.Effect) (v ruleset.Verdict) {
	u := s.Unit(effect.Target)
	if !ruleset.SettingsOf[MoraleSettings](s.Battle).Breaks.Passed(u.Hits, u.FullStrength()) {
		return v
	}
	if v.Status, v.Rule = unit.Lost, "R15"; s.Recording() {
		v.Reason = fmt.Sprintf("it breaks on %d wounds of %d", u.Hits, u.FullStrength())
	}
	return v
}
