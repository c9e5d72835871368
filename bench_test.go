package sandtable_test

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/ruleset/playtest"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

type ready struct {
	name     string
	rules    ruleset.Ruleset
	scenario ruleset.Scenario
}

func readyScenarios() []ready {
	return []ready{
		{"Action1759", macduff.Rules(), macduff.Action1759()},
		{"Action1812", macduff.Rules(), macduff.Action1812()},
		{"Heath1643", renatio.Rules(), renatio.Heath1643()},
		{"Crossroads1809", hcg.Rules(), hcg.Crossroads1809()},
		{"Turnpike1862", hcg.Rules(), hcg.Turnpike1862()},
	}
}

func start(tb testing.TB, rules ruleset.Ruleset, scenario ruleset.Scenario, seed uint64) *ruleset.Game {
	tb.Helper()
	game, err := ruleset.NewGame(rules, scenario, ruleset.Seed(seed))
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

var sink int

// BenchmarkVolley sets a 12-dice volley at long range against the loop that one
// would write by hand.
func BenchmarkVolley(b *testing.B) {
	b.Run("library", func(b *testing.B) {
		src, volley := dice.Seeded(7), macduff.Volley{Figures: 48, Long: true}
		b.ReportAllocs()
		for range b.N {
			hits, err := dice.Roll(src, volley.Resolve)
			if err != nil {
				b.Fatal(err)
			}
			sink += hits
		}
	})
	b.Run("inlined", func(b *testing.B) {
		pcg, scores := rand.NewPCG(7, 7), [8]int{4: 1, 5: 1}
		for range b.N {
			hits := 0
			for range 12 {
				side, _ := bits.Mul64(pcg.Uint64(), 6)
				hits += scores[side&7]
			}
			sink += hits
		}
	})
}

func TestSeededVolleyDoesNotAllocate(t *testing.T) {
	src, volley := dice.Seeded(7), macduff.Volley{Figures: 48, Long: true}
	if allocations := testing.AllocsPerRun(100, func() { sink, _ = dice.Roll(src, volley.Resolve) }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// record returns the answers of a whole game.
func record(tb testing.TB, game *ruleset.Game, p ruleset.Player) (answers []ruleset.Answer) {
	tb.Helper()
	keep := ruleset.PlayerFunc(func(v ruleset.View, q *ruleset.Question) (ruleset.Answer, error) {
		a, err := p.Answer(v, q)
		answers = append(answers, a)
		return a, err
	})
	if err := game.Clone().Play(tb.Context(), keep, keep); err != nil {
		tb.Fatal(err)
	}
	return answers
}

// host gives a game its answers, fetching each question as a host would.
func host(b *testing.B, game *ruleset.Game, answers []ruleset.Answer) {
	for _, a := range answers {
		sink += game.Question().Len()
		if err := game.Answer(a); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkAnswer is the average cost of Question and Answer over bots' games.
func BenchmarkAnswer(b *testing.B) {
	for _, r := range readyScenarios() {
		b.Run(r.name, func(b *testing.B) {
			var games [8]*ruleset.Game
			var answers [8][]ruleset.Answer
			for i := range games {
				games[i] = start(b, r.rules, r.scenario, uint64(i))
				answers[i] = record(b, games[i], bot.New(uint64(i)))
			}
			given := 0
			for b.Loop() {
				for i, game := range games {
					host(b, game.Clone(), answers[i])
					given += len(answers[i])
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(given), "µs/answer")
		})
	}
}

// BenchmarkLongGame gives the same 100 answers early and late in a game in which
// nothing happens.
func BenchmarkLongGame(b *testing.B) {
	scenario := macduff.Action1759()
	scenario.Turns = 5_000
	idle := ruleset.PlayerFunc(func(_ ruleset.View, q *ruleset.Question) (ruleset.Answer, error) { return q.Choose(q.Len() - 1), nil })
	game := start(b, macduff.Rules(), scenario, 1)
	answers := record(b, game, idle)
	// All the games are made first, so that the collector has the same heap to
	// look after in each case.
	starts := []int{0, len(answers) / 2, len(answers) - 100}
	games := map[int]*ruleset.Game{}
	for _, before := range starts {
		games[before] = game.Clone()
		host(b, games[before], answers[:before])
	}
	for _, before := range starts {
		b.Run(fmt.Sprintf("after %d answers", before), func(b *testing.B) {
			for b.Loop() {
				host(b, games[before].Clone(), answers[before:before+100])
			}
		})
	}
}

func simulate(b *testing.B, game *ruleset.Game, seed uint64, both ruleset.Player) {
	if _, err := game.Simulate(b.Context(), seed, both, both); err != nil {
		b.Fatal(err)
	}
}

func BenchmarkBattle(b *testing.B) {
	for _, r := range readyScenarios() {
		b.Run(r.name, func(b *testing.B) {
			game, battles, answers := start(b, r.rules, r.scenario, 0), uint64(0), 0
			b.ReportAllocs()
			for ; b.Loop(); battles++ {
				simulate(b, game, battles, bot.New(battles))
			}
			for seed := range battles { // the same again, so that counting is not timed
				plain := bot.New(seed)
				simulate(b, game, seed, ruleset.PlayerFunc(func(v ruleset.View, q *ruleset.Question) (ruleset.Answer, error) {
					answers++
					return plain.Answer(v, q)
				}))
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(answers), "µs/answer")
			b.ReportMetric(float64(battles)/b.Elapsed().Seconds(), "battles/s")
		})
	}
}

func BenchmarkPlaytest(b *testing.B) {
	for _, workers := range []int{1, 2} {
		b.Run(fmt.Sprintf("%d workers", workers), func(b *testing.B) {
			for b.Loop() {
				if _, err := playtest.Run(b.Context(), playtest.Plan{Rules: macduff.Rules(), Scenario: macduff.Action1759(), Trials: 5_000, Workers: workers}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// lines returns a one-turn battle of so many units, in two lines that come to
// blows. Each side's foot are in brigades of five, less the one general.
func lines(rules ruleset.Ruleset, units int) ruleset.Scenario {
	const perLine = 100
	troops, pitch, gap := unit.Profile(macduff.Battalion{Figures: 24, Ranks: 2}), 8*unit.Inch, 14*unit.Inch
	bands := unit.Length((units/2 + perLine - 1) / perLine)
	layout := table.Layout{Width: unit.Length(min(units/2, perLine)+1) * pitch, Depth: bands * 50 * unit.Inch}
	switch rules.Sequence.Name {
	case "renatio":
		troops, gap = renatio.TUG{Bases: 6}, 8*unit.Inch
	case "hcg":
		troops, pitch, gap = hcg.Regiment{}, table.Hex{Column: 2}.Centre().X-table.Hex{}.Centre().X, 6*unit.Inch
		layout = table.Layout{Columns: 2*min(units/2, perLine) + 4, Rows: int(bands) * 50}
	}
	sc := ruleset.Scenario{Turns: 1, Table: layout}
	for side, facing := range []unit.Angle{unit.North, unit.South} {
		for i := range units / 2 {
			d := ruleset.Deployment{Name: fmt.Sprint(side, "/", i), Profile: troops, Facing: facing}
			d.At = unit.Point{X: unit.Length(i%perLine+1) * pitch, Y: unit.Length(i/perLine*50+18)*unit.Inch + unit.Length(side)*gap}
			if i == 0 {
				d.Profile = renatio.TUG{Type: renatio.General, Cards: 5}
			}
			if rules.Sequence.Name != "renatio" {
				d.Group = fmt.Sprint("brigade ", i/5)
			}
			sc.Armies[side].Units = append(sc.Armies[side].Units, d)
		}
	}
	return sc
}

// BenchmarkTurn plays a turn with 200 units and some with 20 by turns, so that a machine
// whose speed drifts is fair to both.
func BenchmarkTurn(b *testing.B) {
	for _, rules := range []ruleset.Ruleset{macduff.Rules(), renatio.Rules(), hcg.Rules()} {
		b.Run(rules.Sequence.Name, func(b *testing.B) {
			small, large := start(b, rules, lines(rules, 20), 0), start(b, rules, lines(rules, 200), 0)
			mean := func(game *ruleset.Game, turns uint64) float64 {
				began := b.Elapsed()
				for seed := range turns {
					simulate(b, game, seed, bot.New(seed))
				}
				return (b.Elapsed() - began).Seconds() / float64(turns)
			}
			var twenty, twoHundred float64
			for b.Loop() {
				twenty, twoHundred = twenty+mean(small, 100), twoHundred+mean(large, 10)
			}
			b.ReportMetric(1000*twoHundred/float64(b.N), "ms/200")
			b.ReportMetric(twoHundred/twenty, "times")
		})
	}
}

// BenchmarkBrigade is an answer in a turn of MacDuff, with each side one formed brigade.
func BenchmarkBrigade(b *testing.B) {
	for _, units := range []int{200, 1000} {
		b.Run(fmt.Sprintf("%d units", units), func(b *testing.B) {
			const pitch = 3 * unit.Inch
			sc := ruleset.Scenario{Turns: 1, Table: table.Layout{Width: unit.Length(units/2+10) * pitch, Depth: 80 * unit.Inch}}
			for i := range units {
				side := i % 2
				sc.Armies[side].Units = append(sc.Armies[side].Units, ruleset.Deployment{
					Name: fmt.Sprint(i), Group: "the line", Profile: macduff.Battalion{Figures: 12}, Facing: unit.Angle(180 * side),
					At: unit.Point{X: unit.Length(i/2+5) * pitch, Y: unit.Length(30+14*side) * unit.Inch},
				})
			}
			game := start(b, macduff.Rules(), sc, 1)
			answers := record(b, game, bot.New(1))
			for b.Loop() {
				host(b, game.Clone(), answers)
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(answers)), "µs/answer")
		})
	}
}
