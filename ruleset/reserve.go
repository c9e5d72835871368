package ruleset

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/internal/move"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// An Arrival is when and where a unit in reserve comes on. It does so as a turn
// begins, at a point of the edge that its player picks. If there is no room it waits.
type Arrival struct {
	Turn  int        `json:"turn"` // the first on which it may
	Edge  table.Edge `json:"edge"`
	Needs int        `json:"needs,omitempty"` // if set, a d6 is thrown each turn until it reaches this
}

// ArrivalRoll is the key of an arrival's die, for [WrapRoll].
const ArrivalRoll RollKey = "arrival"

func (a Arrival) check(turns int) error {
	if _, ok := a.Edge.Outward(); !ok {
		return errNoEdge(a.Edge)
	}
	if a.Turn > turns {
		return fmt.Errorf("it arrives on turn %d, after the last turn, which is %d", a.Turn, turns)
	}
	return cmp.Or(CheckRange("its turn of arrival", a.Turn, 1, turns), CheckRange("what its arrival needs", a.Needs, 0, 6))
}

// A reserve is a unit's arrival, as a save holds it.
type reserve struct {
	Unit unit.ID `json:"unit"`
	Arrival
}

// Arrival returns when and where a unit is due, and false unless it is in reserve.
func (v View) Arrival(id unit.ID) (Arrival, bool) {
	if u := v.b().Unit(id); u != nil && u.Away == unit.InReserve {
		return v.b().field.arrivalOf(u), true
	}
	return Arrival{}, false
}

func (f *field) arrivalOf(u *unit.Unit) Arrival {
	if i, ok := slices.BinarySearchFunc(f.Reserves, u.ID, func(r reserve, id unit.ID) int { return int(r.Unit - id) }); ok {
		return f.Reserves[i].Arrival
	}
	// It found no room in its zone.
	at, size := f.threatTo(u.Side.Enemy()), f.Table.Size()
	distances := []unit.Length{size.Y - at.Y, size.X - at.X, at.Y, at.X}
	edges := [...]table.Edge{table.NorthEdge, table.EastEdge, table.SouthEdge, table.WestEdge}
	return Arrival{Turn: 1, Edge: edges[slices.Index(distances, slices.Min(distances))]}
}

// checkEdges refuses a reserve that could not come on even with nobody in its way.
func (b *Battle) checkEdges() error {
	empty := b.Clone()
	for i := range empty.units {
		empty.units[i].Away = unit.InReserve
	}
	for _, r := range b.field.Reserves {
		p := empty.atEdge(empty.Unit(r.Unit), r.Edge)
		if _, ok := p.nearest(p.area.Pose.At); !ok {
			return fmt.Errorf("unit %q: there is no room for it anywhere on the %s edge", p.u.Name, r.Edge)
		}
	}
	return nil
}

var dueNow = unit.Counter{Name: "due to arrive"} // it has made its throw, and waits for room

func (s *Step) arrivals() {
	for i := range s.units {
		u := &s.units[i]
		if u.Away != unit.InReserve {
			continue
		}
		a := s.field.arrivalOf(u)
		if s.turn < a.Turn {
			continue
		}
		s.stage = "arrivals"
		if a.Needs > 1 && !u.Counters.Has(dueNow) && s.Rolling(ArrivalRoll, u, dice.D6).Total("arrival", 1, dice.D6) < a.Needs {
			s.Note(u, "", "is still on its way")
		} else if !s.BringOn(u, a.Edge) {
			u.Counters.Set(dueNow, 1)
			s.Notef(u, "", "has no room to come on at the %s edge, and waits", a.Edge)
		}
	}
	s.stage = ""
}

// BringOn has a unit that is in reserve, or has departed, enter at a point of an edge
// that its player picks. It reports whether it did: there may be no room.
func (s *Step) BringOn(u *unit.Unit, edge table.Edge) bool {
	if _, ok := edge.Outward(); !ok {
		s.require(errNoEdge(edge))
	}
	if u.Away != unit.InReserve && u.Away != unit.Departed {
		return false
	}
	p := s.atEdge(u, edge)
	goal := landmark{"in the centre", p.area.Pose.At}
	if friend := move.Nearest(p.area.Pose.At, s.army(u.Side), (*unit.Unit).Troops); friend != nil {
		goal = landmark{"nearest its friends", friend.Pose.At}
	}
	first, ok := p.nearest(goal.at)
	if !ok {
		return false
	}
	at := s.askPlace(Ask{Prompt: s.Textf("where on the %s edge does it come on?", edge)}, p, p.option(goal.label, first), func() []landmark {
		marks := p.landmarks()
		if foe := move.Nearest(p.area.Pose.At, s.army(u.Side.Enemy()), (*unit.Unit).Troops); foe != nil {
			marks = append(marks, landmark{"nearest the enemy", foe.Pose.At})
		}
		return marks
	})
	u.Counters.Set(dueNow, 0)
	s.enter(u, at, s.Textf("comes on at the %s edge", edge))
	return true
}

func (b *Battle) atEdge(u *unit.Unit, edge table.Edge) placing {
	out, _ := edge.Outward()
	p := placing{b: b, u: u, ground: b.field.groundOf(b.field.Table.Along(edge))}
	p.area, p.margin = facingNearest(bounds(p.ground), out.Opposite()), b.field.radius[u.ID-1]+unit.Inch
	if depth := u.Footprint().Depth; !b.field.Table.Hexed() { // so that the unit's back is on the edge
		p.area.Pose.At, p.area.Depth = p.area.Pose.Global(unit.Point{Y: (depth + 1 - p.area.Depth) / 2}), depth
	}
	p.legal = func(f unit.Footprint) error {
		if !slices.ContainsFunc(p.ground, func(strip unit.Footprint) bool { return b.table.Contact(f, strip) == unit.Overlapping }) {
			return fmt.Errorf("it must be at the %s edge", edge)
		}
		return nil
	}
	return p
}

func (s *Step) enter(u *unit.Unit, at unit.Pose, text string) {
	u.Pose, u.Away = at, unit.Present
	s.moved(u)
	s.Tell(Event{Kind: Entered, Unit: u.ID, To: at, Formation: u.Formation, Text: text})
}

// TakeOff takes a unit from the table without its being lost. [Step.BringOn] can bring
// it back. The text follows the unit's name: "is called away".
func (s *Step) TakeOff(u *unit.Unit, rule, text string) {
	if u.InPlay() || u.Away == unit.InReserve {
		u.Away = unit.Departed
		s.moved(u)
		s.Tell(Event{Kind: Left, Unit: u.ID, From: u.Pose, Rule: rule, Text: text})
	}
}

// Survivors returns a side's units that are neither lost nor routing, with their hits,
// as an army for another scenario. They have no places, so give them some, or a zone.
// In a game that was loaded their profiles are [unit.Traits].
func (g *Game) Survivors(side unit.Side) Army {
	v := g.View(side)
	army := Army{Name: v.ArmyName(side)}
	for _, u := range v.b().army(side) {
		if u.Status >= unit.Routing {
			continue
		}
		d := Deployment{Name: u.Name, Group: u.Group, Profile: u.Traits, Hits: u.Hits}
		if profiles := v.b().field.profiles; profiles != nil {
			d.Profile = profiles[u.ID-1]
		}
		army.Units = append(army.Units, d)
	}
	return army
}
