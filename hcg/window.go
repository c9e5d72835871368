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
	side, c := p.side(s.Battle), chance{marked: Hold, mover: stopped}
	if !mightFire(s.Battle, side, c) {
		return false
	}
	ask := ruleset.Ask{Side: side, Kind: ruleset.KindFire, Prompt: "fire a unit that holds?", Rule: "H3", Window: true}
	shot, fired := chooseHolder(s, ask, c, "fire", "pass")
	if fired {
		land(s, shoot(s, shot))
	}
	return fired
}

// mightFire is H4: a side is asked if, for all the enemy knows, a unit might have
// one of the shots, even when none holds and passing is the only answer.
func mightFire(b *ruleset.Battle, side unit.Side, c chance) bool {
	shots := allowed(b)
	for u := range b.Army(side) {
		if mightHold(u, shots) && c.opens(b, u) {
			return true
		}
	}
	return false
}

// mightHold reports whether, for all the enemy knows, u holds and has a shot left.
func mightHold(u *unit.Unit, shots allowance) bool { return shots.hasShot(u) && shown(u) != Move }

// chooseHolder is chooseShot among the units that really hold.
func chooseHolder(s *ruleset.Step, ask ruleset.Ask, c chance, verb, pass string) (shot ruleset.Shot, ok bool) {
	return chooseShot(s, ask, pass, func(o *ruleset.Offer) {
		shots := allowed(s.Battle)
		for u := range s.Army(ask.Side) {
			if !shots.hasShot(u) {
				continue
			}
			if c.offer(o, s.Battle, u, verb); o.Enough(ruleset.Shoot) {
				return
			}
		}
	})
}

// opensShot is H3: it reports whether a unit's move or turn has given anybody who
// might hold a shot that he did not have before. A shot at the mover in a hex that
// it has entered does not count, since that was offered as a STOP.
func opensShot(b *ruleset.Battle, was unit.Unit) (opened bool) {
	mover := b.Unit(was.ID)
	if !mover.Troops() {
		return false
	}
	went, left, shots := mover.Pose.At != was.Pose.At, allowed(b), make([]ruleset.Shot, 0, 8)
	for u := range b.Units() {
		if !mightHold(u, left) || !b.Within(u, &was, b.Reach(u).Max) {
			continue
		}
		for shot := range holding.shots(b, u) {
			if !went || shot.Target != mover.ID {
				shots = append(shots, shot)
			}
		}
	}
	b.Suppose(was, func() {
		opened = slices.ContainsFunc(shots, func(shot ruleset.Shot) bool {
			u := b.Unit(shot.Firer)
			_, had := shotAt(b, u, b.Unit(shot.Target), b.Reach(u).Max, Hold)
			return !had
		})
	})
	return opened
}
