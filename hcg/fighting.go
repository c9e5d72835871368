package hcg

import (
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

var (
	// fought marks a unit that has had its part in a melee this turn, and has not
	// moved into contact since (H24).
	fought = unit.Counter{Name: "hcg: fought", PerTurn: true}
	// charged marks a unit whose move this turn took it into contact (H28).
	charged = unit.Counter{Name: "hcg: charged", PerTurn: true}
)

// carriedOverMelee is H18: a melee left from the last turn is fought before any firing.
func carriedOverMelee(s *ruleset.Step) (more bool) {
	for u := range s.Units() {
		if fights(s, u) {
			return true
		}
	}
	return false
}

// activationMelee is H18: the two groups fight at the end of their activation.
func activationMelee(s *ruleset.Step) (more bool) {
	for _, p := range [...]player{playerA, playerB} {
		for u := range s.Group(p.active(s.Battle)) {
			if fights(s, u) {
				return true
			}
		}
	}
	return false
}

// fights has u fight the enemy in front of it, if that is due, and reports whether it was.
func fights(s *ruleset.Step, u *unit.Unit) bool {
	if !u.Standing() || u.Counters.Has(fought) {
		return false
	}
	foe := s.Opponent(u)
	if foe == nil {
		return false
	}
	if charges(foe) && !charges(u) && s.Opponent(foe) == u { // H28
		u, foe = foe, u
	}
	fight := s.Engage(u, u.Pose, foe, charges(u))
	markFought(s, foe)
	if foe.Standing() { // else it does not strike, and has no use for supports
		markFought(s, u)
	}
	land(s, s.Melee(fight))
	return true
}

// markFought is H24, for the enemies that have u in front of them: each fights it,
// or counts as a support against it, and does not then fight it again.
func markFought(s *ruleset.Step, u *unit.Unit) {
	for enemy := range s.Enemies(u, hex) {
		if s.Opponent(enemy) == u {
			enemy.Counters.Set(fought, 1)
		}
	}
}

func charges(u *unit.Unit) bool {
	return u.Status == unit.Steady && u.Counters.Has(charged) && !u.Counters.Has(fought)
}
