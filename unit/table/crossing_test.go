package table_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

func TestABridgeOpensTheWaterUnderItAndNoOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bridge := block(50, 50, unit.Angle(rapid.IntRange(-40, 40).Draw(t, "slant")), 4, 12)
		river := table.Feature{Kind: table.Water, Width: 2 * inch, Path: []unit.Point{unit.Inches(0, rapid.IntRange(45, 55).Draw(t, "west")), unit.Inches(50, 50), unit.Inches(100, 52)}}
		kind := rapid.SampledFrom([]table.Terrain{table.Bridge, table.Ford}).Draw(t, "kind")
		ground := field(t, feature(kind, bridge), river)
		aside, width := drawLength(t, "aside", -12, 12)*inch/4, drawLength(t, "width", 1, 5)*inch
		from := unit.Footprint{Pose: unit.Pose{At: bridge.Pose.Global(unit.Point{X: aside, Y: -12 * inch}), Facing: bridge.Pose.Facing}, Width: width, Depth: inch}
		route := ground.Slide(unit.Movement{From: from, Pace: unit.Anywhere(24 * inch)}, from.Pose.Facing)
		fits := max(aside, -aside)+width/2 <= 2*inch
		if from.Pose = route.To; (route.Length == 24*inch) != fits || fits && (route.Rough > 0) != (kind == table.Ford) || ground.Ground(from).Has(unit.Impassable) {
			t.Fatalf("it went %v, of which %v was rough", route.Length, route.Rough)
		}
	})
}

func TestARiverOnHexesHasNoGapButItsCrossings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		row := func() int { return rapid.IntRange(3, 8).Draw(t, "row") }
		bend := hex(rapid.IntRange(2, 9).Draw(t, "bend"), row()).Centre()
		river := table.Feature{Kind: table.Water, Width: inch / 10, Path: []unit.Point{hex(0, row()).Centre(), bend, hex(11, row()).Centre()}}
		crosses := func(terrain ...table.Feature) bool {
			_, ok := board(t, terrain...).Route(unit.Movement{From: on(hex(5, 0), 0), Pace: unit.Anywhere(60 * inch)}, on(hex(5, 11), 0).Pose)
			return ok
		}
		if crosses(river) || !crosses(table.Feature{Kind: table.Bridge, At: bend, Width: 3 * inch, Depth: 5 * inch}, river) {
			t.Fatal("it was crossed without the bridge, or not with it")
		}
	})
}

func TestARoadCancelsRoughGroundForAUnitThatKeepsToIt(t *testing.T) {
	road := table.Feature{Kind: table.Road, Width: 2 * inch, Path: []unit.Point{unit.Inches(50, 0), unit.Inches(50, 52), unit.Inches(90, 52)}}
	// A stretch runs on a millimetre past its bend, so that no seam opens there.
	wooded := field(t, feature(table.Woods, block(50, 50, 0, 30, 30)), road)
	for name, c := range map[string]struct {
		from  unit.Footprint
		rough unit.Length
	}{"a column": {block(50, 40, 0, 2, 4), 0}, "a line": {block(50, 40, 0, 3, 1), 8 * inch}, "beside it": {block(52, 40, 0, 2, 4), 8 * inch}, "past the bend": {block(50, 48, 0, 2, 4), 3*inch - unit.Millimetre}} {
		expectNear(t, name, wooded.Slide(unit.Movement{From: c.from, Pace: unit.Anywhere(8 * inch)}, unit.North).Rough, c.rough)
	}
	hexed := board(t, hexesOf(table.Woods, hex(5, 5), hex(5, 6)), hexesOf(table.Road, hex(5, 4), hex(5, 5), hex(5, 6)))
	for from, rough := range map[table.Hex]unit.Length{hex(5, 4): 0, hex(5, 7): inch} {
		route, _ := hexed.Route(unit.Movement{From: on(from, 0), Pace: unit.Anywhere(2 * inch)}, on(hex(5, 5), 0).Pose)
		expect(t, "from "+from.String(), route.Rough, rough)
	}
}

func TestHeightSeesOverWhateverIsLower(t *testing.T) {
	hill := func(y, height int) table.Feature {
		f := feature(table.Hill, block(50, y, 0, 10, 4))
		f.Height = height
		return f
	}
	wood, a, b := feature(table.Woods, block(50, 50, 0, 10, 2)), block(50, 40, 0, 4, 1), block(50, 60, 180, 4, 1)
	for name, c := range map[string]struct {
		terrain []table.Feature
		sees    bool
	}{
		"over a wood": {[]table.Feature{hill(40, 1), wood}, true}, "no height": {[]table.Feature{hill(40, 0), wood}, false},
		"over a lower hill": {[]table.Feature{hill(40, 2), hill(50, 1), wood}, true}, "one as high": {[]table.Feature{hill(40, 1), hill(50, 1), hill(60, 1)}, false},
	} {
		ground := field(t, c.terrain...)
		expect(t, name, [2]bool{ground.Sees(a, front(a), b, nil), ground.Sees(b, front(b), a, nil)}, [2]bool{c.sees, c.sees})
	}
}
