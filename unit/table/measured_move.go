package table

import "github.com/sandtable/sandtable/unit"

// A run is what lies along a straight line from a footprint.
type run struct {
	open       unit.Length // how far the way is clear
	stop       unit.Stop   // what closes it
	from, till unit.Length // the first and the last rough ground
}

// rough returns how much of the run's first l is in rough ground.
func (r run) rough(l unit.Length) unit.Length {
	if l-r.from <= unit.Tolerance {
		return 0
	}
	return min(l, r.till) - r.from
}

// reach returns how far along the run a pace goes.
func (r run) reach(p unit.Pace) unit.Length {
	switch {
	case r.from >= p.Open:
		return p.Open
	case !p.ByStep || p.Rough == 0:
		return max(p.Rough, r.from)
	}
	inRough := (p.Open - r.from) * p.Rough / p.Open
	if r.from+inRough <= r.till {
		return r.from + inRough
	}
	return r.till + (r.from+inRough-r.till)*p.Open/p.Rough
}

func (t *measured) look(m *unit.Movement, way unit.Point, limit unit.Length) run {
	self := rectOf(m.From)
	r := run{open: limit, from: far}
	closeAt := func(l unit.Length, by unit.Stop) {
		if l = max(l, 0); l < r.open {
			r.open, r.stop = l, by
		}
	}
	for i := range m.Blockers {
		if b := &m.Blockers[i].Footprint; !clearOf(&m.From, b, limit) {
			other := rectOf(*b)
			if meets, _, ok := sweep(&self, way, &other); ok {
				closeAt(meets, unit.Blocked)
			}
		}
	}
	for i := range t.pieces {
		p := &t.pieces[i]
		if !p.ground.Has(unit.Rough|unit.Impassable) || clearOf(&m.From, &p.area, limit) {
			continue
		}
		switch meets, leaves, ok := sweep(&self, way, &p.rect); {
		case ok && p.ground.Has(unit.Impassable):
			closeAt(meets, unit.Blocked)
		case ok && meets < limit:
			r.from, r.till = min(r.from, meets), max(r.till, leaves)
		}
	}
	low, high := t.room(&self)
	for _, edge := range [...]struct{ speed, room unit.Length }{{way.X, high.X}, {-way.X, -low.X}, {way.Y, high.Y}, {-way.Y, -low.Y}} {
		if edge.speed > 0 && edge.room*one < edge.speed*limit {
			closeAt(edge.room*one/edge.speed, unit.Edge)
		}
	}
	return r
}

func (t *measured) Slide(m unit.Movement, direction unit.Angle) unit.Route {
	r := t.look(&m, heading(direction), m.Pace.Open)
	length, stop := r.reach(m.Pace), unit.Spent
	if r.open < length {
		length, stop = r.open, r.stop
	}
	to := unit.Pose{At: m.From.Pose.At.Toward(direction, length), Facing: m.From.Pose.Facing}
	return traced(&m, r, unit.Route{To: to, Length: length, Rough: r.rough(length), Stop: stop})
}

func (t *measured) Route(m unit.Movement, to unit.Pose) (unit.Route, bool) {
	if at := to.At; at.X < 0 || at.Y < 0 || at.X > t.size.X || at.Y > t.size.Y {
		return unit.Route{}, false
	}
	if m.Wheel && to.Facing != m.From.Pose.Facing {
		return t.wheel(&m, to)
	}
	way, length := direction(m.From.Pose.At, to.At)
	if length == 0 || length > m.Pace.Open+unit.Tolerance {
		return unit.Route{To: to}, length == 0
	}
	r := t.look(&m, way, length)
	route := unit.Route{To: to, Length: length, Rough: r.rough(length)}
	if r.open < length-graze || !m.Pace.Allows(route) {
		return unit.Route{}, false
	}
	return traced(&m, r, route), true
}

// traced adds the route's progress after each inch, if that was asked for.
func traced(m *unit.Movement, r run, route unit.Route) unit.Route {
	if !m.Trace || route.Length == 0 {
		return route
	}
	from := m.From.Pose
	d := route.To.At.Sub(from.At)
	var via []unit.Route
	for l := unit.Inch; l < route.Length-unit.Tolerance; l += unit.Inch {
		at := from.At.Add(unit.Point{X: d.X * l / route.Length, Y: d.Y * l / route.Length})
		via = append(via, unit.Route{To: unit.Pose{At: at, Facing: from.Facing}, Length: l, Rough: r.rough(l)})
	}
	route.Via = append(via, route)
	return route
}

// wheel is a move that turns as it goes. It is one stride: if it touches rough
// ground at all, the whole of it is rough.
func (t *measured) wheel(m *unit.Movement, to unit.Pose) (unit.Route, bool) {
	end := m.From
	end.Pose = to
	route := unit.Route{To: to}
	ends := end.Corners()
	for i, corner := range m.From.Corners() {
		route.Length = max(route.Length, corner.Distance(ends[i]))
	}
	if route.Length > m.Pace.Open+unit.Tolerance {
		return unit.Route{}, false
	}
	for i := range m.Blockers {
		if b := &m.Blockers[i].Footprint; !clearOf(&m.From, b, route.Length) {
			if other := rectOf(*b); wheelHits(m.From, end, &other) {
				return unit.Route{}, false
			}
		}
	}
	crossed := t.Ground(end) & unit.OffTable
	for i := range t.pieces {
		if p := &t.pieces[i]; !clearOf(&m.From, &p.area, route.Length) && wheelHits(m.From, end, &p.rect) {
			crossed |= p.ground
		}
	}
	if crossed.Has(unit.Rough) {
		route.Rough = route.Length
	}
	if m.Trace {
		route.Via = []unit.Route{route}
	}
	return route, !crossed.Has(unit.OffTable|unit.Impassable) && m.Pace.Allows(route)
}
