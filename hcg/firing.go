package hcg

import (
	"strconv"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// An allowance is how many shots a unit has in a turn.
type allowance struct{ withRifle, without int }

// allowed is H2: one shot a turn, or two in the rifled era or with a rifle.
func allowed(b *ruleset.Battle) allowance {
	c := settings(b)
	if b.Era() == ruleset.Rifled {
		return allowance{withRifle: c.RifledShots, without: c.RifledShots}
	}
	return allowance{withRifle: c.RifledShots, without: c.Shots}
}

// hasShot reports whether u has one left.
func (a allowance) hasShot(u *unit.Unit) bool {
	shots := a.without
	if rifleArmed(&u.Traits) {
		shots = a.withRifle
	}
	return u.Turn.Shots < shots && u.Standing() && u.Weapon != unit.Unarmed
}

// shotAt returns u's shot at a target, if it has one: into the 120 degrees ahead,
// in range and in sight (H16). Being in contact makes no difference (H30).
func shotAt(b *ruleset.Battle, u, target *unit.Unit, reach unit.Length, marked Marker) (shot ruleset.Shot, ok bool) {
	distance := b.Range(u, target)
	if distance > reach || !b.Faces(u, target) {
		return shot, false
	}
	shot = aim(b, u, target, distance, marked)
	return shot, b.Clear(shot)
}

// aim is H8: a unit marked MOVE always counts as moving.
func aim(b *ruleset.Battle, u, target *unit.Unit, distance unit.Length, marked Marker) ruleset.Shot {
	shot := b.Aim(u, u.AllFiles(), target, distance)
	shot.Moving = marked == Move
	return shot
}

// chooseShot offers some shots and a way to pass, and returns the shot that is taken, if any.
func chooseShot(s *ruleset.Step, ask ruleset.Ask, pass string, shots func(*ruleset.Offer)) (shot ruleset.Shot, ok bool) {
	ask.Untold = true
	c := s.Ask(ask, func(o *ruleset.Offer) {
		shots(o)
		o.Choice(ruleset.Choice{Intent: ruleset.Pass, Name: pass})
	})
	if c.Intent == ruleset.Pass {
		return shot, false
	}
	u, target := s.Unit(c.Unit), s.Unit(c.Target)
	return aim(s.Battle, u, target, s.Range(u, target), marker(u)), true
}

// shotMark holds the ID of the target of a unit's n-th shot of the turn (H2, H7).
func shotMark(n int) unit.Counter {
	return unit.Counter{Name: "hcg: shot " + strconv.Itoa(n), PerTurn: true}
}

func hasFiredAt(u, target *unit.Unit) bool {
	for n := range u.Turn.Shots {
		if u.Counters.Get(shotMark(n+1)) == int(target.ID) {
			return true
		}
	}
	return false
}

// shoot takes a shot, which reveals the firer's marker (H3) and marks it (H2).
func shoot(s *ruleset.Step, shot ruleset.Shot) []ruleset.Effect {
	u := s.Unit(shot.Firer)
	reveal(s, u, "H3")
	hits := s.Shoot(shot)
	u.Counters.Set(shotMark(u.Turn.Shots), int(shot.Target))
	return hits
}

// A moment is when a mover fires.
type moment bool

const before, after moment = false, true

var firedAfter = unit.Counter{Name: "hcg: fired after moving", PerTurn: true}

// fireMover is H6 and H8, for one shot.
func (p player) fireMover(s *ruleset.Step, when moment, then aftermath) (more bool) {
	moving, shots, possible := chance{marked: Move}, allowed(s.Battle), false
	side, group := p.active(s.Battle)
	for u := range s.Group(side, group) {
		if possible = marker(u) == Move && !when.spent(u) && shots.hasShot(u) && moving.opens(s.Battle, u); possible {
			break
		}
	}
	if !possible {
		return false
	}
	ask := ruleset.Ask{Side: side, Kind: ruleset.KindFire, Prompt: "fire before moving?", Rule: "H6"}
	if when == after {
		ask.Prompt, ask.Rule = "fire after moving?", "H8"
	}
	shot, ok := chooseShot(s, ask, "fire no more", func(o *ruleset.Offer) {
		for u := range s.Group(side, group) {
			if !when.spent(u) && shots.hasShot(u) {
				moving.offer(o, s.Battle, u, "fire")
			}
		}
	})
	if !ok {
		return false
	}
	if when == after {
		s.Unit(shot.Firer).Counters.Set(firedAfter, 1)
	}
	then(s, shoot(s, shot))
	return true
}

// spent is H2: a mover fires at most once before its move, and once after.
func (when moment) spent(u *unit.Unit) bool {
	if when == after {
		return u.Counters.Has(firedAfter)
	}
	return u.Turn.Shots > 0
}

// OfficerRoll is the key of H11's roll, for [ruleset.WrapRoll].
const OfficerRoll ruleset.RollKey = "officer hit"

// land makes hits take effect, and checks for officer hits (H11). An officer is
// attached to the unit whose hex he is in (H26).
func land(s *ruleset.Step, hits []ruleset.Effect) {
	var exposed []*unit.Unit
	for _, effect := range hits {
		u := s.Unit(effect.Target)
		for officer := range s.Near(u, 0) {
			if effect.Hits > 0 && u.InPlay() && officer.Arm == unit.Leader && officer.Side == u.Side &&
				s.Table().Contact(u.Footprint(), officer.Footprint()) == unit.Overlapping {
				exposed = append(exposed, officer)
			}
		}
	}
	s.Land(hits...)
	for _, officer := range exposed {
		if die := settings(s.Battle).Die; s.Rolling(OfficerRoll, officer, die).Face("officer hit", die) == CnC {
			s.Become(officer, unit.Lost, "H11", "he is hit")
		}
	}
}
