package ruleset

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sandtable/sandtable/unit"
)

// A Manoeuvre says what a move may be. Troops never pass through other troops;
// a leader passes through friends.
type Manoeuvre struct {
	// Units move together. The first leads: a destination is its own, and the
	// others keep their stations on it, or turn about on the spot if it does.
	Units []*unit.Unit
	Pace  unit.Pace
	// Formations are those that the troops may end in. With none, each keeps its own.
	Formations []unit.Formation
	// Wheel makes turning part of the move, as in [unit.Movement]. A turn of 90 or
	// 180 degrees on the spot is still free.
	Wheel bool
	// Contact lets the move end touching an enemy, and ends it on coming next to one.
	Contact bool
	// Trace asks for [unit.Route.Via].
	Trace bool
}

// AskMove asks where a manoeuvre is to go. It offers to stay and the useful
// moves, and takes any other legal one. It returns the choice, whose intent is
// [Move] or [Pass], and the leading unit's route. It moves nobody: see [Step.Perform].
//
// Allow, unless nil, narrows what is legal by returning an error. It may also
// return a note for the move's label, such as what it costs.
func (s *Step) AskMove(ask Ask, m Manoeuvre, allow func(to unit.Pose) (note string, err error)) (Choice, unit.Route) {
	if len(m.Units) == 0 {
		s.Dice.Fail(fmt.Errorf("%w: a manoeuvre has no units", ErrRules))
	}
	p := s.plan(m)
	ask.Unit, ask.Kind, ask.Untold = p.lead.ID, KindMove, true
	legal := func(to unit.Pose, f unit.Formation) (note string, err error) {
		if !inBounds(to.At) {
			return "", errOffTable
		}
		if allow != nil {
			if note, err = allow(to); err != nil {
				return "", err
			}
		}
		_, err = p.route(to, f, false)
		return note, err
	}
	c := s.ask(ask, func(o *Offer) {
		o.Choice(Choice{Intent: Pass, Name: "stay", Unit: p.lead.ID})
		p.suggest(func(label string, to unit.Pose, f unit.Formation) bool {
			c := moveChoice(p.lead.ID, to, f)
			if to == p.lead.Pose && p.keeps(f) || slices.ContainsFunc(o.options, func(o Option) bool { return o.Choice.To == to && o.Choice == c }) {
				return true
			}
			note, err := legal(to, f)
			if err == nil {
				if note != "" && s.Recording() {
					label += " (" + note + ")"
				}
				o.Add(Option{Choice: c, Label: label, Fights: p.fights(to)})
			}
			return err == nil
		})
	}, func(c Choice) error {
		if _, err := legal(c.To, c.Formation); err != nil {
			return fmt.Errorf("%s cannot move to %v on a move of %v: %w", p.lead.Name, c.To, m.Pace.Open, err)
		}
		return nil
	})
	if c.Intent == Pass {
		return c, unit.Route{To: p.lead.Pose}
	}
	route, err := p.route(c.To, c.Formation, m.Trace)
	if err != nil {
		s.Dice.Fail(fmt.Errorf("%w: a recorded move is not legal: %w", ErrRules, err))
	}
	return c, route
}

// Perform carries out the choice that [Step.AskMove] returned for a manoeuvre.
func (s *Step) Perform(m Manoeuvre, c Choice) {
	if c.Intent != Move {
		return
	}
	p := plan{Manoeuvre: m, s: s, lead: m.Units[0]}
	// Stations are reckoned from where the units stand, so all are found first.
	stations := make([]unit.Pose, 0, 8)
	for _, u := range m.Units {
		stations = append(stations, p.station(u, c.To))
	}
	for i, u := range m.Units {
		s.place(u, stations[i], p.formation(u, c.Formation), "")
	}
}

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
		if !troops { // a leader may ride out from under an enemy
			return enemy && s.table.Contact(p.lead.Footprint(), other.Footprint()) != unit.Overlapping, false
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

// route returns the leading unit's route, or why the move cannot be made.
func (p *plan) route(to unit.Pose, f unit.Formation, trace bool) (lead unit.Route, err error) {
	t := p.s.table
	switch {
	case !slices.Contains(p.Formations, f) && (len(p.Formations) > 0 || f != p.lead.Formation):
		return lead, errFormation
	case to.Facing != to.Facing.Normal():
		return lead, errFacing
	case to != t.Snap(to):
		return lead, errBetween
	}
	turn := p.lead.Pose.Facing.To(to.Facing)
	wheel := p.Wheel && (to.At != p.lead.Pose.At || turn%90 != 0)
	reshaped := turn%180 != 0 || !p.keeps(f)
	for i, u := range p.Units {
		end := p.end(u, to, f)
		if err := p.s.standable(end); err != nil {
			return lead, err
		}
		route, ok := t.Route(unit.Movement{From: u.Footprint(), Pace: p.Pace, Blockers: p.halting, Wheel: wheel, Trace: trace && i == 0}, end.Pose)
		if !ok && u.Pose.At.Distance(end.Pose.At) > p.Pace.Open+unit.Inch/2 {
			return lead, errTooFar
		}
		if !ok {
			return lead, errNoWay
		}
		if i == 0 {
			lead = route
		}
		if u.Arm == unit.Leader {
			continue
		}
		if err := p.room(end); err != nil {
			return lead, err
		}
		for _, other := range p.Units[:i] {
			if reshaped && other.Troops() && t.Contact(end, p.end(other, to, f)) == unit.Overlapping {
				return lead, errNoRoom
			}
		}
	}
	return lead, nil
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
