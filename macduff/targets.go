package macduff

import (
	"slices"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// closeEnough is M13: within charge range, or within either's range and in sight.
func closeEnough(b *ruleset.Battle, u *unit.Unit, files unit.Files, enemy *unit.Unit) bool {
	return b.Within(u, enemy, settings(b).ChargeRange) || b.Within(u, enemy, max(b.Reach(u).Max, b.Reach(enemy).Max)) && b.Sees(u, files, enemy)
}

// thoseAhead returns the enemies that an attack falls on unless the attacker picks
// one: those straight ahead of each attacker or, failing that, the nearest in its
// front arc (M30).
func thoseAhead(b *ruleset.Battle, attackers group, longest unit.Length) (defenders group) {
	for _, u := range attackers {
		found := false
		for first, ahead := 0, b.Ahead(u, unit.MaxLength); first < len(ahead); {
			files := run(first, len(ahead), func(file int) unit.ID { return ahead[file].Unit })
			if enemy := b.Unit(ahead[first].Unit); enemy != nil && enemy.Side != u.Side && closeEnough(b, u, files, enemy) {
				found, defenders = true, append(defenders, enemy)
			}
			first += files.Count
		}
		if found {
			continue
		}
		var nearest *unit.Unit
		least := longest + 1
		for enemy := range b.Enemies(u, least) {
			if b.Within(u, enemy, least-1) && b.Faces(u, enemy) && closeEnough(b, u, u.AllFiles(), enemy) {
				nearest, least = enemy, b.Range(u, enemy)
			}
		}
		if nearest != nil {
			defenders = append(defenders, nearest)
		}
	}
	return defenders.sorted()
}

// withinReach returns every enemy that is close enough to some attacker, in its
// front arc and in sight (M13).
func withinReach(b *ruleset.Battle, attackers group, longest unit.Length) (foes group) {
	var found roll
	for _, u := range attackers {
		own := max(b.Reach(u).Max, settings(b).ChargeRange)
		for enemy := range b.Enemies(u, longest) {
			if found.has(enemy) {
				continue
			}
			if b.Within(u, enemy, max(own, b.Reach(enemy).Max)) && b.Faces(u, enemy) && b.Sees(u, u.AllFiles(), enemy) {
				foes = append(foes, enemy)
				found.add(enemy)
			}
		}
	}
	return foes.sorted()
}

// longestReach returns the farthest that any attacker and any enemy can be close enough at.
func longestReach(b *ruleset.Battle, attackers group) unit.Length {
	longest := settings(b).ChargeRange
	for _, u := range attackers {
		longest = max(longest, b.Reach(u).Max)
	}
	for u := range b.Army(attackers[0].Side.Enemy()) {
		longest = max(longest, b.Reach(u).Max)
	}
	return longest
}

func (g group) sorted() group {
	slices.SortFunc(g, func(a, b *unit.Unit) int { return int(a.ID - b.ID) })
	return slices.Compact(g)
}

// run returns the neighbouring files, from the first on, that have one target.
func run(first, front int, target func(file int) unit.ID) unit.Files {
	end, id := first+1, target(first)
	for end < front && target(end) == id {
		end++
	}
	return unit.Files{First: first, Count: end - first}
}
