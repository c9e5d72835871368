package macduff

import (
	"cmp"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// charges returns the fights that the chargers can bring on (M15). Each goes for
// the nearest foe that it faces from close by, and can reach. Guns and squares
// never charge (M29).
func charges(s *ruleset.Step, chargers, foes group, pace unit.Pace) (fights []ruleset.Fight) {
	within := settings(s.Battle).ChargeRange
	starts := make([]unit.Pose, 0, 4)
	for _, u := range chargers {
		if !u.Standing() || u.Arm == unit.Guns || u.Formation == unit.Square {
			continue
		}
		var fight ruleset.Fight
		shortest := pace.Open + 1
		for _, foe := range foes {
			if !foe.InPlay() || s.Range(u, foe) > within || !s.Faces(u, foe) {
				continue
			}
			if route, contact := s.Approach(u, foe, pace); contact && route.Length < shortest {
				shortest = route.Length
				fight.Attacker, fight.Defender = ruleset.Fighter{Unit: u.ID, Pose: route.To}, ruleset.Fighter{Unit: foe.ID}
			}
		}
		if fight.Attacker.Unit != 0 {
			// It stands there for now, so that the next charger finds it in the way.
			fights, starts, u.Pose = append(fights, fight), append(starts, u.Pose), fight.Attacker.Pose
		}
	}
	for i, f := range fights {
		fights[i] = s.Engage(s.Unit(f.Attacker.Unit), f.Attacker.Pose, s.Unit(f.Defender.Unit), true)
	}
	for i, f := range fights {
		s.Unit(f.Attacker.Unit).Pose = starts[i]
	}
	return fights
}

// charge moves the chargers in, and fights the melee.
func charge(s *ruleset.Step, fights []ruleset.Fight) {
	for _, f := range fights {
		u := s.Unit(f.Attacker.Unit)
		s.Move(u, f.Attacker.Pose, u.Formation, "charges")
	}
	s.Land(s.Melee(fights...)...)
	for _, f := range fights {
		if u, foe := s.Unit(f.Attacker.Unit), s.Unit(f.Defender.Unit); u.Standing() && s.Touching(u, foe) {
			fallBack(s, u, foe)
		}
	}
}

// fallBack is M24, for an attacker that still touches its foe.
func fallBack(s *ruleset.Step, u, foe *unit.Unit) {
	reach := s.Reach(foe)
	danger := reach.Max
	if foe.Weapon == unit.Cannon {
		danger = cmp.Or(reach.Canister, reach.Close)
	}
	if danger > 0 {
		c := s.Ask(ruleset.Ask{Unit: u.ID, Kind: ruleset.KindReact, Prompt: "the enemy stands: fall back how far?", Rule: "M24", Untold: true}, func(o *ruleset.Offer) {
			o.Choice(ruleset.Choice{Intent: ruleset.Pass, Name: "fall back a pace in good order"})
			o.Choice(ruleset.Choice{Intent: ruleset.Withdraw, Name: "fall back out of range in disorder"})
		})
		if c.Intent == ruleset.Withdraw {
			s.Become(u, unit.Disordered, "M24", "it breaks off")
			s.Push(u, wayOut(s, u, foe, danger), "M24", "falls back")
			return
		}
	}
	s.Push(u, settings(s.Battle).FallBack, "M24", "falls back")
}

// wayOut returns how far straight back u goes to be beyond a range from its foe:
// an inch more than the range, or farther if they met at a slant.
func wayOut(s *ruleset.Step, u, foe *unit.Unit, danger unit.Length) unit.Length {
	there := *u
	for back := danger + unit.Inch - s.Range(u, foe); ; back += unit.Inch {
		if there.Pose.At = u.Pose.At.Toward(u.Pose.Facing.Opposite(), back); s.Range(&there, foe) > danger {
			return back
		}
	}
}
