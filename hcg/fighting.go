package hcg

import (
	"iter"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// fought marks a unit that has had its part in a melee this turn, and has not
// moved since (H24).
var fought = unit.Counter{Name: "fought", PerTurn: true}

// carriedOverMelee is H18: a melee left from the last turn is fought before any firing.
func carriedOverMelee(s *ruleset.Step) (more bool) { return fightOne(s, s.Units()) }

// activationMelee is H18: the two groups fight at the end of their activation.
func activationMelee(s *ruleset.Step) (more bool) {
	return fightOne(s, playerA.group(s.Battle)) || fightOne(s, playerB.group(s.Battle))
}

// fightOne fights the melee of the first of the units that has one due, with the
// enemy in front of it. It reports whether there was one.
func fightOne(s *ruleset.Step, units iter.Seq[*unit.Unit]) bool {
	for u := range units {
		if !u.Standing() || u.Counters.Has(fought) {
			continue
		}
		foe := s.Opponent(u)
		if foe == nil {
			continue
		}
		// Friends next to the enemy count as its supports, and do not fight it again.
		for friend := range s.Enemies(foe, hex) {
			if s.Opponent(friend) == foe {
				friend.Counters.Set(fought, 1)
			}
		}
		if s.Opponent(foe) == u {
			foe.Counters.Set(fought, 1)
		}
		land(s, s.Melee(s.Engage(u, u.Pose, foe, u.Turn.Moved)))
		return true
	}
	return false
}
