package table

import (
	"slices"

	"github.com/sandtable/sandtable/unit"
)

// enter returns the route one hex longer, and what forbids that, if anything.
func (t *hexes) enter(m *unit.Movement, r unit.Route, a axial) (longer unit.Route, stop unit.Stop, ok bool) {
	g := t.at(a)
	longer = unit.Route{To: unit.Pose{At: a.hex().Centre(), Facing: r.To.Facing}, Length: r.Length + unit.Inch, Rough: r.Rough}
	onRoad := g&(unit.Paved|unit.Crossing) == unit.Paved && t.at(HexAt(r.To.At).axial()).Has(unit.Paved|unit.Crossing)
	if g.Has(unit.Rough) && !onRoad {
		longer.Rough += unit.Inch
	}
	switch {
	case !m.Pace.Allows(longer):
		return r, unit.Spent, false
	case g.Has(unit.OffTable):
		return r, unit.Edge, false
	case g.Has(unit.Impassable) || occupied(a, m.Blockers):
		return r, unit.Blocked, false
	}
	return longer, unit.Spent, true
}

// halts reports whether a move must end in the hex.
func halts(a axial, blockers []unit.Blocker) bool {
	centre := a.hex().Centre()
	for i := range blockers {
		if b := &blockers[i]; b.Halts && within(b.Footprint.Pose.At, centre, 2*unit.Inch) && axialOf(b.Footprint).sub(a).length() == 1 {
			return true
		}
	}
	return false
}

// follow walks hex by hex while next has one to give and the way is open.
func (t *hexes) follow(m *unit.Movement, next func(step int, here axial) (axial, bool)) unit.Route {
	route, here := unit.Route{To: m.From.Pose}, axialOf(m.From)
	var via []unit.Route
	for step := 1; ; step++ {
		there, ok := next(step, here)
		if !ok {
			break
		}
		var stop unit.Stop
		if route, stop, ok = t.enter(m, route, there); !ok {
			route.Stop = stop
			break
		}
		if m.Trace {
			via = append(via, route)
		}
		if here = there; halts(here, m.Blockers) {
			route.Stop = unit.Blocked
			break
		}
	}
	route.Via = via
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
	from, goal := axialOf(m.From), HexAt(to.At).axial()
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
		at            axial
		length, rough unit.Length
		parent        int
	}
	visits := append(make([]visit, 0, 32), visit{at: from})
	leastRough := map[axial]unit.Length{from: 0}
	if t.at(goal).Has(unit.Impassable) || occupied(goal, m.Blockers) {
		return nil, false
	}
	smoothest := unit.Length(0) // that any path can be
	if t.at(goal)&(unit.Rough|unit.Paved) == unit.Rough {
		smoothest = unit.Inch
	}
	best, bestLeft := 0, unit.Length(-1)
	for i := 0; i < len(visits); i++ {
		v := visits[i]
		route := unit.Route{To: unit.Pose{At: v.at.hex().Centre()}, Length: v.length, Rough: v.rough}
		if left := m.Pace.After(route).Open; v.at == goal && left > bestLeft {
			best, bestLeft = i, left
		}
		if v.at == goal && v.rough == smoothest {
			break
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
			if longer, _, open := t.enter(m, route, a); open && (!seen || longer.Rough < least) {
				leastRough[a] = longer.Rough
				visits = append(visits, visit{a, longer.Length, longer.Rough, i})
			}
		}
	}
	for i := best; i > 0; i = visits[i].parent {
		path = append(path, visits[i].at)
	}
	slices.Reverse(path)
	return path, path != nil
}
