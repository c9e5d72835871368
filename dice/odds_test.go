package dice_test

import (
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/dice"
)

type rule = func(dice.Roller) [3]int

// rules draws a small rule for each way of throwing.
var rules = map[string]func(*rapid.T) rule{
	"Total": func(t *rapid.T) rule {
		n, d := rapid.IntRange(0, 3).Draw(t, "n"), drawDie(t)
		return func(r dice.Roller) [3]int { return [3]int{r.Total("total", n, d)} }
	},
	"Score": func(t *rapid.T) rule {
		n, scores := rapid.IntRange(0, 2).Draw(t, "n"), rapid.SliceOfN(rapid.IntRange(-2, 2), 6, 6).Draw(t, "scores")
		return func(r dice.Roller) [3]int {
			return [3]int{r.Score("score", n, dice.D6, func(pips int) int { return scores[pips-1] })}
		}
	},
	"Tally": func(t *rapid.T) rule {
		pool := rapid.SliceOfN(rapid.Custom(drawDie), 0, 3).Draw(t, "pool")
		return func(r dice.Roller) [3]int {
			tally := r.Tally("tally", pool...)
			return [3]int{tally.Count("1"), tally.Count("3"), tally.Total()}
		}
	},
	"Face, then a pool that depends on it": func(t *rapid.T) rule {
		first, second := drawDie(t), drawDie(t)
		return func(r dice.Roller) [3]int {
			n, _ := r.Face("face", first).Number()
			return [3]int{r.Total("total", (n+3)%3, second)}
		}
	},
	"Opposed": func(t *rapid.T) rule {
		pairs, d, bonus := rapid.IntRange(0, 2).Draw(t, "pairs"), drawDie(t), rapid.IntRange(-2, 2).Draw(t, "bonus")
		return func(r dice.Roller) [3]int {
			first, second := r.Opposed("melee", pairs, d, func(a, b int) int { return a + bonus - b })
			return [3]int{first, second}
		}
	},
	"Draw": func(t *rapid.T) rule {
		counts := rapid.SliceOfN(rapid.IntRange(0, 2), 2, 2).Draw(t, "counts")
		return func(r dice.Roller) (drawn [3]int) {
			deck := dice.Deck{{Face: "1", Count: counts[0]}, {Face: "2", Count: 2}, {Face: "1", Count: counts[1]}}
			for i := range 2 {
				drawn[i], _ = r.Draw("card", deck).Number()
			}
			drawn[2] = deck.Len()
			return drawn
		}
	},
}

func TestOddsEqualBruteForce(t *testing.T) {
	for name, draw := range rules {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			rule := draw(t)
			same(t, "odds", fractions(t, rule), bruteForce(t, rule))
		}))
	}
}

func TestRollAndExplainAgree(t *testing.T) {
	for name, draw := range rules {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			inner, n, seed := draw(t), rapid.IntRange(0, 40).Draw(t, "d6"), rapid.Uint64().Draw(t, "seed")
			rule := func(r dice.Roller) [2][3]int { return [2][3]int{{r.Total("first", n, dice.D6)}, inner(r)} }
			fast, slow := dice.Seeded(seed), dice.Seeded(seed)
			rolled, err := dice.Roll(fast, rule)
			explained, throws, err2 := dice.Explain(slow, rule)
			var script []dice.Face
			for _, throw := range throws {
				script = append(script, throw.Faces...)
			}
			recited, err3 := dice.Roll(dice.Scripted(script...), rule)
			same(t, "errors", []error{err, err2, err3}, make([]error, 3))
			same(t, "explained", explained, rolled)
			same(t, "recited", recited, rolled)
			same(t, "stream", slow, fast)
		}))
	}
}

func TestMergeAndRepeatKeepTheOdds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pool := []dice.Die{drawDie(t), drawDie(t), drawDie(t)}
		n, start := rapid.IntRange(0, 3).Draw(t, "rounds"), rapid.IntRange(0, 3).Draw(t, "start")
		round := func(r dice.Roller, state int) int {
			if state == 3 {
				return state
			}
			return (state + r.Total("round", 1, pool[state]) + 4) % 4
		}
		loop := func(round func(dice.Roller, int) int) func(dice.Roller) int {
			return func(r dice.Roller) int {
				state := start
				for range n {
					state = round(r, state)
				}
				return state
			}
		}
		merged := dice.Merge(round)
		repeated := func(r dice.Roller) int { return dice.Repeat(r, n, start, merged) }
		want := bruteForce(t, loop(round))
		same(t, "merged", fractions(t, loop(merged)), want)
		same(t, "repeated", fractions(t, repeated), want)
		same(t, "repeated and played", bruteForce(t, repeated), want)
	})
}

func TestMergeSolvesEachArgumentOnce(t *testing.T) {
	runs := 0
	volley := dice.Merge(func(r dice.Roller, label string) int {
		runs++
		return r.Total(label, 1, dice.D(60)) % 3
	})
	solved(t, func(r dice.Roller) int {
		runs++
		return volley(r, "ours") - volley(r, "theirs")
	})
	same(t, "runs", runs, 60+60+3*3)
}

func TestSeededRollsFitTheOdds(t *testing.T) {
	const trials = 6000
	for name, rule := range map[string]func(dice.Roller) int{
		"d6":    func(r dice.Roller) int { return r.Total("", 1, dice.D6) },
		"25d6":  func(r dice.Roller) int { return min(max(r.Total("", 25, dice.D6), 72), 103) },
		"mixed": func(r dice.Roller) int { return r.Tally("", dice.D(4), fudge, dice.D(10)).Total() },
		"cards": func(r dice.Roller) int {
			deck := dice.Deck{{Face: "a", Count: 3}, {Face: "bb", Count: 7}}
			return len(r.Draw("", deck) + r.Draw("", deck))
		},
	} {
		// One long stream, and then the first throw of neighbouring seeds.
		stream := dice.Seeded(1)
		for _, source := range []func(uint64) *dice.Stream{func(uint64) *dice.Stream { return stream }, dice.Seeded} {
			seen := map[int]float64{}
			for i := range uint64(trials) {
				n, err := dice.Roll(source(i), rule)
				same(t, name, err == nil, true)
				seen[n]++
			}
			for n, chance := range solved(t, rule).All() {
				if want := dice.Float(chance) * trials; math.Abs(seen[n]-want) > 4*math.Sqrt(want) {
					t.Errorf("%s: %d came %v times, want about %.0f", name, n, seen[n], want)
				}
			}
		}
	}
}

func TestDist(t *testing.T) {
	d := solved(t, func(r dice.Roller) int { return r.Total("", 2, dice.D6) })
	high := dice.Map(d, func(n int) bool { return n > 7 })
	for _, c := range []struct {
		name string
		got  *big.Rat
		want string
	}{
		{"exactly", dice.Exactly(d, 7), "1/6"},
		{"never", dice.Exactly(d, 13), "0"},
		{"at least", dice.AtLeast(d, 11), "1/12"},
		{"at most", dice.AtMost(d, 5), "5/18"},
		{"mean", dice.Mean(d), "7"},
		{"chance", d.Chance(func(n int) bool { return n%3 == 0 }), "1/3"},
		{"mapped", dice.Exactly(high, true), "5/12"},
		{"mean of nothing", dice.Mean(dice.Map(dice.Dist[int]{}, func(n int) int { return n })), "0"},
	} {
		same(t, c.name, c.got.RatString(), c.want)
	}
	same(t, "float", dice.Float(dice.AtMost(d, 3)), 1.0/12)
	same(t, "mapped outcomes", len(high.Outcomes()), 2)
	d.Outcomes()[0] = 99
	same(t, "outcomes", slices.Sorted(slices.Values(d.Outcomes())), []int{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
}

func TestLargePoolsStayExact(t *testing.T) {
	d := solved(t, func(r dice.Roller) int { return r.Total("", 40, dice.D6) })
	same(t, "mean", dice.Mean(d).RatString(), "140")
	same(t, "all sixes", dice.Exactly(d, 240).String(), "1/"+new(big.Int).Exp(big.NewInt(6), big.NewInt(40), nil).String())
}
