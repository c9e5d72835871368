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

var passesInARow = unit.Counter{Name: "hcg: passes", PerTurn: true} // on the battle

// windowPhase is a window that stands by itself. It may hold a shot from every
// unit on the table, so it takes a step for each.
func windowPhase(s *ruleset.Step) (more bool) {
	passes := windowTurn(s, s.Steps(), s.Counters.Get(passesInARow), nil)
	s.Counters.Set(passesInARow, passes%2)
	return passes < 2
}

// windowTurn is the n-th turn of a window. It returns the passes in a row so far.
func windowTurn(s *ruleset.Step, n, passes int, stopped *unit.Unit) int {
	side := [...]player{playerA, playerB}[n%2].side(s.Battle)
	anyTarget := func(u *unit.Unit, yield func(ruleset.Shot) bool) bool {
		for shot := range shotsOf(s, u, Hold) {
			if (stopped == nil || shot.Target != stopped.ID || mayFireAtMover(s, u, stopped)) && !yield(shot) {
				return false
			}
		}
		return true
	}
	if !exists(armyShots(s, side, mightHold, anyTarget)) {
		return passes + 1
	}
	ask := ruleset.Ask{Side: side, Kind: ruleset.KindFire, Prompt: "fire a unit that holds?", Rule: "H3"}
	shot, ok := chooseShot(s, ask, armyShots(s, side, holds, anyTarget), "fire", "pass")
	if !ok {
		return passes + 1
	}
	land(s, shoot(s, shot))
	return 0
}

// mightStop reports whether the enemy is to be asked about a STOP when the mover
// reaches a pose (H4). The fire rule looks at units where they stand, so the mover
// is put there for a moment.
func mightStop(s *ruleset.Step, mover *unit.Unit, at unit.Pose) bool {
	if !mover.Troops() {
		return false
	}
	pose, moved := mover.Pose, mover.Turn.Moved
	mover.Pose, mover.Turn.Moved = at, true
	might := exists(armyShots(s, mover.Side.Enemy(), mightHold, atMover(s, mover)))
	mover.Pose, mover.Turn.Moved = pose, moved
	return might
}

// callStop is H7: the mover's enemy may stop it in the hex that it has entered,
// and fire at it. The hits count at once, and then both players have a window.
func callStop(s *ruleset.Step, mover *unit.Unit) (stopped bool) {
	ask := ruleset.Ask{Side: mover.Side.Enemy(), Kind: ruleset.KindReact, Prompt: "call STOP?", Rule: "H7"}
	if s.Recording() {
		ask.Prompt = mover.Name + " is moving: call STOP?"
	}
	shot, ok := chooseShot(s, ask, armyShots(s, ask.Side, holds, atMover(s, mover)), "STOP and fire", "let it go on")
	if ok {
		s.Tell(ruleset.Event{Kind: ruleset.Noted, Side: ask.Side, Other: mover.ID, Rule: "H7", Text: "calls STOP"})
		land(s, shoot(s, shot))
		window(s, mover)
	}
	return ok
}

// An aim yields one unit's shots, and reports whether to go on.
type aim func(u *unit.Unit, yield func(ruleset.Shot) bool) bool

func atMover(s *ruleset.Step, mover *unit.Unit) aim {
	return func(u *unit.Unit, yield func(ruleset.Shot) bool) bool {
		shot, ok := shotAt(s, u, mover, s.Reach(u).Max, Hold)
		return !ok || !mayFireAtMover(s, u, mover) || yield(shot)
	}
}

// mayFireAtMover is H7: not if it has already, unless the option for cavalry is in use.
func mayFireAtMover(s *ruleset.Step, u, mover *unit.Unit) bool {
	infantry := u.Arm == unit.Foot || u.Arm == unit.Skirmishers
	return !hasFiredAt(u, mover) || infantry && mover.Arm == unit.Horse && settings(s.Battle).TwiceAtCavalry
}

// mightHold is H4: a side is asked if, for all the enemy knows, a unit might fire,
// even when none holds and passing is the only answer.
func mightHold(u *unit.Unit) bool { return shown(u) != Move }
func holds(u *unit.Unit) bool     { return marker(u) == Hold }

// armyShots yields the shots of those of a side's units that have one left.
func armyShots(s *ruleset.Step, side unit.Side, those func(*unit.Unit) bool, each aim) iter.Seq[ruleset.Shot] {
	return func(yield func(ruleset.Shot) bool) {
		for u := range s.Army(side) {
			if those(u) && hasShot(s.Battle, u) && !each(u, yield) {
				return
			}
		}
	}
}
