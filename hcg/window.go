package hcg

import (
	"slices"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// window is H3: the players take turns to fire units that hold, A first, until
// both pass. At a STOP, stopped is the unit that was moving.
func window(s *ruleset.Step, stopped *unit.Unit) {
	for p, passes := playerA, 0; passes < 2; p = p.opponent() {
		if passes++; fireHolder(s, p, stopped) {
			passes = 0
		}
	}
}

var passesInARow = unit.Counter{Name: "hcg: passes", PerTurn: true} // on the battle

// windowPhase is a window that stands by itself. It may hold a shot from every
// unit on the table, so it takes a step for each.
func windowPhase(s *ruleset.Step) (more bool) {
	p, passes := playerA, s.Counters.Get(passesInARow)
	if s.Steps()%2 == 1 {
		p = playerB
	}
	if passes++; fireHolder(s, p, nil) {
		passes = 0
	}
	s.Counters.Set(passesInARow, passes%2)
	return passes < 2
}

// fireHolder is one player's turn in a window.
func fireHolder(s *ruleset.Step, p player, stopped *unit.Unit) (fired bool) {
	shotsAtAnyone := func(u *unit.Unit) []ruleset.Shot {
		return slices.DeleteFunc(shotsOf(s.Battle, u, Hold), func(shot ruleset.Shot) bool {
			return stopped != nil && shot.Target == stopped.ID && !mayFireAtMover(s.Battle, u, stopped) // H7
		})
	}
	side := p.side(s.Battle)
	if !mightFire(s.Battle, side, shotsAtAnyone) {
		return false
	}
	ask := ruleset.Ask{Side: side, Kind: ruleset.KindFire, Prompt: "fire a unit that holds?", Rule: "H3", Window: true}
	shot, fired := chooseShot(s, ask, s.Army(side), holders(s.Battle, shotsAtAnyone), "fire", "pass")
	if fired {
		land(s, shoot(s, shot))
	}
	return fired
}

// mightFire is H4: a side is asked if, for all the enemy knows, a unit might have
// one of the shots, even when none holds and passing is the only answer.
func mightFire(b *ruleset.Battle, side unit.Side, shots shotList) bool {
	for u := range b.Army(side) {
		if shown(u) != Move && hasShot(b, u) && len(shots(u)) > 0 {
			return true
		}
	}
	return false
}

// holders keeps the shots of the units that really hold, and have one left.
func holders(b *ruleset.Battle, shots shotList) shotList {
	return func(u *unit.Unit) []ruleset.Shot {
		if marker(u) != Hold || !hasShot(b, u) {
			return nil
		}
		return shots(u)
	}
}

// opensShot is H3: it reports whether a unit's move or turn has given anybody who
// might hold a shot that he did not have before. A shot at the mover in a hex that
// it has entered does not count, since that was offered as a STOP.
func opensShot(b *ruleset.Battle, was unit.Unit) (opened bool) {
	mover := b.Unit(was.ID)
	if !mover.Troops() {
		return false
	}
	went := mover.Pose.At != was.Pose.At
	for u := range b.Units() {
		reach := b.Reach(u).Max
		if shown(u) == Move || !hasShot(b, u) || b.Range(u, &was) > reach {
			continue
		}
		for _, shot := range shotsOf(b, u, Hold) {
			had := went && shot.Target == mover.ID
			b.Suppose(was, func() {
				if !had {
					_, had = shotAt(b, u, b.Unit(shot.Target), reach, Hold)
				}
			})
			if !had {
				return true
			}
		}
	}
	return false
}
