package table

import "github.com/sandtable/sandtable/unit"

// hexes is the table that is ruled in hexes.
type hexes struct {
	columns, rows int
	ground        []unit.Ground
}

func newHexes(l Layout) *hexes {
	t := &hexes{l.Columns, l.Rows, make([]unit.Ground, l.Columns*l.Rows)}
	for _, f := range l.Terrain {
		for _, h := range l.Covered(f) {
			t.ground[h.Row*t.columns+h.Column] |= f.Effect()
		}
	}
	return t
}

// Covered returns the hexes of the table that a feature covers.
func (l Layout) Covered(f Feature) []Hex {
	if len(f.Hexes) > 0 {
		return append([]Hex(nil), f.Hexes...)
	}
	var covered []Hex
	area := f.rectangle()
	if area.Pose.Facing%90 != 0 {
		area = grown(area, hair)
	}
	low, high := l.around(f)
	for column := low.Column; column <= high.Column; column++ {
		for row := low.Row; row <= high.Row; row++ {
			if h := (Hex{column, row}); holds(area, h.Centre()) {
				covered = append(covered, h)
			}
		}
	}
	return covered
}

// around returns the corners of a block of the table's hexes that holds a rectangle.
func (l Layout) around(f Feature) (low, high Hex) {
	var reach unit.Point
	for _, c := range f.rectangle().Corners() {
		reach = unit.Point{X: max(reach.X, c.X-f.At.X+unit.Inch), Y: max(reach.Y, c.Y-f.At.Y+unit.Inch)}
	}
	low, high = HexAt(f.At.Sub(reach)), HexAt(f.At.Add(reach))
	return Hex{max(low.Column, 0), max(low.Row, 0)}, Hex{min(high.Column, l.Columns-1), min(high.Row, l.Rows-1)}
}

func (t *hexes) at(a axial) unit.Ground {
	h := a.hex()
	if !h.within(t.columns, t.rows) {
		return unit.OffTable
	}
	return t.ground[h.Row*t.columns+h.Column]
}

func (*hexes) Snap(p unit.Pose) unit.Pose {
	return unit.Pose{At: HexAt(p.At).Centre(), Facing: unit.Angle(60 * sideOf(p.Facing))}
}

func (*hexes) Range(a, b unit.Footprint) unit.Length {
	return unit.Length(axialOf(a).sub(axialOf(b)).length()) * unit.Inch
}

func (t *hexes) Contact(a, b unit.Footprint) unit.Contact {
	switch t.Range(a, b) {
	case 0:
		return unit.Overlapping
	case unit.Inch:
		return unit.Touching
	}
	return unit.Apart
}

// Aspect gives the hexes on the lines that bound the front arc to the front,
// and those that bound the rear arc to the flanks (H16).
func (*hexes) Aspect(f, other unit.Footprint) unit.Aspect {
	d := axialOf(other).sub(axialOf(f))
	for range sideOf(f.Pose.Facing) {
		d = axial{-d.r, d.q + d.r} // one side anticlockwise
	}
	switch {
	case d.r >= 0 && d.q+d.r >= 0:
		return unit.Front
	case d.r < 0 && d.q+d.r < 0:
		return unit.Rear
	}
	return unit.Flank
}

func (t *hexes) Outline(f, other unit.Footprint) unit.Outline {
	near := t.Range(f, other)
	if t.Aspect(f, other) != unit.Front {
		near = -near - other.Depth
	}
	other.Pose = unit.Pose{At: unit.Point{Y: near + other.Depth/2}}
	return unit.Outline{Corners: other.Corners()}
}

// Sees is blocked by units and screens in the hexes between (H16). A line that
// runs along the edges of hexes is open if either side of it is.
func (t *hexes) Sees(f unit.Footprint, _ unit.Lane, target unit.Footprint, blockers []unit.Blocker) bool {
	from, to := axialOf(f), axialOf(target)
	if t.at(from).Has(unit.OffTable) || t.at(to).Has(unit.OffTable) {
		return false
	}
	open := func(lean int) bool {
		for i := 1; i < to.sub(from).length(); i++ {
			if a := along(from, to, i, lean); t.at(a).Has(unit.Screen) || occupied(a, blockers) {
				return false
			}
		}
		return true
	}
	return open(1) || open(-1)
}

func occupied(a axial, blockers []unit.Blocker) bool {
	centre := a.hex().Centre()
	for i := range blockers {
		if at := blockers[i].Footprint.Pose.At; within(at, centre, hexRadius) && HexAt(at).axial() == a {
			return true
		}
	}
	return false
}

// within is a quick test that two points may be no more than l apart.
func within(p, q unit.Point, l unit.Length) bool { return abs(p.X-q.X) <= l && abs(p.Y-q.Y) <= l }

func (t *hexes) Ground(f unit.Footprint) unit.Ground { return t.at(axialOf(f)) }

func (t *hexes) Cover(f, _ unit.Footprint) unit.Ground { return t.Ground(f) & sheltering }
