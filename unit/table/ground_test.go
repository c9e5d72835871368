package table_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// A position is two units, some others in the way, and terrain.
type position struct {
	a, b    unit.Footprint
	others  []unit.Footprint
	terrain []table.Feature
	way     unit.Angle // for a to move in
}

// answers are what a table says of a position.
type answers struct {
	Sees, Seen, InRange bool
	Contact             unit.Contact
	Aspect              unit.Aspect
	Ground, Cover       unit.Ground
	Slide, Rough        unit.Length
}

func (p position) ask(t unit.Table) answers {
	slide := t.Slide(unit.Movement{From: p.a, Pace: unit.Pace{Open: 6 * inch, Rough: 3 * inch}, Blockers: blockers(append(p.others, p.b)...)}, p.way)
	return answers{
		t.Sees(p.a, front(p.a), p.b, blockers(p.others...)), t.Sees(p.b, front(p.b), p.a, blockers(p.others...)), t.Range(p.a, p.b) <= 8*inch,
		t.Contact(p.a, p.b), t.Aspect(p.a, p.b), t.Ground(p.a), t.Cover(p.a, p.b), slide.Length, slide.Rough,
	}
}

var nearly = cmp.Comparer(func(a, b unit.Length) bool { return max(a-b, b-a) <= 3*unit.Tolerance })

func front(f unit.Footprint) unit.Lane {
	return unit.Lane{Left: -f.Width / 2, Right: f.Width - f.Width/2}
}

var kinds = []table.Terrain{table.Woods, table.Buildings, table.Hill, table.Wall, table.Marsh, table.Water}

// drawSquared draws a position as people set one up: in half inches and right angles.
// So its edges are often flush, and its distances often just at a limit.
func drawSquared(t *rapid.T) (p position) {
	rectangle := func() unit.Footprint {
		halves := func(label string, low, high unit.Length) unit.Length {
			return drawLength(t, label, low, high) * inch / 2
		}
		return unit.Footprint{
			Pose:  unit.Pose{At: unit.Point{X: halves("x", 90, 110), Y: halves("y", 88, 112)}, Facing: 90 * unit.Angle(rapid.IntRange(0, 3).Draw(t, "facing"))},
			Width: 2 * halves("width", 1, 6), Depth: 2 * halves("depth", 1, 3),
		}
	}
	p.a, p.b, p.way = rectangle(), rectangle(), 90*unit.Angle(rapid.IntRange(0, 3).Draw(t, "way"))
	for range rapid.IntRange(0, 2).Draw(t, "others") {
		p.others = append(p.others, rectangle())
	}
	for range rapid.IntRange(1, 3).Draw(t, "features") {
		p.terrain = append(p.terrain, feature(rapid.SampledFrom(kinds).Draw(t, "kind"), rectangle()))
	}
	open := field(t)
	for _, other := range append(p.others, p.b) {
		if open.Contact(p.a, other) == unit.Overlapping || other != p.b && open.Contact(p.b, other) == unit.Overlapping {
			t.Skip("units overlap")
		}
	}
	if field(t, p.terrain...).Ground(p.a).Has(unit.Impassable) {
		t.Skip("it stands in water")
	}
	// What is flush is not a near thing. But once in thousands of positions a slanting
	// line misses a corner by so little that rounding must decide.
	as, larger, smaller := p.swollen(t, 0), p.swollen(t, 4), p.swollen(t, -4)
	if as.Sees != smaller.Sees || as.Sees != larger.Sees || as.Cover != larger.Cover {
		t.Skip("too near a thing")
	}
	return p
}

// swollen answers for the position with everything in the way a little larger.
func (p position) swollen(t *rapid.T, by unit.Length) answers {
	p.others, p.terrain = slices.Clone(p.others), slices.Clone(p.terrain)
	for i := range p.others {
		p.others[i].Width, p.others[i].Depth = p.others[i].Width+by, p.others[i].Depth+by
	}
	for i := range p.terrain {
		p.terrain[i].Width, p.terrain[i].Depth = p.terrain[i].Width+by, p.terrain[i].Depth+by
	}
	return p.ask(field(t, p.terrain...))
}

func drawOnHexes(t *rapid.T) (p position) {
	near := func() table.Hex {
		return hex(rapid.IntRange(16, 24).Draw(t, "column"), rapid.IntRange(16, 24).Draw(t, "row"))
	}
	places := rapid.SliceOfNDistinct(rapid.Custom(func(*rapid.T) table.Hex { return near() }), 2, 6, rapid.ID).Draw(t, "units")
	p.a, p.b, p.way = on(places[0], 60*unit.Angle(rapid.IntRange(0, 5).Draw(t, "facing"))), on(places[1], 0), unit.Angle(rapid.IntRange(0, 359).Draw(t, "way"))
	for _, h := range places[2:] {
		p.others = append(p.others, on(h, 0))
	}
	for range 6 {
		h := near()
		p.terrain = append(p.terrain, hexesOf(rapid.SampledFrom(kinds).Draw(t, "kind"), append(neighbours(h)[:2], h)...))
	}
	return p
}

func wideBoard(t fataler, terrain ...table.Feature) unit.Table {
	return build(t, table.Layout{Columns: 41, Rows: 41, Terrain: terrain})
}

// turned returns the position turned about a point, with each place then snapped.
func (p position) turned(about unit.Point, by unit.Angle, snap func(unit.Pose) unit.Pose) position {
	turn := func(pose unit.Pose) unit.Pose {
		return snap(unit.Pose{At: about.Add(pose.At.Sub(about).Rotate(by)), Facing: pose.Facing + by})
	}
	p.a.Pose, p.b.Pose, p.way, p.others, p.terrain = turn(p.a.Pose), turn(p.b.Pose), p.way+by, slices.Clone(p.others), table.Layout{Terrain: p.terrain}.Clone().Terrain
	for i := range p.others {
		p.others[i].Pose = turn(p.others[i].Pose)
	}
	for i := range p.terrain {
		f := &p.terrain[i]
		for j, h := range f.Hexes {
			f.Hexes[j] = table.HexAt(turn(unit.Pose{At: h.Centre()}).At)
		}
		if f.Hexes == nil {
			pose := turn(unit.Pose{At: f.At, Facing: f.Facing})
			f.At, f.Facing = pose.At, pose.Facing
		}
	}
	return p
}

// cut returns the terrain with every piece in two.
func cut(t *rapid.T, terrain []table.Feature) (halves []table.Feature) {
	for _, f := range terrain {
		one, other, pose := f, f, unit.Pose{At: f.At, Facing: f.Facing}
		split := func(l unit.Length) (some, rest unit.Length) {
			some = drawLength(t, "half inches", 1, 2*l/inch-1) * inch / 2
			return some, l - some
		}
		switch {
		case f.Hexes != nil:
			one.Hexes, other.Hexes = f.Hexes[:1], f.Hexes[1:]
		case rapid.Bool().Draw(t, "across"):
			one.Depth, other.Depth = split(f.Depth)
			one.At, other.At = pose.Global(unit.Point{Y: -other.Depth / 2}), pose.Global(unit.Point{Y: one.Depth / 2})
		default:
			one.Width, other.Width = split(f.Width)
			one.At, other.At = pose.Global(unit.Point{X: -other.Width / 2}), pose.Global(unit.Point{X: one.Width / 2})
		}
		halves = append(halves, one, other)
	}
	return halves
}

func TestGroundAnswersAlikeHoweverItIsLaidOut(t *testing.T) {
	for name, c := range map[string]struct {
		draw  func(*rapid.T) position
		table func(fataler, ...table.Feature) unit.Table
		about unit.Point
		step  int
	}{
		"measured": {drawSquared, field, unit.Inches(50, 50), 1},
		"hexes":    {drawOnHexes, wideBoard, hex(20, 20).Centre(), 60},
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			p := c.draw(t)
			want := p.ask(c.table(t, p.terrain...))
			if want.Sees != want.Seen {
				t.Fatal("sight is not mutual")
			}
			turned := p.turned(c.about, unit.Angle(c.step*rapid.IntRange(1, 360/c.step-1).Draw(t, "turn")), c.table(t).Snap)
			for how, got := range map[string]answers{
				"cut":            p.ask(c.table(t, cut(t, p.terrain)...)),
				"turned":         turned.ask(c.table(t, turned.terrain...)),
				"turned and cut": turned.ask(c.table(t, cut(t, turned.terrain)...)),
			} {
				if diff := cmp.Diff(want, got, nearly); diff != "" {
					t.Fatalf("%s: %s\n%+v", how, diff, p)
				}
			}
		}))
	}
}

func TestSightIsMutualAtAnyAngle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := position{a: drawFootprint(t), b: drawFootprint(t), others: []unit.Footprint{drawFootprint(t)}}
		if got := p.ask(field(t, feature(table.Woods, drawFootprint(t)), feature(table.Hill, drawFootprint(t)))); got.Sees != got.Seen {
			t.Fatalf("%+v", got)
		}
	})
}

func TestTouchingIsNotBeingInside(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		into := rapid.SampledFrom([]unit.Length{-inch / 10, 0, inch / 10}).Draw(t, "into the wood")
		p := position{a: shifted(block(50, 47, 0, 6, 2), 0, into), b: block(50, 56, 180, 6, 2), terrain: []table.Feature{feature(table.Woods, block(50, 50, 0, 20, 4))}}
		p = p.turned(unit.Inches(50, 50), unit.Angle(rapid.IntRange(0, 359).Draw(t, "turn")), field(t).Snap)
		if got := p.ask(field(t, p.terrain...)); got.Sees != (into > 0) || got.Ground.Has(unit.Rough) != (into > 0) {
			t.Fatalf("%+v", got)
		}
	})
	wood := board(t, hexesOf(table.Woods, hex(5, 5)))
	expect(t, "sight from the next hex", wood.Sees(on(hex(5, 4), 0), unit.Lane{}, on(hex(5, 6), 0), nil), false)
	expect(t, "sight from within", wood.Sees(on(hex(5, 5), 0), unit.Lane{}, on(hex(5, 7), 0), nil), true)
}

func TestALimitIncludesItself(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit, a := drawLength(t, "inches", 1, 32)*inch, drawFootprint(t)
		a.Depth -= a.Depth % 2
		b := a
		b.Pose = unit.Pose{At: a.Pose.At.Toward(a.Pose.Facing, limit+a.Depth), Facing: a.Pose.Facing.Opposite()}
		open := field(t)
		outline := open.Outline(a, b)
		ahead, _ := outline.Ahead(front(a))
		_, moves := open.Route(unit.Movement{From: a, Pace: unit.Anywhere(limit)}, unit.Pose{At: a.Pose.At.Toward(a.Pose.Facing, limit), Facing: a.Pose.Facing})
		if got := open.Range(a, b); got > limit || ahead > limit || !moves {
			t.Fatalf("range %d, ahead %d, moves %v, at a limit of %d", got, ahead, moves, limit)
		}
		from, to := drawHex(t), drawHex(t)
		if _, ok := board(t).Route(unit.Movement{From: on(from, 0), Pace: unit.Anywhere(unit.Length(from.Distance(to)) * inch)}, on(to, 0).Pose); !ok {
			t.Fatal("a move of just enough hexes was refused")
		}
	})
}

func TestNobodyPassesThroughAnEnemy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		enemy := drawFootprint(t)
		enemy.Width = 40 * inch
		rider := unit.Footprint{Width: inch, Depth: inch, Pose: enemy.Pose}
		rider.Pose.At = enemy.Pose.Global(unit.Point{Y: enemy.Depth/2 + inch/2 - drawLength(t, "overlap", -inch, inch/2)})
		m := unit.Movement{From: rider, Pace: unit.Anywhere(9 * inch), Blockers: blockers(enemy)}
		way := unit.Angle(rapid.IntRange(0, 359).Draw(t, "way"))
		goal := unit.Pose{At: rider.Pose.At.Toward(way, 8*inch), Facing: rider.Pose.Facing}
		_, open := field(t).Route(m, goal)
		if end := field(t).Slide(m, way).To.At; enemy.Pose.Local(end).Y < 0 || open && enemy.Pose.Local(goal.At).Y < 0 {
			t.Fatal("he rode through")
		}
		if away := field(t).Slide(m, enemy.Pose.Facing); away.Length != 9*inch {
			t.Fatalf("he got only %v out from under", away.Length)
		}

		var wall []unit.Footprint
		for column := range 12 {
			wall = append(wall, on(hex(column, 6), 0))
		}
		from, to := hex(drawHex(t).Column, 5), drawHex(t)
		m = unit.Movement{From: on(from, 0), Pace: unit.Anywhere(30 * inch), Blockers: blockers(wall...)}
		if _, ok := board(t).Route(m, on(to, 0).Pose); ok != (to.Row < 6) || table.HexAt(board(t).Slide(m, way).To.At).Row >= 6 {
			t.Fatal("a line of units on hexes did not stop a move")
		}
	})
}
