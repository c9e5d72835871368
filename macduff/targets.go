package macduff

import (
	"slices"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// closeEnough returns the enemies that an attack falls on: those straight ahead
// of each attacker or, failing that, the nearest in its front arc (M30). They must
// be within either's range and in sight, or within charge range (M13).
func closeEnough(s *ruleset.Step, attackers group) (defenders group) {
	chargeRange, longest := settings(s.Battle).ChargeRange, unit.Length(-1)
	for _, u := range attackers {
		own := max(s.Reach(u).Max, chargeRange)
		near := func(enemy *unit.Unit, distance unit.Length, files unit.Files) bool {
			return distance <= chargeRange || distance <= max(own, s.Reach(enemy).Max) && s.Sees(u, files, enemy)
		}
		found := false
		for first, ahead := 0, s.Ahead(u, unit.MaxLength); first < len(ahead); {
			files := run(first, len(ahead), func(file int) unit.ID { return ahead[file].Unit })
			if enemy := s.Unit(ahead[first].Unit); enemy != nil && enemy.Side != u.Side && near(enemy, s.Range(u, enemy), files) {
				found, defenders = true, append(defenders, enemy)
			}
			first += files.Count
		}
		if found {
			continue
		}
		if longest < 0 {
			longest = longestReach(s.Battle, u.Side.Enemy())
		}
		var nearest *unit.Unit
		least := max(own, longest) + 1
		for enemy := range s.Enemies(u, least) {
			if distance := s.Range(u, enemy); distance < least && s.Faces(u, enemy) && near(enemy, distance, u.AllFiles()) {
				nearest, least = enemy, distance
			}
		}
		if nearest != nil {
			defenders = append(defenders, nearest)
		}
	}
	slices.SortFunc(defenders, func(a, b *unit.Unit) int { return int(a.ID - b.ID) })
	return slices.Compact(defenders)
}

func longestReach(b *ruleset.Battle, side unit.Side) (longest unit.Length) {
	for u := range b.Army(side) {
		longest = max(longest, b.Reach(u).Max)
	}
	return longest
}

// run returns the neighbouring files, from the first on, that have one target.
func run(first, front int, target func(file int) unit.ID) unit.Files {
	end, id := first+1, target(first)
	for end < front && target(end) == id {
		end++
	}
	return unit.Files{First: first, Count: end - first}
}

func volleys(s *ruleset.Step, firers, foes group) (shots []ruleset.Shot) {
	marked := rollOf(foes)
	for _, u := range firers {
		shots = volley(shots, s, u, &marked)
	}
	return shots
}

// A mark is a foe that a unit can fire on.
type mark struct {
	foe      *unit.Unit
	distance unit.Length
	span     unit.Lane // found when it is first needed
}

// volley appends u's shots at the foes (M19): each file fires on the one ahead of
// it, and an overlapping file on the nearest. A file that a friend masks does not
// fire (M30).
func volley(shots []ruleset.Shot, s *ruleset.Step, u *unit.Unit, foes *roll) []ruleset.Shot {
	reach := s.Reach(u).Max
	marks := make([]mark, 0, 4)
	for foe := range s.Enemies(u, reach) {
		if !foes.has(foe) {
			continue
		}
		if distance := s.Range(u, foe); reach > 0 && distance <= reach && s.Faces(u, foe) {
			marks = append(marks, mark{foe: foe, distance: distance})
		}
	}
	if len(marks) == 0 {
		return shots
	}
	markOf := func(id unit.ID) int { return slices.IndexFunc(marks, func(m mark) bool { return m.foe.ID == id }) }
	ahead := s.Ahead(u, reach)
	for file, there := range ahead {
		if there.Unit != 0 && u.Formation != unit.Square && markOf(there.Unit) >= 0 {
			continue
		}
		// A friend beyond the foe masks nothing, and nor does any from a square.
		m, friend := nearestMark(s, marks, u, file), s.Unit(there.Unit)
		if friend == nil || friend.Side != u.Side || m.distance < there.Range || u.Formation == unit.Square {
			ahead[file].Unit = m.foe.ID
		}
	}
	for first := 0; first < len(ahead); {
		files := run(first, len(ahead), func(file int) unit.ID { return ahead[file].Unit })
		if i := markOf(ahead[first].Unit); i >= 0 {
			if shot := s.Aim(u, files, marks[i].foe, marks[i].distance); s.Clear(shot) {
				shots = append(shots, shot)
			}
		}
		first += files.Count
	}
	return shots
}

// nearestMark returns the mark that is nearest to a file. A square fires from
// whichever face is nearest, so its files are all alike.
func nearestMark(s *ruleset.Step, marks []mark, u *unit.Unit, file int) (nearest *mark) {
	if len(marks) == 1 {
		return &marks[0]
	}
	var least unit.Length
	lane := u.Lane(unit.Files{First: file, Count: 1})
	for i := range marks {
		m, aside := &marks[i], unit.Length(0)
		if u.Formation != unit.Square {
			if m.span == (unit.Lane{}) {
				outline := s.Table().Outline(u.Footprint(), m.foe.Footprint())
				m.span = outline.Span()
			}
			aside = max(0, m.span.Left-lane.Right, lane.Left-m.span.Right)
		}
		if square := aside*aside + m.distance*m.distance; i == 0 || square < least {
			nearest, least = m, square
		}
	}
	return nearest
}
