package dice_test

import (
	"errors"
	"math/big"
	"slices"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/dice"
)

type fataler interface {
	Helper()
	Fatalf(string, ...any)
}

type sourceFunc func(dice.Pool) ([]dice.Face, error)

func (f sourceFunc) Throw(p dice.Pool) ([]dice.Face, error) { return f(p) }

var fudge = dice.New("fudge", "-1", "-1", "0", "0", "1", "1")

func same[T any](t fataler, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func solved[T comparable](t fataler, rule func(dice.Roller) T) dice.Dist[T] {
	t.Helper()
	d, err := dice.Odds(rule)
	if err != nil {
		t.Fatalf("Odds: %v", err)
	}
	return d
}

// fractions returns a rule's exact odds, having checked that they sum to one.
func fractions[T comparable](t fataler, rule func(dice.Roller) T) map[T]string {
	t.Helper()
	all, sum := map[T]string{}, new(big.Rat)
	for outcome, chance := range solved(t, rule).All() {
		all[outcome] = chance.String()
		sum.Add(sum, chance)
	}
	same(t, "sum of the odds", sum.String(), "1/1")
	return all
}

// bruteForce plays a rule on every script there is, one die at a time.
func bruteForce[T comparable](t fataler, rule func(dice.Roller) T) map[T]string {
	t.Helper()
	sums := map[T]*big.Rat{}
	var try func(script []dice.Face, outOf int64)
	try = func(script []dice.Face, outOf int64) {
		var asked []dice.Die
		stream := dice.Scripted(script...)
		outcome, err := dice.Roll(sourceFunc(func(p dice.Pool) ([]dice.Face, error) {
			asked = append(asked, p.Dice...)
			return stream.Throw(p)
		}), rule)
		switch {
		case errors.Is(err, dice.ErrExhausted):
			next := asked[len(script)]
			for side := range next.Sides() {
				try(append(slices.Clip(script), next.Face(side)), outOf*int64(next.Sides()))
			}
		case err != nil:
			t.Fatalf("script %v: %v", script, err)
		case sums[outcome] == nil:
			sums[outcome] = big.NewRat(1, outOf)
		default:
			sums[outcome].Add(sums[outcome], big.NewRat(1, outOf))
		}
	}
	try(nil, 1)
	all := map[T]string{}
	for outcome, sum := range sums {
		all[outcome] = sum.String()
	}
	return all
}

func drawDie(t *rapid.T) dice.Die {
	if rapid.Bool().Draw(t, "plain") {
		return dice.D(rapid.IntRange(1, 4).Draw(t, "sides"))
	}
	return dice.New("odd", rapid.SliceOfN(rapid.SampledFrom([]dice.Face{"-2", "0", "1", "3", "10"}), 1, 4).Draw(t, "faces")...)
}
