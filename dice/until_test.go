package dice_test

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/dice"
)

type armies struct{ attacking, defending int }

var threeDice = []dice.Die{dice.D6, dice.D6, dice.D6}

// risk is a battle of the board game, fought to the end.
func risk(start armies) func(dice.Roller) bool {
	return func(r dice.Roller) bool {
		return dice.Until(r, start, func(r dice.Roller, a armies) (armies, bool) {
			pairs := min(a.attacking, a.defending, 2)
			r = r.With(dice.KeepHighest(pairs))
			attack := r.Tally("attack", threeDice[:min(a.attacking, 3)]...).Numbers()
			defence := r.Tally("defence", threeDice[:min(a.defending, 2)]...).Numbers()
			for i := range pairs {
				if attack[i] > defence[i] {
					a.defending--
				} else {
					a.attacking--
				}
			}
			return a, a.attacking == 0 || a.defending == 0
		}).defending == 0
	}
}

func TestRisk(t *testing.T) {
	same(t, "one against one", fractions(t, risk(armies{1, 1}))[true], "5/12")
	same(t, "ten against ten", dice.Exactly(solved(t, risk(armies{10, 10})), true).FloatString(12), "0.567592872135")
}

func TestTiesAreThrownAgain(t *testing.T) {
	rule := func(r dice.Roller) int {
		return dice.Until(r, 0, func(r dice.Roller, _ int) (int, bool) {
			lead := r.Total("mine", 1, dice.D6) + 1 - r.Total("yours", 1, dice.D6)
			return cmp.Compare(lead, 0), lead != 0
		})
	}
	same(t, "odds", fractions(t, rule), map[int]string{1: "21/31", -1: "10/31"})
	got, throws, err := dice.Explain(dice.Scripted("1", "2", "1", "3"), rule)
	same(t, "play", fmt.Sprint(got, len(throws), err), "-1 4 <nil>")
}

// ruin stakes a coin at a time, winning on some faces of a d6, until it has none or the goal.
func ruin(start, goal, wins int) func(dice.Roller) int {
	return func(r dice.Roller) int {
		return dice.Until(r, start, func(r dice.Roller, coins int) (int, bool) {
			if coins--; r.Total("bet", 1, dice.D6) <= wins {
				coins += 2
			}
			return coins, coins == 0 || coins == goal
		})
	}
}

func TestGamblersRuin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		goal := rapid.IntRange(2, 40).Draw(t, "goal")
		start := rapid.IntRange(1, goal-1).Draw(t, "start")
		same(t, "at evens", fractions(t, ruin(start, goal, 3))[goal], big.NewRat(int64(start), int64(goal)).String())
		same(t, "at two to one", fractions(t, ruin(start, goal, 2))[goal], big.NewRat(1<<start-1, 1<<goal-1).String())
	})
}

// Where a chain ends from one state is the average of where it ends from the next.
func TestAnyChainSatisfiesItsEquations(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const states = 6
		next := rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(-2, states-1), 3, 3), states, states).Draw(t, "next")
		chance := func(from int) *big.Rat {
			if from < 0 {
				return big.NewRat(int64(from+2), 1)
			}
			return dice.Exactly(solved(t, func(r dice.Roller) int {
				return dice.Until(r, from, func(r dice.Roller, at int) (int, bool) {
					to := append(slices.Clone(next[at]), at-1)[r.Total("way", 1, dice.D(4))-1]
					return to, to < 0
				})
			}), -1)
		}
		sum := chance(states - 2)
		for _, to := range next[states-1] {
			sum.Add(sum, chance(to))
		}
		same(t, "chance", chance(states-1).String(), sum.Quo(sum, big.NewRat(4, 1)).String())
	})
}

func TestALoopThatMayNeverEndIsReported(t *testing.T) {
	trap := func(r dice.Roller) int {
		return dice.Until(r, 0, func(r dice.Roller, at int) (int, bool) {
			if at == 0 {
				return 1, r.Total("escape", 1, dice.D6) > 1
			}
			return 3 - at, false
		})
	}
	_, err := dice.Odds(trap)
	wantError(t, "odds", err, dice.ErrEndless)
	_, err = dice.Roll(dice.Scripted("1"), trap)
	wantError(t, "play", err, dice.ErrEndless)
	_, err = dice.OddsContext(t.Context(), dice.DefaultBudget/100, ruin(1, -1, 3))
	wantError(t, "no end of states", err, dice.ErrBudget)
}
