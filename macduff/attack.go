package macduff

import (
	"errors"
	"slices"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// canAttack is M8: deployed, in good order, and facing the enemy.
func canAttack(b *ruleset.Battle, units []*unit.Unit) bool {
	g := group(units)
	return !g.any(func(u *unit.Unit) bool { return u.Formation == unit.Column || disordered(u) }) &&
		g.any(func(u *unit.Unit) bool {
			for enemy := range b.Army(u.Side.Enemy()) {
				if u.Troops() && enemy.Troops() && b.Faces(u, enemy) {
					return true
				}
			}
			return false
		})
}

var errNotForward = errors.New("an attack goes forward, wheeling no more than a right angle")

// advanceAndAttack is M8.
func advanceAndAttack(s *ruleset.Step, units []*unit.Unit) {
	m, from := ruleset.Manoeuvre{Units: units, Pace: group(units).pace(s.Battle, pace), Wheel: true}, units[0].Pose
	c, route := s.AskMove(ruleset.Ask{Prompt: "advance how far?", Rule: "M8"}, m, func(to unit.Pose) (string, error) {
		if !from.Forward(to) {
			return "", errNotForward
		}
		return "", nil
	})
	s.Perform(m, c)
	(&attack{s: s, attackers: units, rest: m.Pace.After(route)}).resolve()
}

// An attack is the only time that anybody shoots (M17).
type attack struct {
	s         *ruleset.Step
	attackers group     // those still in it
	defenders group     // those attacked
	rest      unit.Pace // of the attackers' move
	halted    bool      // by a failed order test: no move, and no charge (M10)
}

// resolve is M13-M15, once the attackers have halted.
func (a *attack) resolve() {
	a.attackers = slices.DeleteFunc(slices.Clone(a.attackers), func(u *unit.Unit) bool { return !u.Troops() })
	if a.defenders = closeEnough(a.s, a.attackers); len(a.defenders) == 0 {
		return
	}
	opening, firstVolley := a.opening()
	if opening == ruleset.Pass {
		return
	}
	var struck ruleset.Outcomes
	if opening == ruleset.Shoot {
		struck = a.s.Land(a.s.Shoot(firstVolley...)...)
	}
	a.react(struck)
	a.press(opening == ruleset.Shoot)
}

// opening is M13: the attacker shoots first at half effect, or lets the defender
// go first. Units that failed their test may also do nothing (M10).
func (a *attack) opening() (ruleset.Intent, []ruleset.Shot) {
	shots := volleys(a.s, a.attackers, a.defenders)
	switch {
	case len(shots) == 0 && a.halted:
		return ruleset.Pass, nil
	case len(shots) == 0:
		return ruleset.Hold, nil
	}
	for i := range shots {
		shots[i].Half = true
	}
	c := a.s.Ask(ruleset.Ask{Unit: a.attackers[0].ID, Kind: ruleset.KindFire, Prompt: "fire first?", Rule: "M13"}, func(o *ruleset.Offer) {
		o.Add(ruleset.Option{Choice: ruleset.Choice{Intent: ruleset.Shoot, Name: "fire first"}, Shots: shots})
		o.Choice(ruleset.Choice{Intent: ruleset.Hold, Name: "let the defender go first"})
		if a.halted {
			o.Choice(ruleset.Choice{Intent: ruleset.Pass, Name: "do nothing"})
		}
	})
	return c.Intent, shots
}

// press is M15: the attacker may shoot, if it has not yet, or charge.
func (a *attack) press(fired bool) {
	var shots []ruleset.Shot
	var fights []ruleset.Fight
	if !fired {
		shots = volleys(a.s, a.attackers, a.defenders)
	}
	if !a.halted {
		fights = charges(a.s, a.attackers, a.defenders, a.rest)
	}
	if len(shots)+len(fights) == 0 {
		return
	}
	c := a.s.Ask(ruleset.Ask{Unit: a.attackers[0].ID, Kind: ruleset.KindAttack, Prompt: "press the attack?", Rule: "M15"}, func(o *ruleset.Offer) {
		if len(shots) > 0 {
			o.Add(ruleset.Option{Choice: ruleset.Choice{Intent: ruleset.Shoot, Name: "fire"}, Shots: shots})
		}
		if len(fights) > 0 {
			o.Add(ruleset.Option{Choice: ruleset.Choice{Intent: ruleset.Charge, Name: "charge"}, Fights: fights})
		}
		o.Choice(ruleset.Choice{Intent: ruleset.Pass, Name: "halt"})
	})
	switch c.Intent {
	case ruleset.Shoot:
		a.s.Land(a.s.Shoot(shots...)...)
	case ruleset.Charge:
		charge(a.s, fights)
	}
}

// drop takes attackers out of the attack.
func (a *attack) drop(out func(*unit.Unit) bool) { a.attackers = slices.DeleteFunc(a.attackers, out) }

// forcedBack reports whether a volley has put a unit out of the attack (M14, M15).
func forcedBack(struck ruleset.Outcomes, u *unit.Unit) bool {
	return struck.Of(u.ID).Fate != ruleset.Stands
}
