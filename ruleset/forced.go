package ruleset

import (
	"slices"

	"github.com/sandtable/sandtable/unit"
)

// Push moves a unit straight back, keeping its facing, until it meets a unit,
// impassable ground or the table's edge. It returns how far the unit went. The
// verb, if any, is for the story: "falls back".
func (s *Step) Push(u *unit.Unit, distance unit.Length, rule, verb string) unit.Length {
	return s.push(u, distance, unit.Anywhere(distance), rule, verb)
}

// push goes as far as is due, or as a pace allows.
func (s *Step) push(u *unit.Unit, due unit.Length, limit unit.Pace, rule, verb string) unit.Length {
	m, back := unit.Movement{From: u.Footprint(), Pace: unit.Anywhere(min(due, limit.Open))}, u.Pose.Facing.Opposite()
	m.Blockers = s.gather(u, m.Pace.Open, func(*unit.Unit) (bool, bool) { return true, false })
	route := s.table.Slide(m, back)
	if !limit.Allows(route) {
		m.Pace = limit
		route = s.table.Slide(m, back)
	}
	if s.heeded() {
		s.Tell(Event{Kind: Pushed, Unit: u.ID, From: u.Pose, To: route.To, Push: due, Rule: rule, Text: verb})
	}
	u.Pose = route.To
	if s.moved(u); route.Length > 0 {
		s.watch.saw(Outcome{Unit: u.ID, Push: route.Length, Fate: DrivenBack})
	}
	return route.Length
}

// Retreat makes a unit run from an enemy: it turns about and goes straight
// ahead. It does not turn if the enemy is already behind it, or is nil.
//
// It passes through friends, stopping short if it would end on one, and stops at
// an enemy or impassable ground. If it reaches the table's edge it is lost. A
// routing unit that is blocked bears 60 degrees to either side, and is lost if it
// has nowhere to go.
func (s *Step) Retreat(u *unit.Unit, pace unit.Pace, from *unit.Unit, rule string) {
	began, route := u.Pose, s.Flight(u, pace, from)
	u.Pose, u.Turn.Retreated = route.To, true
	s.moved(u)
	s.watch.saw(Outcome{Unit: u.ID, Fate: Retires})
	if s.heeded() {
		s.Tell(Event{Kind: Retreated, Unit: u.ID, From: began, To: u.Pose, Rule: rule})
	}
	switch {
	case route.Stop == unit.Edge:
		s.Become(u, unit.Lost, rule, "it has left the table")
	case u.Status == unit.Routing && route.Length == 0:
		s.Become(u, unit.Lost, rule, "it has nowhere to go")
	}
}

// Flight returns the way that [Step.Retreat] would take u. It moves nobody. A way
// that stops at the [unit.Edge] is the end of the unit.
func (b *Battle) Flight(u *unit.Unit, pace unit.Pace, from *unit.Unit) unit.Route {
	running := *u
	if from != nil && b.table.Aspect(u.Footprint(), from.Footprint()) != unit.Rear {
		running.Pose = u.Pose.Turned(180)
	}
	route := b.flee(&running, running.Pose.Facing, pace)
	for _, bear := range [...]unit.Angle{-60, 60} {
		if u.Status == unit.Routing && route.Stop == unit.Blocked {
			if other := b.flee(&running, running.Pose.Facing+bear, pace); other.Length > route.Length {
				route = other
			}
		}
	}
	return route
}

func (b *Battle) flee(u *unit.Unit, direction unit.Angle, pace unit.Pace) unit.Route {
	friends := b.gather(u, pace.Open, func(other *unit.Unit) (bool, bool) { return other.Side == u.Side, false })
	enemies := b.gather(u, pace.Open, func(other *unit.Unit) (bool, bool) { return other.Side != u.Side, false })
	m := unit.Movement{From: u.Footprint(), Pace: pace, Blockers: enemies}
	route := b.table.Slide(m, direction)
	for route.Stop != unit.Edge && route.Length > 0 && b.overlapsAny(m.From, route.To, friends) {
		m.Pace = unit.Anywhere(max(route.Length-unit.Inch/4, 0))
		route = b.table.Slide(m, direction)
		route.Stop = unit.Blocked
	}
	return route
}

func (b *Battle) overlapsAny(f unit.Footprint, at unit.Pose, others []unit.Blocker) bool {
	f.Pose = at
	return slices.ContainsFunc(others, func(other unit.Blocker) bool { return b.table.Contact(f, other.Footprint) == unit.Overlapping })
}
