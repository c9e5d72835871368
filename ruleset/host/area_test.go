package host_test

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/internal/tabletest"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/host"
	"github.com/sandtable/sandtable/unit"
)

func within(area host.Shape, p host.Point) (inside bool) {
	for _, outline := range area.Outlines {
		for i, a := range outline {
			b := outline[(i+1)%len(outline)]
			if (a[1] > p[1]) != (b[1] > p[1]) && p[0] < a[0]+(p[1]-a[1])/(b[1]-a[1])*(b[0]-a[0]) {
				inside = !inside
			}
		}
	}
	return inside
}

// preparing has a battalion 8" by 1" at (20, 10), with a half move of 6" (M7), and a pond from y = 13 ahead of it.
func preparing(t testing.TB) *tabletest.Game {
	return byHand(t, macduff.Rules(), `{"width": 40, "depth": 40, "terrain": [{"kind": "water", "at": [20, 14], "width": 30, "depth": 2}]}`,
		`{"name": "A", "figures": 32, "at": [20, 10], "facing": 0}`, `{"name": "B", "figures": 32, "at": [20, 35], "facing": 180}`,
	).Throw("6").Throw("1").Choose("prepare").Throw("6")
}

func TestAnAreaStopsAtThePaceAndTheWater(t *testing.T) {
	g := preparing(t)
	if m := g.Open().Move; m.Distance != 6*unit.Inch || !slices.Equal(m.Formations, []unit.Formation{unit.Line, unit.Square}) || !slices.Equal(m.Units, []unit.ID{1}) {
		t.Errorf("%+v", m)
	}
	area, err := host.Area(g.Game, unit.First, 0, unit.Line)
	must(t, err)
	for p, want := range map[host.Point]bool{{20, 12.4}: true, {20, 12.6}: false, {25.9, 10}: true, {26.1, 10}: false, {20, 4.1}: true, {24.3, 5.7}: false, {24.2, 5.8}: true} {
		if within(area, p) != want {
			t.Errorf("%v: want %t", p, want)
		}
	}
	for drop, want := range map[host.Point]host.Point{{21, 11}: {21, 11}, {22, 20}: {22, 12.5}, {35, 10}: {26, 10}, {11, -2}: {16.4, 5.2}} {
		if at, err := host.Nearest(g.Game, unit.First, host.Pose{X: drop[0], Y: drop[1]}, unit.Line); err != nil || math.Hypot(at.X-drop[0], at.Y-drop[1]) > math.Hypot(want[0]-drop[0], want[1]-drop[1])+0.05 {
			t.Errorf("dropped at %v: got %+v, %v; want %v", drop, at, err, want)
		}
	}
	_, enemy := host.Area(g.Game, unit.Second, 0, unit.Line)
	_, column := host.Area(g.Game, unit.First, 0, unit.Column)
	if !errors.Is(enemy, ruleset.ErrWrongSide) || !errors.Is(column, ruleset.ErrIllegal) {
		t.Errorf("for the enemy: %v; in column: %v", enemy, column)
	}
}

func TestAnAreaOnHexes(t *testing.T) {
	// H17: foot move two hexes, and there are 1 + 6 + 12 of those. The water takes its own and the one behind it.
	g := byHand(t, hcg.Rules(), `{"columns": 9, "rows": 30, "terrain": [{"kind": "water", "hexes": [[4, 5]]}]}`,
		`{"name": "A", "hex": [4, 4], "facing": 0}`, `{"name": "B", "hex": [3, 28], "facing": 180}`).Choose("MOVE").Choose("HOLD").Throw("6").Throw("1")
	area, err := host.Area(g.Game, unit.First, 60, unit.Line)
	if err != nil || len(area.Hexes) != 17 || slices.Contains(area.Hexes, host.Hex{4, 6}) {
		t.Errorf("%v, %v", area, err)
	}
	if at, err := host.Nearest(g.Game, unit.First, host.Pose{Hex: &host.Hex{4, 0}, Facing: 175}, unit.Line); err != nil || *at.Hex != (host.Hex{4, 2}) || at.Facing != 180 {
		t.Errorf("%+v, %v", at, err)
	}
}

func TestAnArcIsOfTheRulesInForce(t *testing.T) {
	// The front runs from (16, 10.5) to (24, 10.5). M18: muskets reach 8", and half of that is close.
	reach, near := host.Arc(preparing(t).View(unit.Second), 1)
	for p, want := range map[host.Point][2]bool{{20, 14}: {true, true}, {20, 18}: {true}, {20, 19}: {}, {28, 15}: {true}, {28, 11}: {}, {20, 7}: {}} {
		if got := [2]bool{within(reach, p), within(near, p)}; got != want {
			t.Errorf("%v: got %v, want %v", p, got, want)
		}
	}
}

// moves returns the games at every so many of their moves and placings.
func moves(t testing.TB, battles []battle, every int) (games []*ruleset.Game) {
	for _, b := range battles {
		for g, n := b.start(t, 3), 0; g.Question() != nil; advance(t, g) {
			if g.Question().Move != nil {
				if n++; n%every == 1 {
					games = append(games, g.Clone())
				}
			}
		}
	}
	return games
}

func TestTheNearestPoseIsLegalAndNoWorseThanAListedOne(t *testing.T) {
	games := moves(t, allBattles(t), 9)
	rapid.Check(t, func(r *rapid.T) {
		g := games[rapid.IntRange(0, len(games)-1).Draw(r, "game")]
		q := host.Look(g, g.Question().Side).Question
		side, listed := g.Question().Side, q.Options[rapid.IntRange(0, len(q.Options)-1).Draw(r, "option")]
		if listed.To == nil {
			return
		}
		drop := host.Pose{X: listed.To.X + rapid.Float64Range(-9, 9).Draw(r, "x"), Y: listed.To.Y + rapid.Float64Range(-9, 9).Draw(r, "y"), Facing: listed.To.Facing}
		at, err := host.Nearest(g, side, drop, listed.Formation)
		if err == nil {
			_, err = host.Reply{Number: q.Number, To: &at, Formation: &listed.Formation}.Answer(g, side)
		}
		away := func(p host.Pose) float64 { return math.Hypot(p.X-drop.X, p.Y-drop.Y) }
		if err != nil || away(at) > away(*listed.To)+0.01 {
			r.Fatalf("%s: dropped at %+v, got %+v, %v; but %q is nearer", q.Prompt, drop, at, err, listed.Label)
		}
	})
}

func BenchmarkArea(b *testing.B) {
	onHexes := battle{macduff.Rules(), hcg.Crossroads1809()}
	for _, one := range append(allBattles(b), onHexes) {
		games := moves(b, []battle{one}, 2)
		b.Run(one.rules.Sequence.Name+"/"+one.scenario.Name, func(b *testing.B) {
			slowest := make([]time.Duration, len(games)) // each the least of its runs
			for b.Loop() {
				for i, g := range games {
					q, began := g.Question(), time.Now()
					_, err := host.Area(g, q.Side, q.Move.Bounds.Facing, q.Move.Formations[0])
					slowest[i] = min(time.Since(began), cmp.Or(slowest[i], time.Hour))
					must(b, err)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(games)), "ms/area")
			b.ReportMetric(slices.Max(slowest).Seconds()*1000, "ms/worst")
		})
	}
}
