package table_test

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

func TestSlideStops(t *testing.T) {
	pond := field(t, feature(table.Water, block(60, 50, 0, 2, 2)))
	m := unit.Movement{From: block(50, 50, 0, 4, 2), Pace: unit.Anywhere(60 * inch), Blockers: blockers(block(50, 60, 180, 4, 2))}
	check := func(direction unit.Angle, x, y int, length unit.Length, stop unit.Stop) {
		t.Helper()
		want := unit.Route{To: unit.Pose{At: unit.Inches(x, y)}, Length: length * inch, Stop: stop}
		if diff := cmp.Diff(want, pond.Slide(m, direction)); diff != "" {
			t.Errorf("towards %d (-want +got):\n%s", direction, diff)
		}
	}
	check(unit.North, 50, 58, 8, unit.Blocked)
	check(unit.East, 57, 50, 7, unit.Blocked)
	check(unit.South, 50, 1, 49, unit.Edge)
	m.From, m.Pace = block(50, 58, 0, 4, 2), unit.Anywhere(5*inch)
	check(unit.North, 50, 58, 0, unit.Blocked)
	check(unit.West, 45, 58, 5, unit.Spent)
	check(unit.South, 50, 53, 5, unit.Spent)
}

func TestRoughGround(t *testing.T) {
	whole, byStep := unit.Pace{Open: 12 * inch, Rough: 6 * inch}, unit.Pace{Open: 12 * inch, Rough: 6 * inch, ByStep: true}
	// The unit is an inch deep, so it is in a strip of marsh from when its front
	// has gone near inches until an inch more than the strip's depth after that.
	strip := func(near, depth unit.Length) table.Feature {
		return feature(table.Marsh, shifted(block(50, 50, 0, 20, depth), 0, near*inch+(depth+1)*inch/2))
	}
	for _, c := range []struct {
		name          string
		pace          unit.Pace
		terrain       []table.Feature
		length, rough unit.Length
	}{
		{"out of reach", whole, []table.Feature{strip(13, 1)}, 12, 0},
		{"touched early", whole, []table.Feature{strip(1, 1)}, 6, 2},
		{"too far to enter", whole, []table.Feature{strip(8, 1)}, 8, 0},
		{"closed to the unit", unit.Pace{Open: 12 * inch, ByStep: true}, []table.Feature{strip(3, 1)}, 3, 0},
		{"by step, ending inside", byStep, []table.Feature{strip(4, 20)}, 8, 4},
		{"by step, right across", byStep, []table.Feature{strip(1, 1)}, 10, 2},
		{"by step, with open ground between", byStep, []table.Feature{strip(5, 1), strip(0, 1)}, 8, 4},
		{"by step, one strip on another", byStep, []table.Feature{strip(1, 2), strip(2, 1), strip(3, 1)}, 8, 4},
	} {
		route := field(t, c.terrain...).Slide(unit.Movement{From: block(50, 50, 0, 4, 1), Pace: c.pace}, unit.North)
		expectNear(t, c.name+": length", route.Length, c.length*inch)
		expectNear(t, c.name+": rough", route.Rough, c.rough*inch)
	}
}

func TestRoute(t *testing.T) {
	marshy := field(t, feature(table.Marsh, block(44, 50, 0, 2, 2)))
	m := unit.Movement{From: block(50, 50, 0, 2, 2), Pace: unit.Pace{Open: 10 * inch, Rough: 5 * inch}, Blockers: blockers(block(50, 55, 0, 2, 2))}
	for _, c := range []struct {
		name string
		x, y int
		want bool
	}{
		{"the whole pace", 56, 42, true},
		{"too far", 57, 42, false},
		{"up to a unit", 50, 53, true},
		{"into it", 50, 54, false},
		{"through it", 50, 59, false},
		{"into marsh", 45, 50, true},
		{"too far into marsh", 44, 50, false},
	} {
		_, ok := marshy.Route(m, unit.Pose{At: unit.Inches(c.x, c.y)})
		expect(t, c.name, ok, c.want)
	}
}

func TestTrace(t *testing.T) {
	m := unit.Movement{From: block(50, 50, 0, 2, 2), Pace: unit.Anywhere(5 * inch / 2), Trace: true}
	step := func(l unit.Length) unit.Route { return unit.Route{To: shifted(m.From, l, 0).Pose, Length: l} }
	if diff := cmp.Diff([]unit.Route{step(inch), step(2 * inch), step(5 * inch / 2)}, field(t).Slide(m, unit.East).Via); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestWheel(t *testing.T) {
	// Wheeling 60 degrees, the outer front corner goes as far as the front is wide.
	from := unit.Footprint{Pose: unit.Pose{At: unit.Inches(50, 50)}, Width: 6 * inch, Depth: 2}
	m := unit.Movement{From: from, Pace: unit.Pace{Open: 6 * inch, Rough: 3 * inch}, Wheel: true}
	route, ok := field(t).Route(m, from.Wheel(60))
	expect(t, "within the pace", ok, true)
	expectNear(t, "length", route.Length, 6*inch)

	swept := block(49, 52, 0, 1, 1)
	allowed := func(on unit.Table, by unit.Angle) bool {
		_, ok := on.Route(m, m.From.Wheel(by))
		return ok
	}
	expect(t, "past the pace", allowed(field(t), 61), false)
	expect(t, "over marsh", allowed(field(t, feature(table.Marsh, swept)), 60), false)
	expect(t, "over water", allowed(field(t, feature(table.Water, swept)), 60), false)
	m.Blockers = blockers(swept)
	expect(t, "through a unit", allowed(field(t), 60), false)
	expect(t, "short of it", allowed(field(t), 10), true)
	m.From.Pose.At = unit.Inches(50, 97)
	expect(t, "off the table", allowed(field(t), 60), false)
}

func TestSlidingAlongAnEdgeNeverCreepsIn(t *testing.T) {
	open := field(t)
	for facing := range unit.Angle(90) {
		wall := block(50, 50, facing, 60, 2)
		m := unit.Movement{From: block(50, 50, facing, 2, 2), Pace: unit.Anywhere(inch / 2), Blockers: blockers(wall)}
		m.From.Pose.At = wall.Pose.Global(unit.Inches(-20, 2))
		start := m.From.Pose.At
		for i := range 60 {
			m.From.Pose = open.Slide(m, facing+90).To
			if open.Contact(m.From, wall) == unit.Overlapping {
				t.Fatalf("facing %d: overlapping after %d slides", facing, i+1)
			}
		}
		if gone := start.Distance(m.From.Pose.At); gone < 29*inch {
			t.Errorf("facing %d: went %v, want about 30 inches", facing, gone)
		}
	}
}

func TestTinyRoutesNeverCreepIn(t *testing.T) {
	pond := field(t, feature(table.Water, block(3, 1, 0, 2, 2)))
	for _, step := range []unit.Point{{X: 4}, {Y: 4}, {X: -4}} {
		m := unit.Movement{From: block(1, 1, 0, 2, 2), Pace: unit.Anywhere(inch), Blockers: blockers(block(1, 3, 0, 2, 2))}
		for range 10 {
			if route, ok := pond.Route(m, unit.Pose{At: m.From.Pose.At.Add(step)}); ok {
				m.From.Pose = route.To
			}
		}
		expect(t, "ground", pond.Ground(m.From), 0)
		expect(t, "contact", pond.Contact(m.From, m.Blockers[0].Footprint), unit.Touching)
	}
}

// A unit is jostled about a small, crowded table, mostly along or nearly along
// the edges of whatever it has run into.
func TestSlidesInACrowd(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	length := func(low, high unit.Length) unit.Length { return low + unit.Length(random.Int64N(int64(high-low))) }
	anywhere := func() unit.Footprint {
		pose := unit.Pose{At: unit.Point{X: length(0, 16*inch), Y: length(0, 16*inch)}, Facing: unit.Angle(random.IntN(360))}
		return unit.Footprint{Pose: pose, Width: length(inch, 7*inch), Depth: length(inch/4, 2*inch)}
	}
	for range 300 {
		things := []unit.Footprint{anywhere(), anywhere(), anywhere(), anywhere(), anywhere(), {}}
		crowd := build(t, table.Layout{Width: 16 * inch, Depth: 16 * inch, Terrain: []table.Feature{
			feature(table.Water, things[2]), feature(table.Marsh, things[3]), feature(table.Fence, things[4]),
		}})
		fits := func(f unit.Footprint) bool {
			return !crowd.Ground(f).Has(unit.OffTable|unit.Impassable) &&
				crowd.Contact(f, things[0]) != unit.Overlapping && crowd.Contact(f, things[1]) != unit.Overlapping
		}
		m := unit.Movement{From: anywhere(), Blockers: blockers(things[:2]...)}
		for !fits(m.From) {
			m.From = anywhere()
		}
		for range 100 {
			open := length(1, []unit.Length{20, 200, 12 * inch, 12 * inch}[random.IntN(4)])
			m.Pace = unit.Pace{Open: open, Rough: open / length(1, 5), ByStep: random.IntN(2) == 0}
			direction := things[random.IntN(6)].Pose.Facing + unit.Angle(90*random.IntN(4)+random.IntN(3)-1)
			route, end := crowd.Slide(m, direction), m.From
			end.Pose = route.To
			if !fits(end) || !m.Pace.Allows(route) {
				t.Fatalf("%+v towards %d: ends badly: %+v", m, direction, route)
			}
			if _, ok := crowd.Route(m, route.To); !ok {
				t.Fatalf("%+v towards %d: Route refuses the end of %+v", m, direction, route)
			}
			for l := inch / 2; l < route.Length; l += inch / 2 {
				core := m.From
				core.Width, core.Depth = core.Width-8, core.Depth-8
				if core.Pose.At = core.Pose.At.Toward(direction, l); !fits(core) {
					t.Fatalf("%+v towards %d: passes through something after %v", m, direction, l)
				}
			}
			m.From = end
		}
	}
}
