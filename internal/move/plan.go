package ruleset

import (
	"errors"
	"slices"

	"github.com/sandtable/sandtable/unit"
)

// A plan is a manoeuvre with the troops that may be in its way.
type plan struct {
	Manoeuvre
	s        *Step
	lead     *unit.Unit
	blockers []unit.Blocker // Halts marks the enemy, whether or not the move may touch them
	halting  []unit.Blocker // as the table is given them
}

func (s *Step) plan(m Manoeuvre) plan {
	p := plan{Manoeuvre: m, s: s, lead: m.Units[0]}
	spread, troops := unit.Length(0), false
	for _, u := range m.Units {
		d := u.Pose.At.Sub(p.lead.Pose.At)
		spread, troops = max(spread, max(d.X, -d.X, d.Y, -d.Y)+s.field.radius[u.ID-1]), troops || u.Troops()
	}
	p.blockers = s.gather(p.lead, m.Pace.Open+spread-s.field.radius[p.lead.ID-1], func(other *unit.Unit) (bool, bool) {
		enemy := other.Side != p.lead.Side
		if !troops {
			return enemy, false
		}
		return !slices.Contains(m.Units, other), enemy
	})
	if p.halting = p.blockers; !m.Contact {
		p.halting = s.blockers.take(len(p.blockers))
		for i, b := range p.blockers {
			p.halting[i].Footprint = b.Footprint
		}
	}
	return p
}

// station returns where u stands when the leading unit is at a pose.
func (p *plan) station(u *unit.Unit, lead unit.Pose) unit.Pose {
	if u == p.lead {
		return lead
	}
	offset, turn := u.Pose.At.Sub(p.lead.Pose.At), p.lead.Pose.Facing.To(lead.Facing)
	if turn == 0 || turn == 180 {
		return unit.Pose{At: lead.At.Add(offset), Facing: (u.Pose.Facing + turn).Normal()}
	}
	return p.s.table.Snap(unit.Pose{At: lead.At.Add(offset.Rotate(turn)), Facing: u.Pose.Facing + turn})
}

func (p *plan) formation(u *unit.Unit, chosen unit.Formation) unit.Formation {
	if len(p.Formations) == 0 || u.Arm == unit.Leader {
		return u.Formation
	}
	return chosen
}

// keeps reports whether choosing a formation changes nobody's.
func (p *plan) keeps(f unit.Formation) bool {
	return !slices.ContainsFunc(p.Units, func(u *unit.Unit) bool { return p.formation(u, f) != u.Formation })
}

// end returns u's footprint when the move is done.
func (p *plan) end(u *unit.Unit, lead unit.Pose, f unit.Formation) unit.Footprint {
	width, depth := u.Size(p.formation(u, f))
	return unit.Footprint{Pose: p.station(u, lead), Width: width, Depth: depth}
}

var (
	errFormation = errors.New("it cannot take that formation now")
	errBetween   = errors.New("a unit must stand in the centre of a hex, facing a side")
	errFacing    = errors.New("a facing is from 0 to 359 degrees")
	errTooFar    = errors.New("it is too far")
	errNoWay     = errors.New("the way is blocked, or too long with rough ground and wheeling")
	errNoRoom    = errors.New("there is no room there")
	errContact   = errors.New("it would touch an enemy")
)

// routeOf returns u's way to its station, when the leading unit goes to a pose.
func (p *plan) routeOf(u *unit.Unit, station, lead unit.Pose, trace bool) (unit.Route, bool) {
	wheel := p.Wheel && (lead.At != p.lead.Pose.At || (lead.Facing-p.lead.Pose.Facing)%90 != 0)
	return p.s.table.Route(unit.Movement{From: u.Footprint(), Pace: p.Pace, Blockers: p.halting, Wheel: wheel, Trace: trace}, station)
}

// check says why the move cannot be made, if it cannot.
func (p *plan) check(to unit.Pose, f unit.Formation) error {
	switch {
	case !slices.Contains(p.Formations, f) && (len(p.Formations) > 0 || f != p.lead.Formation):
		return errFormation
	case to.Facing != to.Facing.Normal():
		return errFacing
	case to != p.s.table.Snap(to):
		return errBetween
	}
	reshaped := (to.Facing-p.lead.Pose.Facing)%180 != 0 || !p.keeps(f)
	var ends []unit.Footprint // of the troops so far, if they may come to overlap
	for _, u := range p.Units {
		end := p.end(u, to, f)
		if err := p.s.standable(end); err != nil {
			return err
		}
		if _, ok := p.routeOf(u, end.Pose, to, false); !ok && u.Pose.At.Distance(end.Pose.At) > p.Pace.Open+unit.Inch/2 {
			return errTooFar
		} else if !ok {
			return errNoWay
		}
		if u.Arm == unit.Leader {
			continue
		}
		if err := p.room(end); err != nil {
			return err
		}
		for _, other := range ends {
			if p.s.table.Contact(end, other) == unit.Overlapping {
				return errNoRoom
			}
		}
		if reshaped && len(p.Units) > 1 {
			ends = append(ends, end)
		}
	}
	return nil
}

func (p *plan) room(end unit.Footprint) error {
	for i := range p.blockers {
		switch b := &p.blockers[i]; p.s.table.Contact(end, b.Footprint) {
		case unit.Overlapping:
			return errNoRoom
		case unit.Touching:
			if b.Halts && !p.Contact {
				return errContact
			}
		}
	}
	return nil
}

// fights returns the melee that a move into contact leads to.
func (p *plan) fights(to unit.Pose) []Fight {
	if !p.Contact || !p.lead.Troops() {
		return nil
	}
	there := *p.lead
	there.Pose = to
	if foe := p.s.Opponent(&there); foe != nil {
		return []Fight{p.s.Engage(p.lead, to, foe, true)}
	}
	return nil
}
