package table

import (
	"slices"

	"github.com/sandtable/sandtable/unit"
)

// A march is how far a move on hexes has gone.
type march struct {
	at            axial
	length, rough unit.Length
}

func (m march) route(facing unit.Angle) unit.Route {
	return unit.Route{To: unit.Pose{At: m.at.hex().Centre(), Facing: facing}, Length: m.length, Rough: m.rough}
}

// enter returns the march one hex longer, and what forbids that, if anything.
func (t *hexes) enter(m *unit.Movement, gone march, a axial) (longer march, stop unit.Stop, ok bool) {
	g := t.at(a)
	longer = march{a, gone.length + unit.Inch, gone.rough}
	if g.Has(unit.Rough) && (g&(unit.Paved|unit.Crossing) != unit.Paved || !t.at(gone.at).Has(unit.Paved|unit.Crossing)) {
		longer.rough += unit.Inch
	}
	switch {
	case !m.Pace.Allows(unit.Route{Length: longer.length, Rough: longer.rough}):
		return gone, unit.Spent, false
	case g.Has(unit.OffTable):
		return gone, unit.Edge, false
	case g.Has(unit.Impassable) || occupied(a, m.Blockers):
		return gone, unit.Blocked, false
	}
	return longer, unit.Spent, true
}

// halts reports whether a move must end in the hex.
func halts(a axial, blockers []unit.Blocker) bool {
	centre := a.hex().Centre()
	for i := range blockers {
		if b := &blockers[i]; b.Halts && within(b.Footprint.Pose.At, centre, 2*unit.Inch) && axialOf(&b.Footprint).sub(a).length() == 1 {
			return true
		}
	}
	return false
}

// follow walks hex by hex while next has one to give and the way is open.
func (t *hexes) follow(m *unit.Movement, next func(step int, here axial) (axial, bool)) (route unit.Route) {
	var room [8]march
	gone, via := march{at: axialOf(&m.From)}, room[:0]
	for step := 1; ; step++ {
		there, ok := next(step, gone.at)
		if !ok {
			break
		}
		if gone, route.Stop, ok = t.enter(m, gone, there); !ok {
			break
		}
		if m.Trace {
			via = append(via, gone)
		}
		if halts(there, m.Blockers) {
			route.Stop = unit.Blocked
			break
		}
	}
	if route.To, route.Length, route.Rough = m.From.Pose, gone.length, gone.rough; gone.length > 0 {
		route.To.At = gone.at.hex().Centre()
	}
	if len(via) > 0 {
		route.Via = make([]unit.Route, len(via))
		for i, gone := range via {
			route.Via[i] = gone.route(route.To.Facing)
		}
	}
	return route
}

// Slide takes, at each step, the hex that is nearest to the true line.
func (t *hexes) Slide(m unit.Movement, direction unit.Angle) unit.Route {
	// It is worked out as if between north and the next side, so that it is the same between any two.
	way, left := heading(direction.Normal()%60), int(direction.Normal()/60)
	astray := func(a axial) unit.Length {
		d := a.hex().Centre().Sub(Hex{}.Centre())
		return abs(d.X*way.Y - d.Y*way.X)
	}
	var gone axial
	return t.follow(&m, func(_ int, here axial) (axial, bool) {
		side := 0
		if astray(gone.add(sides[1])) < astray(gone.add(sides[0])) {
			side = 1
		}
		gone = gone.add(sides[side])
		return here.add(sides[(left+side)%6]), true
	})
}

func (t *hexes) Route(m unit.Movement, to unit.Pose) (unit.Route, bool) {
	if to != t.Snap(to) {
		return unit.Route{}, false
	}
	from, goal := axialOf(&m.From), HexAt(to.At).axial()
	steps := goal.sub(from).length()
	if unit.Length(steps)*unit.Inch > m.Pace.Open+unit.Tolerance || t.at(goal).Has(unit.OffTable) {
		return unit.Route{}, false
	}
	// A straight line over open ground cannot be bettered.
	route := t.follow(&m, func(step int, _ axial) (axial, bool) {
		if step > steps {
			return goal, false
		}
		return along(from, goal, step, 1), true
	})
	if route.To.At != to.At || route.Rough > unit.Inch || route.Rough > 0 && t.at(goal)&(unit.Rough|unit.Paved) != unit.Rough {
		path, ok := t.search(&m, from, goal)
		if !ok {
			return unit.Route{}, false
		}
		route = t.follow(&m, func(step int, _ axial) (axial, bool) {
			return path[min(step, len(path))-1], step <= len(path)
		})
	}
	route.To, route.Stop = to, unit.Spent
	if n := len(route.Via); n > 0 {
		route.Via[n-1].To = to
	}
	return route, true
}

// search finds the path that leaves most of the pace. It goes breadth first,
// and comes back to a hex only by a way that crosses less rough ground.
func (t *hexes) search(m *unit.Movement, from, goal axial) (path []axial, ok bool) {
	type visit struct {
		march
		parent int
	}
	if t.at(goal).Has(unit.Impassable) || occupied(goal, m.Blockers) {
		return nil, false
	}
	visits := append(make([]visit, 0, 32), visit{march: march{at: from}})
	leastRough := map[axial]unit.Length{from: 0}
	smoothest := unit.Length(0) // that any path can be
	if t.at(goal)&(unit.Rough|unit.Paved) == unit.Rough {
		smoothest = unit.Inch
	}
	best, bestLeft := 0, unit.Length(-1)
	for i := 0; i < len(visits); i++ {
		v := visits[i]
		if v.at == goal {
			if left := m.Pace.After(v.route(0)).Open; left > bestLeft {
				best, bestLeft = i, left
			}
			if v.rough == smoothest {
				break
			}
		}
		if v.at == goal || i > 0 && halts(v.at, m.Blockers) {
			continue
		}
		for _, side := range sides {
			a := v.at.add(side)
			if v.length+unit.Length(1+goal.sub(a).length())*unit.Inch > m.Pace.Open+unit.Tolerance {
				continue
			}
			least, seen := leastRough[a]
			if seen && least <= v.rough {
				continue
			}
			if longer, _, open := t.enter(m, v.march, a); open && (!seen || longer.rough < least) {
				leastRough[a] = longer.rough
				visits = append(visits, visit{longer, i})
			}
		}
	}
	for i := best; i > 0; i = visits[i].parent {
		path = append(path, visits[i].at)
	}
	slices.Reverse(path)
	return path, path != nil
}
