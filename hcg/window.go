package hcg

import (
	"iter"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// window is H3: the players take turns to fire non-moving units, A first, until
// both pass. At a STOP, stopped is the unit that was moving.
func window(s *ruleset.Step, stopped *unit.Unit) {
	for n, passes := 0, 0; passes < 2; n++ {
		passes = windowTurn(s, n, passes, stopped)
	}
}

var passesInARow = unit.Counter{Name: "passes", PerTurn: true} // on the battle

// windowPhase is a window that stands by itself. It may hold a shot from every
// unit on the table, so it takes a step for each.
func windowPhase(s *ruleset.Step) (more bool) {
	passes := windowTurn(s, s.Count(), s.Counters.Get(passesInARow), nil)
	s.Counters.Set(passesInARow, passes%2)
	return passes < 2
}

// windowTurn is the n-th turn of a window. It returns the passes in a row so far.
func windowTurn(s *ruleset.Step, n, passes int, stopped *unit.Unit) int {
	side := [...]player{playerA, playerB}[n%2].side(s.Battle)
	ask := ruleset.Ask{Side: side, Kind: ruleset.KindFire, Prompt: "fire a unit that holds?", Rule: "H3"}
	shot, ok := holdersFire(s, ask, "fire", "pass", func(u *unit.Unit, yield func(ruleset.Shot) bool) bool {
		for shot := range shotsOf(s, u, Hold) {
			if (stopped == nil || shot.Target != stopped.ID || mayFireAtMover(s, u, stopped)) && !yield(shot) {
				return false
			}
		}
		return true
	})
	if !ok {
		return passes + 1
	}
	land(s, shoot(s, shot))
	return 0
}

// callStop is H7: the mover's enemy may stop it in the hex that it has entered,
// and fire at it. The hits count at once, and then both players have a window.
func callStop(s *ruleset.Step, mover *unit.Unit) (stopped bool) {
	ask := ruleset.Ask{Side: mover.Side.Enemy(), Kind: ruleset.KindReact, Prompt: "call STOP?", Rule: "H7"}
	if s.Recording() {
		ask.Prompt = mover.Name + " is moving: call STOP?"
	}
	shot, ok := holdersFire(s, ask, "STOP and fire", "let it go on", func(u *unit.Unit, yield func(ruleset.Shot) bool) bool {
		shot, ok := shotAt(s, u, mover, s.Reach(u).Max, Hold)
		return !ok || !mayFireAtMover(s, u, mover) || yield(shot)
	})
	if ok {
		s.Tell(ruleset.Event{Kind: ruleset.Noted, Side: ask.Side, Other: mover.ID, Rule: "H7", Text: "calls STOP"})
		land(s, shoot(s, shot))
		window(s, mover)
	}
	return ok
}

// mayFireAtMover is H7: not if it has already, unless the option for cavalry is in use.
func mayFireAtMover(s *ruleset.Step, u, mover *unit.Unit) bool {
	infantry := u.Arm == unit.Foot || u.Arm == unit.Skirmishers
	return !hasFiredAt(u, mover) || infantry && mover.Arm == unit.Horse && settings(s.Battle).TwiceAtCavalry
}

// holdersFire offers a side the shots of its units that are marked HOLD. Each
// yields one unit's shots, and reports whether to go on.
//
// It is also H4: the side is asked if, for all the enemy knows, a unit might fire,
// even when passing is the only answer.
func holdersFire(s *ruleset.Step, ask ruleset.Ask, verb, pass string, each func(*unit.Unit, func(ruleset.Shot) bool) bool) (ruleset.Shot, bool) {
	shotsOfThose := func(that func(*unit.Unit) bool) iter.Seq[ruleset.Shot] {
		return func(yield func(ruleset.Shot) bool) {
			for u := range s.Army(ask.Side) {
				if hasShot(s.Battle, u) && that(u) && !each(u, yield) {
					return
				}
			}
		}
	}
	mightHold := func(u *unit.Unit) bool { return shown(u) != Move }
	holds := func(u *unit.Unit) bool { return marker(u) == Hold }
	if !exists(shotsOfThose(mightHold)) {
		return ruleset.Shot{}, false
	}
	return chooseShot(s, ask, shotsOfThose(holds), verb, pass)
}
