package ruleset

import (
	"errors"
	"fmt"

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
		s.require(errors.New("a manoeuvre has no units"))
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
		return note, p.check(to, f)
	}
	c := s.ask(ask, func(o *Offer) {
		o.Choice(Choice{Intent: Pass, Name: "stay", Unit: p.lead.ID})
		p.suggest(func(label string, to unit.Pose, f unit.Formation) bool {
			c := moveChoice(p.lead.ID, to, f)
			if to == p.lead.Pose && p.keeps(f) || offers(o.options, c) {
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
		}, func(to unit.Pose) bool {
			if allow == nil {
				return true
			}
			_, err := allow(to)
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
	route, ok := p.routeOf(p.lead, c.To, c.To, m.Trace)
	if !ok {
		s.require(fmt.Errorf("a recorded move is not legal: %w", errNoWay))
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
