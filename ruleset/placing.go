package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/sandtable/sandtable/internal/move"
	"github.com/sandtable/sandtable/unit"
)

// A placing is the choice of where a unit is to stand, as it deploys or arrives.
type placing struct {
	b      *Battle // as its side knows it
	u      *unit.Unit
	area   unit.Footprint // where it may go, facing the way that it should
	ground []unit.Footprint
	margin unit.Length // how far in front of the area its centre may yet be
	// legal says why a pose is not in the zone, or not at the edge.
	legal func(unit.Footprint) error
}

var errNoRoom = errors.New("there is no room there, or it would touch an enemy")

func (p placing) check(at unit.Pose) error {
	there := *p.u
	if there.Pose, there.Away = at, unit.Present; !inBounds(at.At) {
		return errOffTable
	}
	if at != p.b.table.Snap(at) {
		return errors.New("a unit must stand in the centre of a hex, facing a side")
	}
	if err := cmp.Or(move.Standable(p.b.table, there.Footprint()), p.legal(there.Footprint())); err != nil {
		return err
	}
	if p.b.overlapped(&there) != nil || p.b.Engaged(&there) {
		return errNoRoom
	}
	return nil
}

// nearest returns the legal pose that is closest to a point, of those on a grid over the area.
func (p placing) nearest(to unit.Point) (found unit.Pose, ok bool) {
	least := unit.Length(math.MaxInt64)
	try := func(at unit.Point) {
		pose := p.b.table.Snap(unit.Pose{At: at, Facing: p.area.Pose.Facing})
		if d := pose.At.Sub(to); d.X*d.X+d.Y*d.Y < least && p.check(pose) == nil {
			found, ok, least = pose, true, d.X*d.X+d.Y*d.Y
		}
	}
	if p.b.field.Table.Hexed() {
		try(to)
		for i := 0; least > unit.Inch*unit.Inch/4 && i < len(p.ground); i++ {
			try(p.ground[i].Pose.At)
		}
		return found, ok
	}
	own, want := p.u.Footprint(), p.area.Pose.Local(to)
	room := unit.Point{X: max(p.area.Width-own.Width, 0), Y: max(p.area.Depth-own.Depth, 0)}
	if try(p.area.Pose.Global(unit.Point{X: max(-room.X/2, min(want.X, room.X/2)), Y: max(-room.Y/2, min(want.Y, room.Y/2))})); ok {
		return found, true
	}
	across, deep := min(2*room.X/unit.Inch+1, 200), min(2*room.Y/unit.Inch+1, 24)
	for row := range min(deep, room.Y) + 1 {
		for file := range across + 1 {
			try(p.area.Pose.Global(unit.Point{X: room.X*file/across - room.X/2, Y: room.Y/2 - room.Y*row/deep}))
		}
	}
	return found, ok
}

// A landmark is a place that a unit might want to be near.
type landmark struct {
	label string
	at    unit.Point
}

// askPlace offers a first pose and those nearest some landmarks, and takes any other that is legal.
func (s *Step) askPlace(ask Ask, p placing, first Option, landmarks func() []landmark) unit.Pose {
	ask.Unit, ask.Kind, ask.Untold = p.u.ID, KindPlace, true
	return s.ask(&ask, func(o *Offer) {
		o.Add(first)
		if s.Recording() {
			o.move = &Leeway{Units: []unit.ID{p.u.ID}, Formations: []unit.Formation{p.u.Formation}, Bounds: Zone{
				At: p.area.Pose.At, Facing: p.area.Pose.Facing, Width: p.area.Width, Depth: p.area.Depth + 2*p.margin,
			}}
		}
		for _, mark := range landmarks() {
			if at, ok := p.nearest(mark.at); ok && !offers(o.options, p.option("", at).Choice) {
				o.Add(p.option(mark.label, at))
			}
		}
	}, p).To
}

func (p placing) refuses(to unit.Pose, f unit.Formation) error {
	err := p.check(to)
	if f != p.u.Formation {
		err = fmt.Errorf("it is in %v", p.u.Formation)
	}
	if err != nil {
		return &refusedMove{table: &p.b.field.Table, name: p.u.Name, to: to, placing: true, cause: err}
	}
	return nil
}

func (p placing) option(label string, at unit.Pose) Option {
	return Option{Choice: moveChoice(p.u.ID, at, p.u.Formation), Label: label}
}

// landmarks returns the ends of the area's front, and the first few objectives.
func (p placing) landmarks() []landmark {
	front := func(x unit.Length) unit.Point { return p.area.Pose.Global(unit.Point{X: x, Y: p.area.Depth / 2}) }
	marks := []landmark{{"in the centre", front(0)}, {"on the left", front(-p.area.Width / 2)}, {"on the right", front(p.area.Width / 2)}}
	for i, o := range p.b.field.Objectives[:min(len(p.b.field.Objectives), 4)] {
		if ground := p.b.groundOfObjective(i); ground != nil && o.Hold != "" {
			marks = append(marks, landmark{"nearest " + o.Hold, ground[len(ground)/2].Pose.At})
		}
	}
	return marks
}
