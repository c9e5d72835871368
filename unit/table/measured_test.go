package table_test

import (
	"math"
	"math/cmplx"
	"testing"

	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

func floatCorners(f unit.Footprint) (corners [4]complex128) {
	turn := cmplx.Rect(1, -float64(f.Pose.Facing)*math.Pi/180)
	w, d := float64(f.Width)/2, float64(f.Depth)/2
	for i, c := range []complex128{complex(-w, d), complex(w, d), complex(w, -d), complex(-w, -d)} {
		corners[i] = complex(float64(f.Pose.At.X), float64(f.Pose.At.Y)) + c*turn
	}
	return corners
}

// floatRange measures from every corner to every edge, unless no edge has the
// other shape wholly outside it.
func floatRange(f, g unit.Footprint) float64 {
	a, b := floatCorners(f), floatCorners(g)
	least, apart := math.Inf(1), false
	for _, pair := range [][2][4]complex128{{a, b}, {b, a}} {
		for i, p := range pair[0] {
			edge, outside := pair[0][(i+1)%4]-p, true
			for _, c := range pair[1] {
				z := (c - p) / edge
				outside = outside && imag(z) > 0
				least = min(least, cmplx.Abs(c-p-edge*complex(max(0, min(1, real(z))), 0)))
			}
			apart = apart || outside
		}
	}
	if !apart {
		return 0
	}
	return least
}

func TestRangeProperties(t *testing.T) {
	open := field(t)
	rapid.Check(t, func(t *rapid.T) {
		a, b := drawFootprint(t), drawFootprint(t)
		got := open.Range(a, b)
		if want := floatRange(a, b); math.Abs(float64(got)-want) > 4 {
			t.Fatalf("range %d, want about %.1f", got, want)
		}
		x, y := drawLength(t, "east", -9*inch, 9*inch), drawLength(t, "north", -9*inch, 9*inch)
		turned := func(f unit.Footprint) unit.Footprint {
			f.Pose = unit.Pose{At: unit.Point{X: f.Pose.At.Y, Y: 100*inch - f.Pose.At.X}, Facing: (f.Pose.Facing + 90) % 360}
			return f
		}
		back, moved, quartered := open.Range(b, a), open.Range(shifted(a, x, y), shifted(b, x, y)), open.Range(turned(a), turned(b))
		if back != got || moved != got || quartered != got {
			t.Fatalf("range %d, but %d back, %d moved and %d turned", got, back, moved, quartered)
		}
		if open.Contact(a, b) != open.Contact(b, a) {
			t.Fatal("contact differs with the order")
		}
	})
}

func TestRangeAndContact(t *testing.T) {
	open, a := field(t), block(50, 50, 0, 4, 2)
	ahead := block(50, 52, 180, 4, 2)
	for _, c := range []struct {
		name    string
		b       unit.Footprint
		want    unit.Length
		contact unit.Contact
	}{
		{"corner to corner", block(57, 56, 0, 4, 2), 5 * inch, unit.Apart},
		{"end on", block(50, 60, 90, 4, 2), 7 * inch, unit.Apart},
		{"flush", ahead, 0, unit.Touching},
		{"half a millimetre", shifted(ahead, 0, 50), 50, unit.Touching},
		{"a hair more", shifted(ahead, 0, 51), 51, unit.Apart},
		{"near on both axes", shifted(ahead, 4*inch+48, 36), 60, unit.Apart},
		{"within the tolerance", shifted(ahead, 0, -unit.Tolerance), 0, unit.Touching},
		{"past the tolerance", shifted(ahead, 0, -unit.Tolerance-1), 0, unit.Overlapping},
		{"crossed, with no corner inside", block(50, 50, 10, 1, 20), 0, unit.Overlapping},
	} {
		expect(t, c.name, open.Range(a, c.b), c.want)
		expect(t, c.name, open.Contact(a, c.b), c.contact)
	}
}

func TestAspect(t *testing.T) {
	open, f := field(t), block(50, 50, 0, 4, 2)
	// Ten inches past the front edge, the arc is 17.32 inches outside the corner.
	dot := func(x, y unit.Length) unit.Footprint { return shifted(block(50, 50, 0, 0, 0), x, y) }
	for _, c := range []struct {
		name  string
		other unit.Footprint
		want  unit.Aspect
	}{
		{"just inside the right line", dot(1931*inch/100, 11*inch), unit.Front},
		{"just outside the right line", dot(1933*inch/100, 11*inch), unit.Flank},
		{"just inside the left line", dot(-1931*inch/100, 11*inch), unit.Front},
		{"just inside the rear", dot(1931*inch/100, -11*inch), unit.Rear},
		{"just outside the rear", dot(-1933*inch/100, -11*inch), unit.Flank},
		{"level with the front edge", block(53, 51, 270, 8, 2), unit.Flank},
		{"one corner in the arc", block(60, 53, 0, 12, 2), unit.Front},
		{"a long line right across the front", block(60, 53, 180, 40, 2), unit.Front},
		{"a long line right across the rear", block(40, 47, 0, 40, 2), unit.Rear},
		{"a long line that stops short of the arc", block(78, 53, 180, 40, 2), unit.Flank},
	} {
		for facing := unit.Angle(0); facing < 360; facing += 90 {
			f.Pose.Facing = facing
			other := c.other
			other.Pose = unit.Pose{At: f.Pose.Global(other.Pose.At.Sub(f.Pose.At)), Facing: (other.Pose.Facing + facing) % 360}
			expect(t, c.name, open.Aspect(f, other), c.want)
		}
	}
}

func TestOutline(t *testing.T) {
	o := field(t).Outline(block(50, 50, 90, 4, 2), block(60, 47, 270, 4, 2))
	expect(t, "span", o.Span(), unit.Lane{Left: inch, Right: 5 * inch})
	near, _ := o.Ahead(unit.Lane{Left: 0, Right: 2 * inch})
	expect(t, "distance", near, 8*inch)
	expect(t, "solid", o.Solid, true)
}

func TestSight(t *testing.T) {
	f, target, between := block(50, 40, 0, 8, 2), block(50, 60, 180, 8, 2), block(50, 50, 0, 2, 2)
	whole, left := unit.Lane{Left: -4 * inch, Right: 4 * inch}, unit.Lane{Left: -4 * inch, Right: -3 * inch}
	for _, c := range []struct {
		name string
		kind table.Terrain
		area unit.Footprint
		want bool
	}{
		{"woods between", table.Woods, between, false},
		{"a hill between", table.Hill, between, false},
		{"a wall between", table.Wall, between, true},
		{"woods to one side", table.Woods, block(52, 50, 0, 2, 2), true},
		{"woods round the target", table.Woods, block(50, 60, 0, 12, 8), true},
		{"woods round the viewer", table.Woods, block(50, 40, 0, 12, 8), true},
	} {
		expect(t, c.name, field(t, feature(c.kind, c.area)).Sees(f, whole, target, nil), c.want)
	}
	open := field(t)
	expect(t, "a unit between", open.Sees(f, whole, target, blockers(between)), false)
	expect(t, "a file that looks past it", open.Sees(f, left, target, blockers(between)), true)
	expect(t, "a unit behind the target", open.Sees(f, whole, target, blockers(block(50, 62, 0, 8, 2))), true)
}

func TestCover(t *testing.T) {
	walled := field(t, feature(table.Wall, block(50, 50, 0, 10, 2)), feature(table.Woods, block(20, 20, 0, 10, 10)))
	north, south, behind := block(50, 70, 180, 4, 2), block(50, 30, 0, 4, 2), block(50, 47, 0, 4, 2)
	expect(t, "an inch behind a wall", walled.Cover(behind, north), unit.HardCover|unit.Obstacle)
	expect(t, "farther back", walled.Cover(shifted(behind, 0, -1), north), 0)
	expect(t, "shot from the same side", walled.Cover(behind, south), 0)
	expect(t, "centre in woods", walled.Cover(block(24, 20, 0, 4, 2), north), unit.PartialCover)
	expect(t, "one end in woods", walled.Cover(block(26, 20, 0, 4, 2), north), 0)
}

func TestGroundAndEdges(t *testing.T) {
	planned := feature(table.Earthwork, block(20, 20, 0, 4, 4))
	planned.Build = 1
	ground := field(t, feature(table.Marsh, block(50, 50, 0, 4, 4)), feature(table.Hill, block(54, 50, 0, 4, 4)), planned).Ground
	expect(t, "on two features", ground(block(52, 50, 0, 4, 2)), unit.Rough|unit.Screen)
	expect(t, "touching one", ground(block(50, 47, 0, 4, 2)), 0)
	expect(t, "on one not yet built", ground(block(20, 20, 0, 4, 2)), 0)
	expect(t, "flush in a corner", ground(block(2, 99, 0, 4, 2)), 0)
	expect(t, "over the west edge", ground(shifted(block(2, 99, 0, 4, 2), -unit.Tolerance-1, 0)), unit.OffTable)
	expect(t, "turned over the north edge", ground(block(50, 99, 10, 4, 2)), unit.OffTable)
	expect(t, "far away", ground(unit.Footprint{Pose: unit.Pose{At: unit.Point{X: math.MaxInt64}}}), unit.OffTable)
}
