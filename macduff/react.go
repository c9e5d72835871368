package macduff

import (
	"cmp"
	"slices"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

var attacked = unit.Counter{Name: "macduff: attacked", PerTurn: true} // M16

// react is M14. Every defender chooses; those that shoot do so together (M19);
// and then the others act.
func (a *attack) react(struck ruleset.Outcomes) {
	s := a.s
	var shots []ruleset.Shot
	reactions := make([]ruleset.Intent, len(a.defenders))
	for i, u := range a.defenders {
		if u.Standing() && !forcedBack(struck, u) {
			reactions[i], shots = a.chooseReaction(u, shots)
		}
		u.Counters.Set(attacked, 1)
	}
	threats := slices.Clone(a.attackers) // even those that the reply drives off
	if len(shots) > 0 {
		replied := s.Land(s.Shoot(shots...)...)
		a.drop(func(u *unit.Unit) bool { return forcedBack(replied, u) })
	}
	for i, u := range a.defenders {
		switch reactions[i] {
		case ruleset.Withdraw:
			retreat(s, u, threats)
		case ruleset.Prepare:
			if test(s, group{u}, "reaction test") {
				move(s, "M14", ruleset.Manoeuvre{Units: group{u}, Formations: deployments(group{u})})
			}
		case ruleset.Charge:
			a.counterCharge(u)
		}
	}
}

// chooseReaction returns a defender's reaction, and the shots of the defenders
// so far with its own added if it shoots.
func (a *attack) chooseReaction(u *unit.Unit, shots []ruleset.Shot) (ruleset.Intent, []ruleset.Shot) {
	s := a.s
	unready := u.Formation == unit.Column || u.Counters.Has(atWork) // M12
	joined := u.Counters.Has(attacked)                              // M16
	withOwn := slices.Clip(shots)
	if !unready {
		attackers := rollOf(a.attackers)
		withOwn = volley(withOwn, s, u, &attackers)
	}
	c := s.Ask(ruleset.Ask{Unit: u.ID, Kind: ruleset.KindReact, Prompt: "it is attacked: how does it react?", Rule: "M14"}, func(o *ruleset.Offer) {
		o.Choice(ruleset.Choice{Intent: ruleset.Pass, Name: "hold"})
		if len(withOwn) > len(shots) {
			o.Add(ruleset.Option{Choice: ruleset.Choice{Intent: ruleset.Shoot, Name: "fire"}, Shots: withOwn})
		}
		o.Choice(ruleset.Choice{Intent: ruleset.Withdraw, Name: "retreat in disorder"})
		if !unready && !joined {
			if fights := charges(s, group{u}, a.attackers, s.Pace(u)); fights != nil {
				o.Add(ruleset.Option{Choice: ruleset.Choice{Intent: ruleset.Charge, Name: "test and charge"}, Fights: fights})
			}
		}
		if !joined {
			o.Choice(ruleset.Choice{Intent: ruleset.Prepare, Name: "test and change formation or facing"})
		}
	})
	if c.Intent == ruleset.Shoot {
		return c.Intent, withOwn
	}
	return c.Intent, shots
}

// retreat runs from the nearest attacker. It is by choice, so it is not the one
// retirement that M26 allows in a turn (M33).
func retreat(s *ruleset.Step, u *unit.Unit, attackers group) {
	from := slices.MinFunc(attackers, func(a, b *unit.Unit) int { return cmp.Compare(s.Range(u, a), s.Range(u, b)) })
	retired := u.Turn.Retreated
	s.Become(u, unit.Disordered, "M14", "it retreats")
	s.Retreat(u, paceInLine(s.Battle, u), from, "M14")
	u.Turn.Retreated = retired
}

// counterCharge makes the defender the attacker of a melee (M15). Whoever it
// charges has then had its fight, and is out of the attack (M29).
func (a *attack) counterCharge(u *unit.Unit) {
	fights := charges(a.s, group{u}, a.attackers, a.s.Pace(u))
	if fights == nil {
		a.s.Note(u, "M14", "has nobody left to charge")
	} else if test(a.s, group{u}, "reaction test") {
		charge(a.s, fights)
		a.drop(func(attacker *unit.Unit) bool { return attacker.ID == fights[0].Defender.Unit })
	}
}
