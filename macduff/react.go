package macduff

import (
	"slices"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// react is M14. Every defender chooses; those that shoot do so together (M19);
// and then the others act.
func (a *attack) react(struck ruleset.Outcomes) {
	s, attackers := a.s, rollOf(a.attackers)
	var shots []ruleset.Shot
	reactions := make([]ruleset.Choice, len(a.defenders))
	for i, u := range a.defenders {
		if u.Standing() && !forcedBack(struck, u) {
			reactions[i] = a.chooseReaction(u, &attackers)
		}
		if foe := s.Unit(reactions[i].Target); reactions[i].Intent == ruleset.Shoot && foe != nil {
			shots = massedVolley(shots, s.Battle, u, foe)
		} else if reactions[i].Intent == ruleset.Shoot {
			shots = volley(shots, s.Battle, u, &attackers)
		}
	}
	threats := slices.Clone(a.attackers) // even those that the reply drives off
	if len(shots) > 0 {
		replied := shoot(s, joinSmallShares(s.Battle, shots))
		a.drop(func(u *unit.Unit) bool { return forcedBack(replied, u) })
	}
	for i, u := range a.defenders {
		switch reactions[i].Intent {
		case ruleset.Withdraw:
			retreat(s, u, threats)
		case ruleset.Prepare:
			if test(s, group{u}, "reaction test") {
				a.reformed = append(a.reformed, *u)
				move(s, ruleset.Ask{Rule: "M14", Window: true, Enemy: threats[0].ID}, ruleset.Manoeuvre{Units: group{u}, Formations: deployments(group{u})})
			}
		case ruleset.Charge:
			a.counterCharge(u, s.Unit(reactions[i].Target))
		}
	}
}

// chooseReaction offers a defender the five reactions of M14, less those that M12
// and M16 forbid.
func (a *attack) chooseReaction(u *unit.Unit, attackers *roll) ruleset.Choice {
	s := a.s
	ask := ruleset.Ask{Unit: u.ID, Kind: ruleset.KindReact, Prompt: "it is attacked: how does it react?", Rule: "M14", Window: true, Enemy: a.attackers[0].ID}
	return s.Ask(ask, func(o *ruleset.Offer) {
		ready := u.Formation != unit.Column && !u.Counters.Has(atWork) // M12
		free := !inAFight(s.Battle, u, attackers)                      // M16
		var fire, massedFire, charge, aimedCharges []ruleset.Option
		if ready {
			fire, massedFire = fireOptions(s.Battle, group{u}, a.attackers)
		}
		if ready && free {
			charge, aimedCharges = a.chargeOptions("test and charge", group{u}, a.attackers, s.Pace(u))
		}
		o.Choice(ruleset.Choice{Intent: ruleset.Pass, Name: "hold"})
		o.AddAll(fire)
		o.Add(a.retreatOption(u))
		o.AddAll(charge)
		if free {
			o.Choice(ruleset.Choice{Intent: ruleset.Prepare, Name: "test and change formation or facing"})
		}
		o.AddAll(massedFire)
		o.AddAll(aimedCharges)
	})
}

func (a *attack) retreatOption(u *unit.Unit) ruleset.Option {
	b := a.s.Battle
	o := ruleset.Option{Choice: ruleset.Choice{Intent: ruleset.Withdraw, Name: "retreat in disorder"}}
	o.Label = a.s.Textf("%s%v", o.Choice.Name, warning{b, u, a.attackers})
	return o
}

// A warning says so if a retreat would take a unit off the table.
type warning struct {
	b         *ruleset.Battle
	u         *unit.Unit
	attackers group
}

func (w warning) String() string {
	if w.b.Flight(w.u, paceInLine(w.b, w.u), w.attackers.nearest(w.b, w.u)).Stop == unit.Edge {
		return " (off the table, so it would be lost)"
	}
	return ""
}

// retreat runs from the nearest attacker. It is by choice, so it is not the one
// retirement that M26 allows in a turn (M33).
func retreat(s *ruleset.Step, u *unit.Unit, attackers group) {
	retired := u.Turn.Retreated
	s.Become(u, unit.Disordered, "M14", "it retreats")
	s.Retreat(u, paceInLine(s.Battle, u), attackers.nearest(s.Battle, u), "M14")
	u.Turn.Retreated = retired
}

// counterCharge makes the defender the attacker of a melee (M15). Whoever it
// charges has then had its fight, and is out of the attack (M29). If the attacker
// that it picked has gone, or it picked none, it goes for the nearest.
func (a *attack) counterCharge(u, picked *unit.Unit) {
	foes := a.attackers
	if slices.Contains(foes, picked) {
		foes = group{picked}
	}
	fights := a.charges(group{u}, foes, a.s.Pace(u))
	if fights == nil {
		a.s.Note(u, "M14", "has nobody left to charge")
	} else if test(a.s, group{u}, "reaction test") {
		charge(a.s, fights)
		a.drop(func(attacker *unit.Unit) bool { return attacker.ID == fights[0].Defender.Unit })
	}
}
