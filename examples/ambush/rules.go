package main

import (
	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/turn"
	"github.com/sandtable/sandtable/unit"
)

// rules is a whole ruleset. Units act one at a time, each moving and then either
// fighting or shooting. Fives and sixes hit, and a unit that is hit tests its nerve.
func rules() ruleset.Ruleset {
	const name = "ambush"
	return ruleset.Ruleset{
		Sequence: ruleset.Sequence{Name: name, Pace: pace, Phases: turn.NewSequence(name, ruleset.NewPhase("action", act))},
		Fire: ruleset.Fire{
			Name: name, Resolver: ruleset.ResolverFunc[ruleset.Salvo, ruleset.Effect](fire),
			Reach: func(*ruleset.Battle, *unit.Unit) ruleset.Reach {
				return ruleset.Reach{Close: 5 * unit.Inch, Max: 10 * unit.Inch}
			},
			Modifiers: ruleset.NewModifiers(
				ruleset.Modifier[ruleset.Shot]{Name: "long range", Rule: "A3", Value: -1, When: func(_ *ruleset.Battle, s ruleset.Shot) bool { return s.Long }},
				ruleset.Modifier[ruleset.Shot]{Name: "standing still", Rule: "A3", Value: +1, When: func(_ *ruleset.Battle, s ruleset.Shot) bool { return !s.Moving }},
			),
		},
		Melee:   ruleset.Melee{Name: name, Resolver: ruleset.ResolverFunc[ruleset.Fight, ruleset.Exchange](melee)},
		Morale:  ruleset.Morale{Name: name, Resolver: ruleset.ResolverFunc[ruleset.Effect, ruleset.Verdict](nerve)},
		Victory: ruleset.Attrition{Share: ruleset.Share{Num: 1, Den: 2}}.Victory(name, "A6"),
	}
}

// A1: horse moves 10 inches and everyone else 6, or half that in rough ground.
func pace(_ *ruleset.Battle, u *unit.Unit) unit.Pace {
	if u.Arm == unit.Horse {
		return unit.Pace{Open: 10 * unit.Inch, Rough: 5 * unit.Inch}
	}
	return unit.Pace{Open: 6 * unit.Inch, Rough: 3 * unit.Inch}
}

// A2: each unit in turn acts, unless it must spend the turn recovering its order.
func act(s *ruleset.Step) (more bool) {
	u := s.Unit(unit.ID(s.Steps() + 1))
	switch {
	case u == nil:
		return false
	case u.Status == unit.Disordered:
		s.Become(u, unit.Steady, "A2", "it has re-formed")
	case u.Standing():
		m := ruleset.Manoeuvre{Units: []*unit.Unit{u}, Pace: s.Pace(u), Contact: true}
		move, _ := s.AskMove(ruleset.Ask{Prompt: "where to?", Rule: "A2"}, m, nil)
		s.Perform(m, move)
		if foe := s.Opponent(u); foe != nil {
			s.Land(s.Melee(s.Engage(u, u.Pose, foe, u.Turn.Moved))...)
		} else {
			shoot(s, u)
		}
	}
	return true
}

// shoot lets u fire at the nearest enemy, if that is in front of it.
func shoot(s *ruleset.Step, u *unit.Unit) {
	target := s.NearestEnemy(u)
	if target == nil || !s.Faces(u, target) {
		return
	}
	shot := s.Aim(u, u.AllFiles(), target, s.Range(u, target))
	if !s.Clear(shot) {
		return
	}
	choice := s.Ask(ruleset.Ask{Unit: u.ID, Kind: ruleset.KindFire, Prompt: "fire?", Untold: true}, func(o *ruleset.Offer) {
		o.Add(ruleset.Option{Choice: ruleset.Choice{Intent: ruleset.Shoot, Name: "fire"}, Shots: []ruleset.Shot{shot}})
		o.Choice(ruleset.Choice{Intent: ruleset.Pass, Name: "hold fire"})
	})
	if choice.Intent == ruleset.Shoot {
		s.Land(s.Shoot(shot)...)
	}
}

// hits throws a die for every three points, and counts the fives and sixes.
func hits(r dice.Roller, label string, points, bonus int) int {
	return r.Score(label, (points+2)/3, dice.D6, func(pips int) int { return max(0, min(pips+bonus-4, 1)) })
}

// A3: the front two ranks of the files that bear fire.
func fire(s *ruleset.Step, salvo ruleset.Salvo) (effect ruleset.Effect) {
	for _, shot := range salvo {
		u := s.Unit(shot.Firer)
		points := u.StandsIn(shot.Files, 2) * u.Points
		if shot.Half {
			points /= 2
		}
		effect.Hits += hits(s.For(u), "fire", points, s.FireModifiers().Apply(s.Dice, s.Battle, shot))
	}
	return effect
}

// A4: both sides fight with their whole strength, and the loser is pushed back.
func melee(s *ruleset.Step, f ruleset.Fight) (x ruleset.Exchange) {
	attacker, defender := s.Unit(f.Attacker.Unit), s.Unit(f.Defender.Unit)
	attack, defence := s.MeleeBonuses(f)
	x.Defender.Hits = hits(s.For(attacker), "melee", attacker.Strength(), attack)
	x.Attacker.Hits = hits(s.For(defender), "melee", defender.Strength(), defence)
	if x.Defender.Hits > x.Attacker.Hits {
		x.Defender.Push = 2 * unit.Inch
	} else {
		x.Attacker.Push = 2 * unit.Inch
	}
	return x
}

// A5: a unit at half strength is lost. Any other that is hit must throw over the
// hits that it has just taken, or be disordered.
func nerve(s *ruleset.Step, effect ruleset.Effect) ruleset.Verdict {
	switch u := s.Unit(effect.Target); {
	case 2*u.Strength() <= u.FullStrength():
		return ruleset.Verdict{Status: unit.Lost, Rule: "A5", Reason: "it is down to half strength"}
	case s.Dice.Total("nerve", 1, dice.D6) <= effect.Hits:
		return ruleset.Verdict{Status: unit.Disordered, Rule: "A5", Reason: "its nerve fails"}
	}
	return ruleset.Verdict{}
}
