package table_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

func TestHexDistanceIsAMetricOfSteps(t *testing.T) {
	open := board(t)
	rapid.Check(t, func(t *rapid.T) {
		a, b, c := drawHex(t), drawHex(t), drawHex(t)
		steps := map[table.Hex]int{a: 0}
		for queue := []table.Hex{a}; queue[0] != b; queue = queue[1:] {
			for _, n := range neighbours(queue[0]) {
				if _, seen := steps[n]; !seen {
					steps[n], queue = steps[queue[0]]+1, append(queue, n)
				}
			}
		}
		d := a.Distance(b)
		if d != steps[b] || d != b.Distance(a) || d > a.Distance(c)+c.Distance(b) || open.Range(on(a, 0), on(b, 60)) != unit.Length(d)*inch {
			t.Fatalf("distance %d, in %d steps", d, steps[b])
		}
	})
}

func TestHexAtFindsTheNearestCentre(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := unit.Point{X: drawLength(t, "x", -5*inch, 5*inch), Y: drawLength(t, "y", -5*inch, 5*inch)}
		h := table.HexAt(p)
		for _, n := range neighbours(h) {
			if p.Distance(n.Centre()) < p.Distance(h.Centre()) {
				t.Fatalf("got %v, but %v is nearer", h, n)
			}
		}
	})
}

func TestHexSnapAndContact(t *testing.T) {
	open := board(t)
	for facing, want := range map[unit.Angle]unit.Angle{29: 0, 31: 60, 331: 0, -60: 300, 180: 180} {
		expect(t, "snap", open.Snap(shifted(on(hex(3, 4), facing), 500, -700).Pose), on(hex(3, 4), want).Pose)
	}
	expect(t, "same hex", open.Contact(on(hex(3, 4), 0), on(hex(3, 4), 60)), unit.Overlapping)
	expect(t, "next hex", open.Contact(on(hex(3, 4), 0), on(hex(4, 5), 0)), unit.Touching)
	expect(t, "two hexes", open.Contact(on(hex(3, 4), 0), on(hex(4, 3), 0)), unit.Apart)
}

func TestHexAspect(t *testing.T) {
	open := board(t)
	want := []unit.Aspect{unit.Front, unit.Front, unit.Flank, unit.Rear, unit.Flank, unit.Front}
	for _, h := range []table.Hex{hex(4, 5), hex(5, 5)} {
		for side := range 6 {
			f := on(h, unit.Angle(60*side))
			for i, n := range neighbours(h) {
				farther := neighbours(n)[i]
				expect(t, n.String(), open.Aspect(f, on(n, 0)), want[(i-side+6)%6])
				expect(t, farther.String(), open.Aspect(f, on(farther, 0)), want[(i-side+6)%6])
				o := open.Outline(f, on(farther, 0))
				near, ahead := o.Ahead(unit.Lane{Left: -inch, Right: inch})
				expect(t, "two inches ahead", ahead && near == 2*inch, want[(i-side+6)%6] == unit.Front)
			}
		}
	}
	expect(t, "due east", open.Aspect(on(hex(4, 5), 0), on(hex(6, 5), 0)), unit.Flank)
	expect(t, "inside the rear arc", open.Aspect(on(hex(4, 5), 0), on(hex(5, 3), 0)), unit.Rear)
}

func TestHexSight(t *testing.T) {
	sees := func(to table.Hex, units []unit.Blocker, terrain ...table.Feature) bool {
		return board(t, terrain...).Sees(on(hex(4, 4), 0), unit.Lane{}, on(to, 0), units)
	}
	for kind, want := range map[table.Terrain]bool{table.Woods: false, table.Buildings: false, table.Hill: false, table.Marsh: true} {
		expect(t, string(kind), sees(hex(4, 7), nil, hexesOf(kind, hex(4, 5))), want)
	}
	expect(t, "a unit between", sees(hex(4, 7), blockers(on(hex(4, 6), 0))), false)
	expect(t, "woods at both ends", sees(hex(4, 7), nil, hexesOf(table.Woods, hex(4, 4), hex(4, 7))), true)
	expect(t, "along an edge, north shut", sees(hex(6, 4), nil, hexesOf(table.Woods, hex(5, 4))), true)
	expect(t, "along an edge, south shut", sees(hex(6, 4), nil, hexesOf(table.Woods, hex(5, 3))), true)
	expect(t, "along an edge, both shut", sees(hex(6, 4), nil, hexesOf(table.Woods, hex(5, 3), hex(5, 4))), false)
}

func TestHexSightIsSymmetric(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		wooded := board(t, hexesOf(table.Woods, rapid.SliceOfN(rapid.Custom(drawHex), 10, 30).Draw(t, "woods")...))
		a := on(drawHex(t), 0)
		for i := range 144 {
			if b := on(hex(i/12, i%12), 0); wooded.Sees(a, unit.Lane{}, b, nil) != wooded.Sees(b, unit.Lane{}, a, nil) {
				t.Fatalf("sight of %v is one way", hex(i/12, i%12))
			}
		}
	})
}

func TestHexGroundAndCover(t *testing.T) {
	wood := table.Feature{Kind: table.Woods, At: hex(4, 4).Centre(), Width: inch, Depth: 3 * inch}
	if diff := cmp.Diff([]table.Hex{hex(4, 3), hex(4, 4), hex(4, 5)}, (table.Layout{Columns: 12, Rows: 12}).Covered(wood)); diff != "" {
		t.Errorf("covered (-want +got):\n%s", diff)
	}
	wooded := board(t, wood)
	expect(t, "ground", wooded.Ground(on(hex(4, 5), 0)), unit.Rough|unit.PartialCover|unit.Screen)
	expect(t, "cover", wooded.Cover(on(hex(4, 5), 0), on(hex(4, 9), 0)), unit.PartialCover)
	expect(t, "beside it", wooded.Ground(on(hex(5, 4), 0)), 0)
	expect(t, "off the table", wooded.Ground(on(hex(12, 4), 0)), unit.OffTable)
}

func TestHexSlide(t *testing.T) {
	marshy := board(t, hexesOf(table.Marsh, hex(5, 2)), hexesOf(table.Water, hex(2, 1)))
	m := unit.Movement{
		From: on(hex(4, 2), 0), Pace: unit.Pace{Open: 4 * inch, Rough: 2 * inch, ByStep: true},
		Blockers: []unit.Blocker{{Footprint: on(hex(3, 5), 0), Halts: true}},
	}
	for direction, want := range map[unit.Angle]unit.Route{
		0:   {To: on(hex(4, 5), 0).Pose, Length: 3 * inch, Stop: unit.Blocked},
		60:  {To: on(hex(7, 3), 0).Pose, Length: 3 * inch, Rough: inch, Stop: unit.Spent},
		180: {To: on(hex(4, 0), 0).Pose, Length: 2 * inch, Stop: unit.Edge},
		240: {To: on(hex(3, 1), 0).Pose, Length: inch, Stop: unit.Blocked},
	} {
		if diff := cmp.Diff(want, marshy.Slide(m, direction)); diff != "" {
			t.Errorf("towards %d (-want +got):\n%s", direction, diff)
		}
	}
}

func TestHexRouteAcceptsASlideOnARoundedPace(t *testing.T) {
	// A third of four inches, three times over, falls a hair short of four.
	m := unit.Movement{From: on(hex(4, 2), 0), Pace: unit.Anywhere(4*inch).Scaled(1, 3).Scaled(3, 1)}
	for _, ground := range []unit.Table{board(t), board(t, hexesOf(table.Marsh, hex(4, 3)))} {
		end := ground.Slide(m, unit.North).To
		expect(t, "end", end, on(hex(4, 6), 0).Pose)
		_, ok := ground.Route(m, end)
		expect(t, "accepted", ok, true)
	}
}

func TestHexRoutesEqualBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from := drawHex(t)
		near := rapid.Custom(func(t *rapid.T) table.Hex {
			return hex((from.Column+rapid.IntRange(9, 15).Draw(t, "c"))%12, (from.Row+rapid.IntRange(9, 15).Draw(t, "r"))%12)
		}).Filter(func(h table.Hex) bool { return h != from })
		marsh, water := rapid.SliceOfN(near, 1, 20).Draw(t, "marsh"), rapid.SliceOfN(near, 1, 8).Draw(t, "water")
		friend, enemy, byStep := near.Draw(t, "friend"), near.Draw(t, "enemy"), rapid.Bool().Draw(t, "byStep")
		ground := board(t, hexesOf(table.Marsh, marsh...), hexesOf(table.Water, water...))
		m := unit.Movement{
			From: on(from, 0), Pace: unit.Pace{Open: 4 * inch, Rough: 2 * inch, ByStep: byStep}, Trace: true,
			Blockers: []unit.Blocker{{Footprint: on(friend, 0)}, {Footprint: on(enemy, 0), Halts: true}},
		}

		mostLeft := map[table.Hex]int{}
		var walk func(h table.Hex, steps, rough int)
		walk = func(h table.Hex, steps, rough int) {
			left := 4 - steps - rough
			if !byStep && rough > 0 {
				left = 2 - steps
			}
			if left < 0 || min(h.Column, h.Row) < 0 || max(h.Column, h.Row) > 11 || h == friend || h == enemy || slices.Contains(water, h) {
				return
			}
			mostLeft[h] = max(mostLeft[h], left)
			if steps > 0 && slices.Contains(neighbours(h), enemy) {
				return
			}
			for _, n := range neighbours(h) {
				if slices.Contains(marsh, n) {
					walk(n, steps+1, rough+1)
				} else {
					walk(n, steps+1, rough)
				}
			}
		}
		walk(from, 0, 0)

		for i := range 144 {
			goal := hex(i/12, i%12)
			route, ok := ground.Route(m, on(goal, 120).Pose)
			left, want := mostLeft[goal]
			if ok != want || ok && m.Pace.After(route).Open != unit.Length(left)*inch {
				t.Fatalf("to %v: got %v, %+v; want %v with %d left", goal, ok, route, want, left)
			}
			here := from
			for _, step := range route.Via {
				if !slices.Contains(neighbours(here), table.HexAt(step.To.At)) {
					t.Fatalf("to %v: the route jumps from %v", goal, here)
				}
				here = table.HexAt(step.To.At)
			}
			if ok && here != goal {
				t.Fatalf("to %v: the trace ends at %v", goal, here)
			}
		}
		slid := ground.Slide(m, unit.Angle(rapid.IntRange(0, 359).Draw(t, "direction")))
		if _, ok := ground.Route(m, slid.To); !ok {
			t.Fatalf("Route refuses the end of %+v", slid)
		}
	})
}
