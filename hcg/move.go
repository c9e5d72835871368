package hcg

import (
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// moveUnit is H7, for one unit marked MOVE in the player's group.
func (p player) moveUnit(s *ruleset.Step) (more bool) {
	waiting := make([]*unit.Unit, 0, 8)
	for u := range s.Group(p.active(s.Battle)) {
		if marker(u) == Move && u.Standing() && !u.Turn.Acted {
			waiting = append(waiting, u)
		}
	}
	if len(waiting) == 0 {
		return false
	}
	u := waiting[0]
	if len(waiting) > 1 {
		u = s.Unit(s.Ask(ruleset.Ask{Side: u.Side, Kind: ruleset.KindActivate, Prompt: "which unit moves next?", Rule: "H7", Untold: true}, func(o *ruleset.Offer) {
			for _, u := range waiting {
				o.Choice(ruleset.Choice{Intent: ruleset.Activate, Name: "move", Unit: u.ID})
			}
		}).Unit)
	}
	u.Turn.Acted = true
	move(s, u)
	return len(waiting) > 1
}

// move is H7 and H17. A unit that is stopped, and survives, goes on with only the
// distance that it had left.
func move(s *ruleset.Step, u *unit.Unit) {
	m := ruleset.Manoeuvre{Units: []*unit.Unit{u}, Pace: s.Pace(u), Trace: true}
	for ask := (ruleset.Ask{Prompt: "where to?", Rule: "H17"}); ; ask.Prompt = "it was stopped: where to now?" {
		m.Contact = u.Status == unit.Steady // H23
		c, route := s.AskMove(ask, m, nil)
		if c.Intent == ruleset.Pass {
			return
		}
		was := *u
		gone, stopped := walk(s, u, route, c.Formation)
		engaged := gone.Length > 0 && s.Engaged(u)
		if engaged {
			u.Counters.Set(fought, 0) // H24
			u.Counters.Set(charged, 1)
		}
		if !stopped && opensShot(s.Battle, was) { // H3; a STOP has had its own window
			window(s, nil)
		}
		if m.Pace = m.Pace.After(gone); engaged || !stopped || !u.Standing() || u.Turn.Retreated || m.Pace.Open < hex-unit.Tolerance {
			return
		}
	}
}

// walk takes u along a route, until it ends or STOP is called. Every hex is a
// chance to call it, but the move is told only as far as where the enemy is asked.
// Turning is free, so the unit faces as it will at the end, if it has room to (H27).
func walk(s *ruleset.Step, u *unit.Unit, route unit.Route, f unit.Formation) (gone unit.Route, stopped bool) {
	for _, gone = range route.Via {
		at := unit.Pose{At: gone.To.At, Facing: route.To.Facing}
		if at != gone.To && !s.Fits(u, at, u.Formation) {
			at = gone.To
		}
		// A house rule may let it pass through a friend, where it cannot be stopped.
		if !mightStop(s.Battle, u, at) || !s.Fits(u, at, u.Formation) {
			continue
		}
		if s.Move(u, at, u.Formation, ""); u.Pose != at || !u.Standing() || callStop(s, u) {
			return gone, true
		}
	}
	if !s.Fits(u, route.To, f) { // a house rule has changed things on the way
		return gone, true
	}
	s.Move(u, route.To, f, "")
	return route, false
}
