package ruleset

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sandtable/sandtable/internal/move"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// A Manoeuvre says what a move may be. Nobody passes through an enemy, and as a rule
// only a leader passes through friends.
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
	// ThroughFriends lets troops pass through their own side's, but not end on them.
	ThroughFriends bool
	// Allow, if set, may refuse a destination of the leading unit. Of several house rules'
	// functions, all must agree.
	Allow func(to unit.Pose) error
}

// bare returns the manoeuvre's plan, without what lies about it.
func (b *Battle) bare(m Manoeuvre) move.Plan {
	return move.Plan{
		Table: b.table, Hexed: b.field.Table.Hexed(),
		Lead: m.Units[0], Units: m.Units, Pace: m.Pace, Formations: m.Formations, Wheel: m.Wheel, Contact: m.Contact,
	}
}

func (b *Battle) plan(m Manoeuvre) move.Plan {
	p := b.bare(m)
	spread, troops := unit.Length(0), false
	for _, u := range m.Units {
		d := u.Pose.At.Sub(p.Lead.Pose.At)
		spread, troops = max(spread, max(d.X, -d.X, d.Y, -d.Y)+b.field.radius[u.ID-1]), troops || u.Troops()
	}
	p.Around = b.gather(p.Lead, m.Pace.Open+spread-b.field.radius[p.Lead.ID-1], func(other *unit.Unit) (bool, bool) {
		enemy := other.Side != p.Lead.Side
		return enemy || troops && !slices.Contains(m.Units, other), enemy && troops
	})
	p.InTheWay = b.room().blockers.take(len(p.Around))[:0]
	for _, other := range p.Around {
		if enemy := other.Halts || !troops; enemy || !m.ThroughFriends {
			p.InTheWay = append(p.InTheWay, unit.Blocker{Footprint: other.Footprint, Halts: other.Halts && m.Contact})
		}
	}
	return p
}

// fightsAt returns the melee that a move into contact leads to.
func (b *Battle) fightsAt(p *move.Plan, to unit.Pose) []Fight {
	if !p.Contact || !p.Lead.Troops() {
		return nil
	}
	there := *p.Lead
	there.Pose = to
	if foe := b.Opponent(&there); foe != nil {
		return []Fight{b.Engage(p.Lead, to, foe, true)}
	}
	return nil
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
	m, _ = s.houseManoeuvre(m)
	p := s.plan(m)
	ask.Unit, ask.Kind, ask.Untold = p.Lead.ID, KindMove, true
	legal := func(to unit.Pose, f unit.Formation) (note string, err error) {
		if !inBounds(to.At) {
			return "", errOffTable
		}
		if allow != nil {
			if note, err = allow(to); err != nil {
				return "", err
			}
		}
		if err = p.Check(to, f); err == nil && m.Allow != nil {
			err = m.Allow(to)
		}
		if err != nil {
			return "", err
		}
		return note, s.checkBans(&p, to, f)
	}
	c := s.ask(ask, func(o *Offer) {
		o.Choice(Choice{Intent: Pass, Name: "stay", Unit: p.Lead.ID})
		if s.Recording() {
			o.move = m.leeway()
		}
		reach := s.Reach(p.Lead)
		p.Army, p.Foe, p.Close, p.Max = s.army(p.Lead.Side), s.NearestEnemy(p.Lead), reach.Close, reach.Max
		p.Goals, p.Worded = s.goals(p.Lead, m.Pace), s.Recording()
		p.Suggest(func(label string, to unit.Pose, f unit.Formation) bool {
			c := moveChoice(p.Lead.ID, to, f)
			if to == p.Lead.Pose && p.Keeps(f) || offers(o.options, c) {
				return true
			}
			note, err := legal(to, f)
			if err == nil {
				if note != "" && s.Recording() {
					label += " (" + note + ")"
				}
				o.Add(Option{Choice: c, Label: label, Fights: s.fightsAt(&p, to)})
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
			return &refusedMove{table: &s.field.Table, name: p.Lead.Name, to: c.To, pace: m.Pace.Open, cause: err}
		}
		return nil
	})
	if c.Intent == Pass {
		return c, unit.Route{To: p.Lead.Pose}
	}
	route, ok := p.Route(p.Lead, c.To, c.To, m.Trace)
	if !ok {
		s.require(fmt.Errorf("a recorded move is not legal: %w", move.ErrNoWay))
	}
	if s.Recording() && p.Hexed {
		s.noteWays(&p, c.To)
	}
	return c, route
}

func (m Manoeuvre) leeway() *Leeway {
	lead, across := m.Units[0], 2*(m.Pace.Open+unit.Tolerance)
	l := &Leeway{
		Distance: m.Pace.Open, Rough: m.Pace.Rough, Wheel: m.Wheel, Formations: slices.Clone(m.Formations),
		Bounds: Zone{At: lead.Pose.At, Facing: lead.Pose.Facing, Width: across, Depth: across},
	}
	if len(l.Formations) == 0 {
		l.Formations = []unit.Formation{lead.Formation}
	}
	for _, u := range m.Units {
		l.Units = append(l.Units, u.ID)
	}
	return l
}

// A refusedMove is worded only if it is read, since a GUI may try thousands.
type refusedMove struct {
	table   *table.Layout
	name    string
	to      unit.Pose
	pace    unit.Length
	placing bool
	cause   error
}

func (e *refusedMove) Error() string {
	if e.placing {
		return fmt.Sprintf("%s cannot stand at %s: %v", e.name, wordPose(*e.table, e.to), e.cause)
	}
	return fmt.Sprintf("%s cannot move to %s on a move of %s: %v", e.name, wordPose(*e.table, e.to), e.table.Distance(e.pace), e.cause)
}

func (e *refusedMove) Unwrap() error { return e.cause }

// Perform carries out the choice that [Step.AskMove] returned for a manoeuvre.
func (s *Step) Perform(m Manoeuvre, c Choice) {
	if c.Intent != Move {
		return
	}
	m, house := s.houseManoeuvre(m)
	p := s.bare(m)
	// Stations are reckoned from where the units stand, so all are found first.
	stations := make([]unit.Pose, 0, 8)
	for _, u := range m.Units {
		stations = append(stations, p.Station(u, c.To))
	}
	moved := make([]bool, 0, 8)
	for i, u := range m.Units {
		from := u.Pose
		moved, stations[i] = append(moved, s.place(u, stations[i], p.Formation(u, c.Formation), "", house)), from
	}
	for i, u := range m.Units {
		if moved[i] {
			s.afterMove(u, stations[i])
		}
	}
}
