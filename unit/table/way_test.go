package table_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// riverTable is 40 inches square, with water across y 15-17 except from x 24 for so many inches.
func riverTable(t testing.TB, hexed bool, gap int) unit.Table {
	t.Helper()
	bank := func(from, to int) table.Feature {
		return table.Feature{Kind: table.Water, At: unit.Point{X: unit.Length(from+to) * unit.Inch / 2, Y: 16 * unit.Inch}, Width: unit.Length(to-from) * unit.Inch, Depth: 2 * unit.Inch}
	}
	l := table.Layout{Width: 40 * unit.Inch, Depth: 40 * unit.Inch, Terrain: []table.Feature{bank(0, 24), bank(24+gap, 41)}}
	if hexed {
		l.Width, l.Depth, l.Columns, l.Rows = 0, 0, 46, 40
	}
	made, err := table.New(l)
	if err != nil {
		t.Fatal(err)
	}
	return made
}

func marching(at unit.Point, width int) unit.Movement {
	return unit.Movement{From: unit.Footprint{Pose: unit.Pose{At: at}, Width: unit.Length(width) * unit.Inch, Depth: unit.Inch}, Pace: unit.Anywhere(6 * unit.Inch)}
}

func TestAWayGoesThroughAGapThatTheUnitFits(t *testing.T) {
	for _, c := range []struct {
		name            string
		hexed           bool
		gap, width, toY int
		found, straight bool
	}{
		{"on the same bank", false, 12, 6, 10, true, true},
		{"by a wide gap", false, 12, 6, 34, true, false},
		{"a column by a narrow one", false, 4, 2, 34, true, false},
		{"a line cannot", false, 4, 6, 34, false, false},
		{"no gap", false, 0, 1, 34, false, false},
		{"on hexes width is nothing", true, 2, 6, 34, true, false},
		{"no gap on hexes", true, 0, 1, 34, false, false},
	} {
		way := table.FindWay(riverTable(t, c.hexed, c.gap), marching(unit.Inches(10, 5), c.width), unit.Inches(10, c.toY))
		if way.Found != c.found || way.Straight != c.straight {
			t.Errorf("%s: found %t, straight %t", c.name, way.Found, way.Straight)
		}
		// The tightest string round the water's end, at (24, 15) and (24, 17), is 17.2 + 2 + 22 inches.
		if c.found && !c.straight && (way.Length < 40*unit.Inch || way.Length > 70*unit.Inch) {
			t.Errorf("%s: it is %v long", c.name, way.Length)
		}
	}
}

func TestAGapIsTooNarrowForTwoAbreast(t *testing.T) {
	// The water's ends are at x 24 and 24 + the gap, from y 15 to 17.
	gap := func(width int, facing unit.Angle) unit.Footprint {
		at := unit.Point{X: unit.Length(48+width) * unit.Inch / 2, Y: 16 * unit.Inch}
		return unit.Footprint{Pose: unit.Pose{At: at, Facing: facing}, Width: unit.Length(width) * unit.Inch, Depth: 2 * unit.Inch}
	}
	for name, c := range map[string]struct {
		hexed      bool
		gap, width int
		from, to   unit.Point
		want       unit.Footprint
	}{
		"going north":               {gap: 4, width: 2, from: unit.Inches(10, 5), to: unit.Inches(10, 34), want: gap(4, 0)},
		"going south":               {gap: 4, width: 2, from: unit.Inches(10, 34), to: unit.Inches(10, 5), want: gap(4, 180)},
		"straight through":          {gap: 4, width: 2, from: unit.Inches(26, 5), to: unit.Inches(26, 34), want: gap(4, 0)},
		"two fronts and two inches": {gap: 6, width: 2, from: unit.Inches(10, 5), to: unit.Inches(10, 34), want: gap(6, 0)},
		"wider than that":           {gap: 7, width: 2, from: unit.Inches(10, 5), to: unit.Inches(10, 34)},
		"along the bank":            {gap: 4, width: 2, from: unit.Inches(10, 13), to: unit.Inches(36, 13)},
		"no way":                    {gap: 4, width: 6, from: unit.Inches(10, 5), to: unit.Inches(10, 34)},
		"on hexes":                  {hexed: true, gap: 2, width: 2, from: unit.Inches(10, 5), to: unit.Inches(10, 34)},
	} {
		got, ok := table.FindWay(riverTable(t, c.hexed, c.gap), marching(c.from, c.width), c.to).Gap()
		if diff := cmp.Diff(c.want, got); diff != "" || ok != (c.want.Width > 0) {
			t.Errorf("%s: found %t (-want +got):\n%s", name, ok, diff)
		}
	}
}

func TestAWayIsUnbrokenDryAndEndsAtItsGoal(t *testing.T) {
	tables := []unit.Table{riverTable(t, false, 12), riverTable(t, true, 12)}
	rapid.Check(t, func(t *rapid.T) {
		ground := rapid.SampledFrom(tables).Draw(t, "table")
		from := ground.Snap(unit.Pose{At: unit.Inches(rapid.IntRange(4, 35).Draw(t, "x"), rapid.IntRange(2, 11).Draw(t, "y"))}).At
		to := ground.Snap(unit.Pose{At: unit.Inches(rapid.IntRange(4, 35).Draw(t, "to x"), rapid.IntRange(21, 37).Draw(t, "to y"))}).At
		way, last := table.FindWay(ground, marching(from, rapid.IntRange(1, 6).Draw(t, "width")), to), from
		for at := range way.Points() {
			if ground.Ground(unit.Footprint{Pose: unit.Pose{At: at}, Width: unit.Millimetre, Depth: unit.Millimetre}).Has(unit.Impassable) || last.Distance(at) > 3*unit.Inch {
				t.Fatalf("it goes from %v to %v", last, at)
			}
			last = at
		}
		if !way.Found || last != to {
			t.Fatalf("found %t, and it ends at %v", way.Found, last)
		}
	})
}
