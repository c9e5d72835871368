package table

import (
	"fmt"

	"github.com/sandtable/sandtable/unit"
)

const (
	hexPitch  unit.Length = 2200 // from one column to the next: an inch times cos 30°
	hexRadius unit.Length = 1467 // from a centre to a corner
)

// A Hex is a column and a row, each counted from 0 in the south-west.
type Hex struct {
	Column int `json:"column"`
	Row    int `json:"row"`
}

// Centre returns the point at the middle of the hex.
func (h Hex) Centre() unit.Point {
	return unit.Point{
		X: hexRadius + unit.Length(h.Column)*hexPitch,
		Y: (2*unit.Length(h.Row) + unit.Length(h.Column&1) + 1) * unit.Inch / 2,
	}
}

// HexAt returns the hex that holds a point.
func HexAt(p unit.Point) Hex {
	// The centre of a hex, where every unit stands, needs no rounding.
	column, halves := uint64(p.X-hexRadius)/uint64(hexPitch), uint64(p.Y)/uint64(unit.Inch/2)
	if h := (Hex{int(uint16(column)), int(uint16((halves - 1) / 2))}); h.Centre() == p {
		return h
	}
	return nearestHex(p)
}

func nearestHex(p unit.Point) Hex {
	inColumn := func(column int) Hex {
		return Hex{column, floorDiv(p.Y-unit.Length(column&1)*unit.Inch/2, unit.Inch)}
	}
	west := inColumn(floorDiv(p.X-hexRadius, hexPitch))
	east := inColumn(west.Column + 1)
	if w, e := p.Sub(west.Centre()), p.Sub(east.Centre()); dot(e, e) < dot(w, w) {
		return east
	}
	return west
}

// Distance returns the number of steps from h to other.
func (h Hex) Distance(other Hex) int { return other.axial().sub(h.axial()).length() }

// String returns the hex as in "hex 3,7".
func (h Hex) String() string { return fmt.Sprintf("hex %d,%d", h.Column, h.Row) }

func (h Hex) within(columns, rows int) bool {
	return uint(h.Column) < uint(columns) && uint(h.Row) < uint(rows)
}

func floorDiv(n, d unit.Length) int {
	if n < 0 {
		n -= d - 1
	}
	return int(n / d)
}

// An axial is a hex in coordinates that add like vectors: q runs north-east and
// r north.
type axial struct{ q, r int }

// sides are the steps to the six neighbours, clockwise from north.
var sides = [6]axial{{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}}

func (h Hex) axial() axial            { return axial{h.Column, h.Row - h.Column>>1} }
func (a axial) hex() Hex              { return Hex{a.q, a.r + a.q>>1} }
func (a axial) add(b axial) axial     { return axial{a.q + b.q, a.r + b.r} }
func (a axial) sub(b axial) axial     { return axial{a.q - b.q, a.r - b.r} }
func (a axial) length() int           { return max(abs(a.q), abs(a.r), abs(a.q+a.r)) }
func axialOf(f *unit.Footprint) axial { return HexAt(f.Pose.At).axial() }

// sideOf returns the side of a hex that is nearest to a facing.
func sideOf(facing unit.Angle) int { return int((facing + 30).Normal() / 60) }

// along returns the i-th of the hexes on the line from a to b. Where the line
// runs between two hexes, lean (1 or -1) picks which. Leaning is towards a fixed
// point of the compass, so the line is the same from either end.
func along(a, b axial, i, lean int) axial {
	d := b.sub(a)
	steps := d.length()
	// part returns as much of a distance as is gone in i steps, with a half going by a lean.
	part := func(distance, lean int) int {
		return int(uint32(2*(distance+steps)*i+steps+(lean-1)/2)/uint32(2*steps)) - i
	}
	switch steps {
	case abs(d.q):
		return a.add(axial{i * signum(d.q), part(d.r, lean)})
	case abs(d.r):
		return a.add(axial{part(d.q, lean), i * signum(d.r)})
	}
	q := part(d.q, -lean)
	return a.add(axial{q, i*signum(d.q+d.r) - q})
}

func signum(n int) int { return max(-1, min(n, 1)) }
