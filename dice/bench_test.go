package dice_test

import (
	"errors"
	"runtime"
	"slices"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/dice/notation"
)

func written(text string) func(dice.Roller) int {
	e, err := notation.Parse(text)
	if err != nil {
		panic(err)
	}
	return e.Resolve
}

func BenchmarkOdds(b *testing.B) {
	for _, text := range []string{"15d10kh5", "60d6ro1>=4", "100d20kh10"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				solved(b, written(text))
			}
		})
	}
	b.Run("Risk", func(b *testing.B) {
		for b.Loop() {
			solved(b, risk(armies{10, 10}))
		}
	})
}

// BenchmarkBudget strains each kind of work. Run one case at a time: the memory is
// the most that the process has ever had.
func BenchmarkBudget(b *testing.B) {
	pools := func(n int, d dice.Die, worth func(sum, next int) int) func(dice.Roller) int {
		return func(r dice.Roller) (sum int) {
			for range n {
				sum = worth(sum, r.Total("one", 1, d))
			}
			return sum
		}
	}
	tally := func(n int, d dice.Die) func(dice.Roller) int {
		return func(r dice.Roller) int { return r.Tally("all", slices.Repeat([]dice.Die{d}, n)...).Numbers()[0] }
	}
	walk := func(rounds int, d dice.Die) func(dice.Roller) int {
		return func(r dice.Roller) int {
			return dice.Repeat(r, rounds, 0, func(r dice.Roller, at int) int { return at + r.Total("step", 1, d) })
		}
	}
	cases := map[string]func(dice.Roller) int{
		"tally 8d20": tally(8, dice.D(20)), "tally 6d20": tally(6, dice.D(20)), "tally 7d18": tally(7, dice.D(18)), "tally 32d6": tally(32, dice.D6), "tally 700d3": tally(700, dice.D(3)),
		"runs": pools(9, dice.D6, func(a, b int) int { return a + b }), "wide runs": pools(3, dice.D(400), func(a, b int) int { return a + b }),
		"outcomes": pools(3, dice.D(200), func(a, b int) int { return 200*a + b }), "deep runs": pools(24, dice.D(2), func(a, b int) int { return a + b }),
		"long walk": walk(1500, dice.D6), "wide walk": walk(12, dice.D(1000)), "still walk": walk(dice.MaxRounds, dice.D(1)),
		"endless states": ruin(1, -1, 3), "long ruin": ruin(5000, 10000, 2),
		"big risk": func(r dice.Roller) int { risk(armies{200, 200})(r); return 0 },
		"tangle": func(r dice.Roller) int {
			return dice.Until(r, 1, func(r dice.Roller, at int) (int, bool) {
				at = (at*7 + r.Total("", 2, dice.D(20))*13) % 1009
				return at, at < 3
			})
		},
		"sparse": func(r dice.Roller) int { return r.Score("", 200, dice.D6, func(n int) int { return n * n * n }) },
	}
	for _, text := range []string{
		"1000d6", "3000d6", "10000d2", "10000d1000", "100d1000", "100d100+100d100", "60d100+60d100", "100d20dl1", "40d20dl1", "10000d1000kh3", "10000d6kh100", "1000d100kh50",
		"200d6!", "50d100!", "8d10!dl1", "30d20!kh5", "1d1000ro<=500ro<=600r<=900",
	} {
		cases[text] = written(text)
	}
	for name, rule := range cases {
		b.Run(name, func(b *testing.B) {
			refused := 0.0
			for b.Loop() {
				if _, err := dice.Odds(rule); errors.Is(err, dice.ErrBudget) {
					refused = 1
				} else if err != nil {
					b.Fatal(err)
				}
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "MB")
			b.ReportMetric(refused, "refused")
		})
	}
}
