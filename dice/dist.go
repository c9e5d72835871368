package dice

import (
	"encoding/json"
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"
	"strings"
)

// A Dist is the exact chance of every outcome of a rule. It never changes, so
// goroutines may share it. The zero Dist has no outcomes.
type Dist[T any] struct {
	outcomes []T
	weights
}

// weights are chances over one denominator.
type weights struct {
	each  []*big.Int
	total *big.Int
}

// Outcomes returns the outcomes that can happen, in the order they were found.
func (d Dist[T]) Outcomes() []T { return slices.Clone(d.outcomes) }

// All yields each outcome with its chance, in the order of [Dist.Outcomes].
func (d Dist[T]) All() iter.Seq2[T, *big.Rat] {
	return func(yield func(T, *big.Rat) bool) {
		for i, o := range d.outcomes {
			if !yield(o, d.fraction(d.each[i])) {
				return
			}
		}
	}
}

// Chance returns the chance of an outcome for which match is true.
func (d Dist[T]) Chance(match func(T) bool) *big.Rat {
	var sum big.Int
	for i, o := range d.outcomes {
		if match != nil && match(o) {
			sum.Add(&sum, d.each[i])
		}
	}
	return d.fraction(&sum)
}

// String lists the outcomes with their chances, as in "0: 1/2, 1: 1/3, 2: 1/6".
func (d Dist[T]) String() string {
	var parts []string
	for outcome, chance := range d.All() {
		parts = append(parts, fmt.Sprintf("%v: %s", outcome, chance.RatString()))
	}
	return strings.Join(parts, ", ")
}

type entry[T any] struct {
	Outcome T      `json:"outcome"`
	Chance  string `json:"chance"`
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (d *Dist[T]) UnmarshalJSON(data []byte) error {
	var entries []entry[T]
	if err := json.Unmarshal(data, &entries); err != nil {
		return err
	}
	var read gatherer[int]
	var outcomes []T
	for i, e := range entries {
		num, den, _ := strings.Cut(e.Chance, "/")
		weight, okNum := new(big.Int).SetString(num, 10)
		total, okDen := new(big.Int).SetString(den, 10)
		if !okNum || !okDen || weight.Sign() <= 0 || weight.Cmp(total) > 0 {
			return fmt.Errorf("the chance %.40q is %w", e.Chance, ErrRange)
		}
		read.add(i, weight, total)
		outcomes = append(outcomes, e.Outcome)
	}
	*d = Dist[T]{outcomes, read.dist().weights}
	return nil
}

// MarshalJSON writes a list of {"outcome": ..., "chance": "1/6"}.
func (d Dist[T]) MarshalJSON() ([]byte, error) {
	entries := []entry[T]{}
	for outcome, chance := range d.All() {
		entries = append(entries, entry[T]{outcome, chance.String()})
	}
	return json.Marshal(entries)
}

// size guesses the memory that the distribution takes.
func (d *Dist[T]) size() Budget {
	return Budget(len(d.outcomes)) * (sizeOf(d.outcomes[len(d.outcomes)/2])/2 + slotSize/2 + wordSize*length(d.total))
}

// without returns the distribution given that none of some outcomes came about.
func (d *Dist[T]) without(barred func(T) bool) *Dist[T] {
	rest := &Dist[T]{weights: weights{total: new(big.Int)}}
	for i, o := range d.outcomes {
		if !barred(o) {
			rest.outcomes, rest.each = append(rest.outcomes, o), append(rest.each, d.each[i])
			rest.total.Add(rest.total, d.each[i])
		}
	}
	return rest
}

func (w weights) fraction(n *big.Int) *big.Rat {
	if w.total == nil {
		return new(big.Rat)
	}
	return new(big.Rat).SetFrac(n, w.total)
}

// Map returns the distribution of f's results, with equal ones merged. A nil f has none.
func Map[T any, U comparable](d Dist[T], f func(T) U) Dist[U] {
	if f == nil {
		return Dist[U]{}
	}
	var g gatherer[U]
	for i, o := range d.outcomes {
		g.add(f(o), d.each[i], d.total)
	}
	return *g.dist()
}

// Exactly returns the chance of the outcome.
func Exactly[T comparable](d Dist[T], outcome T) *big.Rat {
	return d.Chance(func(o T) bool { return o == outcome })
}

// AtLeast returns the chance of n or more.
func AtLeast[T ~int | ~int64](d Dist[T], n T) *big.Rat {
	return d.Chance(func(o T) bool { return o >= n })
}

// AtMost returns the chance of n or less.
func AtMost[T ~int | ~int64](d Dist[T], n T) *big.Rat {
	return d.Chance(func(o T) bool { return o <= n })
}

// Mean returns the average outcome.
func Mean[T ~int | ~int64](d Dist[T]) *big.Rat {
	var sum, term big.Int
	for i, o := range d.outcomes {
		sum.Add(&sum, term.Mul(big.NewInt(int64(o)), d.each[i]))
	}
	return d.fraction(&sum)
}

// Float returns the float nearest to an exact chance or mean, or NaN for nil.
func Float(exact *big.Rat) float64 {
	if exact == nil {
		return math.NaN()
	}
	f, _ := exact.Float64()
	return f
}
