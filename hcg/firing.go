package hcg

import (
	"iter"
	"strconv"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// hasShot is H2: one shot a turn, or two in the rifled era or with a rifle.
func hasShot(b *ruleset.Battle, u *unit.Unit) bool {
	if !u.Standing() || u.Weapon == unit.Unarmed {
		return false
	}
	c := settings(b)
	if b.Era() == ruleset.Rifled || rifleArmed(&u.Traits) {
		return u.Turn.Shots < c.RifledShots
	}
	return u.Turn.Shots < c.Shots
}

// shotAt returns u's shot at a target, if it has one: into the 120 degrees ahead,
// in range and in sight (H16). A unit marked MOVE always counts as moving (H8).
// Being in contact makes no difference (H30).
func shotAt(b *ruleset.Battle, u, target *unit.Unit, reach unit.Length, marked Marker) (shot ruleset.Shot, ok bool) {
	distance := b.Range(u, target)
	if distance > reach || !b.Faces(u, target) {
		return shot, false
	}
	shot = b.Aim(u, u.AllFiles(), target, distance)
	shot.Moving = marked == Move
	return shot, b.Clear(shot)
}

// shotsOf returns all of u's shots.
func shotsOf(b *ruleset.Battle, u *unit.Unit, marked Marker) (shots []ruleset.Shot) {
	reach := b.Reach(u).Max
	for target := range b.Enemies(u, reach) {
		if shot, ok := shotAt(b, u, target, reach, marked); ok {
			shots = append(shots, shot)
		}
	}
	return shots
}

// A shotList returns the shots that a unit has at some moment of the turn.
type shotList func(*unit.Unit) []ruleset.Shot

// chooseShot offers the units' shots, and returns the one that is taken, if any.
func chooseShot(s *ruleset.Step, ask ruleset.Ask, units iter.Seq[*unit.Unit], shots shotList, verb, pass string) (shot ruleset.Shot, ok bool) {
	ask.Untold = true
	c := s.Ask(ask, func(o *ruleset.Offer) {
		for u := range units {
			own := shots(u)
			for i, shot := range own {
				o.Add(ruleset.Option{
					Choice: ruleset.Choice{Intent: ruleset.Shoot, Name: verb, Unit: shot.Firer, Target: shot.Target},
					Shots:  own[i : i+1 : i+1],
				})
			}
		}
		o.Choice(ruleset.Choice{Intent: ruleset.Pass, Name: pass})
	})
	if c.Intent == ruleset.Pass {
		return shot, false
	}
	u := s.Unit(c.Unit)
	return shotAt(s.Battle, u, s.Unit(c.Target), s.Reach(u).Max, marker(u))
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

// fireMover is H6 and H8, for one shot. A mover fires at most once before its
// move, and once after (H2).
func (p player) fireMover(when moment, then aftermath) func(*ruleset.Step) bool {
	ask := ruleset.Ask{Kind: ruleset.KindFire, Prompt: "fire before moving?", Rule: "H6"}
	spent := func(u *unit.Unit) bool { return u.Turn.Shots > 0 }
	if when == after {
		ask.Prompt, ask.Rule = "fire after moving?", "H8"
		spent = func(u *unit.Unit) bool { return u.Counters.Has(firedAfter) }
	}
	return func(s *ruleset.Step) (more bool) {
		shots := func(u *unit.Unit) []ruleset.Shot {
			if marker(u) != Move || !hasShot(s.Battle, u) || spent(u) {
				return nil
			}
			return shotsOf(s.Battle, u, Move)
		}
		possible := false
		for u := range p.group(s.Battle) {
			possible = possible || len(shots(u)) > 0
		}
		if !possible {
			return false
		}
		ask := ask
		ask.Side = p.side(s.Battle)
		shot, ok := chooseShot(s, ask, p.group(s.Battle), shots, "fire", "fire no more")
		if !ok {
			return false
		}
		if when == after {
			s.Unit(shot.Firer).Counters.Set(firedAfter, 1)
		}
		then(s, shoot(s, shot))
		return true
	}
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
