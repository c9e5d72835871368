package ruleset

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// A Zone is where an army deploys: a rectangle or, on hexes, a list of hexes. A
// rectangle on hexes covers those whose centres it holds.
type Zone struct {
	At     unit.Point  `json:"at,omitzero"` // the rectangle's centre
	Facing unit.Angle  `json:"facing,omitempty"`
	Width  unit.Length `json:"width,omitempty"`
	Depth  unit.Length `json:"depth,omitempty"`
	Hexes  []table.Hex `json:"hexes,omitempty"`
}

// Feature returns the zone as open ground, for [Battle.In] and for drawing.
func (z Zone) Feature() table.Feature {
	return table.Feature{Name: "the deployment zone", Kind: table.Open, At: z.At, Facing: z.Facing, Width: z.Width, Depth: z.Depth, Hexes: slices.Clone(z.Hexes)}
}

func (z Zone) given() bool {
	return len(z.Hexes) > 0 || z.Width != 0 || z.Depth != 0 || z.At != unit.Point{}
}

// Zone returns where a side deploys, and false if it has no zone.
func (v View) Zone(side unit.Side) (z Zone, ok bool) {
	if side.Enemy() != unit.Neither {
		z = v.b().field.Zones[side-1]
		z.Hexes = slices.Clone(z.Hexes)
	}
	return z, z.given()
}

func (f *field) checkZones() error {
	var ground [2][]unit.Footprint
	for i, z := range f.Zones {
		if !z.given() {
			continue
		}
		l := f.Table
		l.Terrain = []table.Feature{z.Feature()}
		if _, err := table.New(l); err != nil {
			return fmt.Errorf("army %q: %w", f.Armies[i], err)
		}
		if ground[i] = f.groundOf(z.Feature()); ground[i] == nil {
			return fmt.Errorf("army %q: its zone covers no hex", f.Armies[i])
		}
	}
	first := map[unit.Point]bool{}
	for _, area := range ground[0] {
		first[area.Pose.At] = true
	}
	for _, area := range ground[1] {
		if first[area.Pose.At] || len(ground[0]) == 1 && f.bare.Contact(ground[0][0], area) != unit.Apart && !f.Table.Hexed() {
			return errors.New("the two deployment zones meet, so the armies could not deploy in secret")
		}
	}
	return nil
}

// checkRoom deploys each army as a player would who took every first option.
func (b *Battle) checkRoom() error {
	if !b.field.deploys {
		return nil
	}
	for _, side := range [...]unit.Side{unit.First, unit.Second} {
		known := b.knownTo(side)
		for i := range known.army(side) {
			if u := &known.army(side)[i]; u.Away == unit.Undeployed {
				p := known.inZone(u)
				at, ok := p.nearest(p.inLine())
				if !ok {
					return fmt.Errorf("army %q: its deployment zone is too small: there is no room for %q", b.field.Armies[side-1], u.Name)
				}
				u.Pose, u.Away = at, unit.Present
			}
		}
	}
	return nil
}

// deploying reports whether the armies have yet to be shown to each other.
func (b *Battle) deploying() bool {
	return b.field.deploys && b.turn == 1 && b.steps == 0 &&
		slices.ContainsFunc(b.units, func(u unit.Unit) bool { return u.Away == unit.Undeployed || u.Away == unit.Placed })
}

// knownTo returns a battle that is deploying as one side sees it.
func (b *Battle) knownTo(side unit.Side) *Battle {
	known := b.Clone()
	for i := range known.units {
		switch u, first := &known.units[i], &b.field.Units[i]; {
		case u.Side != side && first.Away == unit.Undeployed:
			u.Pose, u.Away = first.Pose, first.Away
		case u.Away == unit.Placed:
			u.Away = unit.Present
		}
	}
	return known
}

// deploy places the next unit and, after the last, shows the armies.
func (s *Step) deploy() {
	s.stage = "deployment"
	undeployed := func(u unit.Unit) bool { return u.Away == unit.Undeployed }
	if i := slices.IndexFunc(s.units, undeployed); i >= 0 {
		s.placeInZone(&s.units[i])
	}
	if !slices.ContainsFunc(s.units, undeployed) {
		s.Reveal(nil, "", "The armies are deployed")
		for i := range s.units {
			if u := &s.units[i]; u.Away == unit.Placed {
				s.enter(u, u.Pose, "deploys")
			}
		}
	}
	s.stage = ""
}

func (s *Step) placeInZone(u *unit.Unit) {
	known := s.knownTo(u.Side)
	p := known.inZone(known.Unit(u.ID))
	first, ok := p.nearest(p.inLine())
	if !ok {
		u.Away = unit.InReserve
		s.Tell(Event{Kind: Noted, Audience: u.Side, Unit: u.ID, Text: "has been left no room, and will come on at the nearest edge"})
		return
	}
	at := s.askPlace(Ask{Prompt: "deploy where?", Secret: true}, p, p.option("in the line", first), func() []landmark {
		marks := append(p.landmarks(), landmark{"at the rear", p.area.Pose.Global(unit.Point{Y: -p.area.Depth / 2})})
		for _, f := range known.terrain {
			if centre := f.Footprints()[0].Pose.At; len(marks) < 12 && (f.Height > 0 || f.Effect().Has(unit.AnyCover)) && known.table.Range(p.area, unit.Footprint{Pose: unit.Pose{At: centre}}) <= 2*unit.Inch {
				marks = append(marks, landmark{"at " + f.String(), centre})
			}
		}
		return marks
	})
	u.Pose, u.Away = at, unit.Placed
}

// inZone returns u's placing in its army's zone.
func (b *Battle) inZone(u *unit.Unit) placing {
	zone := b.field.Zones[u.Side-1].Feature()
	p := placing{b: b, u: u, ground: b.field.groundOf(zone)}
	p.area = bounds(p.ground)
	p.area = facingNearest(p.area, p.area.Pose.At.Bearing(b.field.threatTo(u.Side)))
	p.legal = func(f unit.Footprint) error {
		if b.field.Table.Hexed() && slices.ContainsFunc(p.ground, func(hex unit.Footprint) bool { return hex.Pose.At == f.Pose.At }) {
			return nil
		}
		for _, corner := range f.Corners() {
			c := p.area.Pose.Local(corner)
			if b.field.Table.Hexed() || max(c.X, -c.X) > p.area.Width/2+unit.Tolerance || max(c.Y, -c.Y) > p.area.Depth/2+unit.Tolerance {
				return errors.New("it must be wholly within its zone")
			}
		}
		return nil
	}
	return p
}

// bounds returns a rectangle round some ground.
func bounds(ground []unit.Footprint) unit.Footprint {
	if len(ground) == 1 {
		return ground[0]
	}
	low, high := ground[0].Pose.At, ground[0].Pose.At
	for _, g := range ground {
		at := g.Pose.At
		low, high = unit.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}, unit.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
	}
	return unit.Footprint{Pose: unit.Pose{At: unit.Point{X: (low.X + high.X) / 2, Y: (low.Y + high.Y) / 2}}, Width: high.X - low.X + unit.Inch, Depth: high.Y - low.Y + unit.Inch}
}

// facingNearest returns the same rectangle, with the side that is nearest a direction as its front.
func facingNearest(f unit.Footprint, way unit.Angle) unit.Footprint {
	quarters := (way - f.Pose.Facing + 45).Normal() / 90
	if f.Pose = f.Pose.Turned(90 * quarters); quarters%2 == 1 {
		f.Width, f.Depth = f.Depth, f.Width
	}
	return f
}

// threatTo returns the middle of where the scenario puts a side's enemy.
func (f *field) threatTo(side unit.Side) unit.Point {
	if z := f.Zones[side.Enemy()-1]; z.given() {
		return bounds(f.groundOf(z.Feature())).Pose.At
	}
	var ground []unit.Footprint
	for i := range f.Units {
		if u := &f.Units[i]; u.Side != side && u.InPlay() {
			ground = append(ground, u.Footprint())
		}
	}
	if size := f.Table.Size(); ground == nil {
		return unit.Point{X: size.X / 2, Y: size.Y / 2}
	}
	return bounds(ground).Pose.At
}

// inLine returns the unit's place when the troops that deploy stand side by side along
// the zone's front, in as many lines as they need. A leader's is behind his own.
func (p placing) inLine() unit.Point {
	army, hexed := p.b.army(p.u.Side), p.b.field.Table.Hexed()
	if p.u.Arm == unit.Leader {
		own := slices.DeleteFunc(slices.Clone(army), func(u unit.Unit) bool { return !u.Troops() || u.Group != p.u.Group })
		behind := p.area.Pose.Global(unit.Point{Y: p.area.Depth / 2})
		if len(own) > 0 {
			behind = own[len(own)/2].Pose.At
		}
		return behind.Toward(p.area.Pose.Facing.Opposite(), 2*unit.Inch)
	}
	var front, width, depth, before, abreast, place unit.Length
	reached := false
	for i := range army {
		u, own := &army[i], army[i].Footprint()
		if hexed {
			own.Width, own.Depth = unit.Inch, unit.Inch
		}
		if u.Arm == unit.Leader || p.b.field.Units[u.ID-1].Away != unit.Undeployed {
			continue
		}
		if abreast > 0 && width+own.Width > p.area.Width {
			if reached {
				break
			}
			front, width, depth, abreast = front+depth, 0, 0, 0
		}
		if u.ID == p.u.ID {
			reached, before, place = true, width+own.Width/2, abreast
		}
		width, depth, abreast = width+own.Width, max(depth, own.Depth), abreast+1
	}
	gap := min(max(p.area.Width-width, 0)/abreast, unit.Inch*3/4)
	return p.area.Pose.Global(unit.Point{X: before + place*gap - (width+(abreast-1)*gap)/2, Y: p.area.Depth/2 - front - min(p.u.Footprint().Depth, depth)/2})
}
