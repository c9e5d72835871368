package macduff

import (
	"strconv"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// fightWith marks a unit that has fought an enemy this turn, or taken its fire
// within musket range (M16).
func fightWith(enemy unit.ID) unit.Counter {
	return unit.Counter{Name: "macduff: fight with unit " + strconv.Itoa(int(enemy)), PerTurn: true}
}

// inAFight is M16: u has a fight going on with some enemy other than the newcomers,
// who still stands within musket range.
func inAFight(b *ruleset.Battle, u *unit.Unit, newcomers *roll) bool {
	if u.Counters.IsZero() {
		return false
	}
	near := musketRange(b, u)
	for enemy := range b.Enemies(u, near) {
		if !newcomers.has(enemy) && enemy.Standing() && u.Counters.Has(fightWith(enemy.ID)) && b.Within(u, enemy, near) {
			return true
		}
	}
	return false
}

// musketRange is that of the fire rule in force, which may be another game's.
func musketRange(b *ruleset.Battle, u *unit.Unit) (reach unit.Length) {
	if u.Arm == unit.Foot && u.Weapon == unit.Musket && !u.Rifled {
		return b.Reach(u).Max
	}
	musketeers := *u
	musketeers.Arm, musketeers.Weapon, musketeers.Rifled = unit.Foot, unit.Musket, false
	b.Suppose(musketeers, func() { reach = b.Reach(u).Max })
	return reach
}

// shoot fires a volley, and lands its hits.
func shoot(s *ruleset.Step, shots []ruleset.Shot) ruleset.Outcomes {
	for _, shot := range shots {
		if target := s.Unit(shot.Target); shot.Range <= musketRange(s.Battle, target) {
			target.Counters.Set(fightWith(shot.Firer), 1)
		}
	}
	return s.Land(s.Shoot(shots...)...)
}

// fight resolves a melee, and lands its hits.
func fight(s *ruleset.Step, fights []ruleset.Fight) {
	for _, f := range fights {
		s.Unit(f.Attacker.Unit).Counters.Set(fightWith(f.Defender.Unit), 1)
		s.Unit(f.Defender.Unit).Counters.Set(fightWith(f.Attacker.Unit), 1)
	}
	s.Land(s.Melee(fights...)...)
}
