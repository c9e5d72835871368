package macduff

import (
	"cmp"
	"slices"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// chargeOptions returns the charge in which each unit goes for its nearest foe, if
// there is one, and any other in which all go for the same.
func (a *attack) chargeOptions(name string, chargers, foes group, pace unit.Pace) (usual, aimed []ruleset.Option) {
	fights := a.charges(chargers, foes, pace)
	if fights == nil {
		return nil, nil
	}
	usual = []ruleset.Option{{Choice: ruleset.Choice{Intent: ruleset.Charge, Name: name}, Fights: fights}}
	for _, foe := range foes {
		if len(foes) == 1 {
			break
		}
		if only := a.charges(chargers, group{foe}, pace); only != nil && !slices.Equal(only, fights) {
			aimed = append(aimed, ruleset.Option{Choice: ruleset.Choice{Intent: ruleset.Charge, Name: name, Target: foe.ID}, Label: name + " only", Fights: only})
		}
	}
	return usual, aimed
}

// charges returns the fights that the chargers can bring on (M15). They go in
// order, so each may find the one before in its way, and all are in place to fight.
func (a *attack) charges(chargers, foes group, pace unit.Pace) (fights []ruleset.Fight) {
	b := a.s.Battle
	var send func(rest group)
	send = func(rest group) {
		for i, u := range rest {
			if foe, to := a.quarry(u, foes, pace); foe != nil {
				fights = append(fights, ruleset.Fight{Attacker: ruleset.Fighter{Unit: u.ID}, Defender: ruleset.Fighter{Unit: foe.ID}})
				arrived := *u
				arrived.Pose = to
				b.Suppose(arrived, func() { send(rest[i+1:]) })
				return
			}
		}
		for i, f := range fights {
			u := b.Unit(f.Attacker.Unit)
			fights[i] = b.Engage(u, u.Pose, b.Unit(f.Defender.Unit), true)
		}
	}
	send(chargers)
	return fights
}

// quarry returns the nearest foe that u faces from close by, and can reach, and where
// it would meet it. Guns and squares never charge (M29).
func (a *attack) quarry(u *unit.Unit, foes group, pace unit.Pace) (nearest *unit.Unit, to unit.Pose) {
	if !u.Standing() || u.Arm == unit.Guns || u.Formation == unit.Square {
		return nil, to
	}
	b, shortest := a.s.Battle, pace.Open+1
	within := settings(b).ChargeRange
	for _, foe := range foes {
		halted := foe // M15: the distance is that before the defender turned or re-formed
		if i := slices.IndexFunc(a.reformed, func(was unit.Unit) bool { return was.ID == foe.ID }); i >= 0 {
			halted = &a.reformed[i]
		}
		if !foe.InPlay() || !b.Within(u, halted, within) || !b.Faces(u, halted) {
			continue
		}
		if route, contact := b.Approach(u, foe, pace); contact && route.Length < shortest {
			nearest, to, shortest = foe, route.To, route.Length
		}
	}
	return nearest, to
}

// charge moves the chargers in, and fights the melee.
func charge(s *ruleset.Step, fights []ruleset.Fight) {
	for _, f := range fights {
		if u := s.Unit(f.Attacker.Unit); s.Fits(u, f.Attacker.Pose, u.Formation) {
			s.Move(u, f.Attacker.Pose, u.Formation, "charges")
		}
	}
	// A house rule may have halted one on the way.
	fights = slices.DeleteFunc(slices.Clone(fights), func(f ruleset.Fight) bool { return !s.Touching(s.Unit(f.Attacker.Unit), s.Unit(f.Defender.Unit)) })
	fight(s, fights)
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
