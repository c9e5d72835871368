package ruleset

import (
	"fmt"
	"slices"

	"github.com/sandtable/sandtable/internal/move"
	"github.com/sandtable/sandtable/unit"
)

// gather returns the troops near u that block, and which of them halt a move.
func (b *Battle) gather(u *unit.Unit, distance unit.Length, blocks func(*unit.Unit) (blocks, halts bool)) []unit.Blocker {
	s := b.room()
	s.gathered = s.gathered[:0]
	for other := range b.Near(u, distance+unit.Inch) {
		if other.Arm == unit.Leader {
			continue
		}
		if blocks, halts := blocks(other); blocks {
			s.gathered = append(s.gathered, unit.Blocker{Footprint: other.Footprint(), Halts: halts})
		}
	}
	blockers := s.blockers.take(len(s.gathered))
	copy(blockers, s.gathered)
	return blockers
}

// Approach returns u's charge at a target, and whether it makes contact. The
// charge keeps its facing, and goes straight ahead if the target is there, or
// else obliquely at it. It moves nobody. One that a house rule forbids goes nowhere.
func (b *Battle) Approach(u, target *unit.Unit, pace unit.Pace) (route unit.Route, contact bool) {
	m, foe := unit.Movement{From: u.Footprint(), Pace: pace}, target.Footprint()
	if b.table.Contact(m.From, foe) != unit.Apart {
		return unit.Route{To: u.Pose}, true
	}
	if b.forbids(Charge, u.ID, target.ID) {
		return unit.Route{To: u.Pose}, false
	}
	m.Blockers = b.gather(u, pace.Open, func(other *unit.Unit) (bool, bool) { return true, other.ID == target.ID })
	slide := func(direction unit.Angle) (unit.Route, bool) {
		r, end := b.table.Slide(m, direction), m.From
		end.Pose = r.To
		return r, b.table.Contact(end, foe) == unit.Touching
	}
	outline := b.table.Outline(m.From, foe)
	_, ahead := outline.Ahead(u.Lane(u.AllFiles()))
	if ahead = ahead && outline.Solid; ahead {
		if route, contact = slide(u.Pose.Facing); contact {
			return route, true
		}
	}
	if oblique, contact := slide(u.Pose.At.Bearing(target.Pose.At)); contact || !ahead {
		return oblique, contact
	}
	return route, false
}

// Fits reports whether u could stand at a pose in a formation: on the table, off
// impassable ground, and on top of no other troops.
func (b *Battle) Fits(u *unit.Unit, at unit.Pose, f unit.Formation) bool {
	there := *u
	there.Pose, there.Formation = at, f
	return inBounds(at.At) && f <= unit.Square && at == b.table.Snap(at) && move.Standable(b.table, there.Footprint()) == nil && b.overlapped(&there) == nil
}

// overlapped returns the first troops that share ground with u, or nil.
func (b *Battle) overlapped(u *unit.Unit) *unit.Unit {
	for other := range b.Near(u, 0) {
		if u.Troops() && other.Troops() && b.table.Contact(u.Footprint(), other.Footprint()) == unit.Overlapping {
			return other
		}
	}
	return nil
}

// Move puts a unit at a pose in a formation, as a move of its own choosing. The
// way there is the caller's business, but the step fails unless it [Battle.Fits].
// The verb, if any, is for the story: "charges".
func (s *Step) Move(u *unit.Unit, to unit.Pose, f unit.Formation, verb string) {
	if !s.Fits(u, to, f) {
		s.require(fmt.Errorf("there is no room for %s at %s", u.Name, wordPose(s.field.Table, to)))
	}
	if from := u.Pose; s.place(u, to, f, verb, "") {
		s.afterMove(u, from)
	}
}

// place reports whether anything changed. House is a house rule that shaped the move, if known.
func (s *Step) place(u *unit.Unit, to unit.Pose, f unit.Formation, verb, house string) (moved bool) {
	if to == u.Pose && f == u.Formation {
		return false
	}
	if s.heeded() {
		e := Event{Kind: Moved, House: house, Unit: u.ID, From: u.Pose, To: to, Formation: f, Reformed: f != u.Formation, Text: verb}
		if e.Path = between(s.ways[u.ID], u.Pose.At, to.At); e.Reformed && verb == "" {
			e.Text = "forms " + f.String()
		}
		if house == "" && s.rules.hooks.pace != nil && to.At != u.Pose.At {
			_, e.House = s.housePace(u)
		}
		s.Tell(e)
	}
	u.Pose, u.Formation, u.Turn.Moved = to, f, true
	s.moved(u)
	return true
}

// noteWays keeps the hexes that each unit of a move will go through, however the sequence then
// breaks the move up.
func (s *Step) noteWays(p *move.Plan, to unit.Pose) {
	s.ways = map[unit.ID][]unit.Point{}
	for _, u := range p.Units {
		route, _ := p.Route(u, p.Station(u, to), to, true)
		way := []unit.Point{u.Pose.At}
		for _, via := range route.Via {
			way = append(way, via.To.At)
		}
		s.ways[u.ID] = way
	}
}

// between returns the points of a way that lie between two others, if both are on it.
func between(way []unit.Point, from, to unit.Point) []unit.Point {
	if first, last := slices.Index(way, from), slices.Index(way, to); first >= 0 && last > first+1 {
		return way[first+1 : last]
	}
	return nil
}
