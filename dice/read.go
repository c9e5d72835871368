package dice

import (
	"cmp"
	"math/big"
	"slices"

	"golang.org/x/exp/constraints"
)

// Variance returns the average square of an outcome's distance from the mean.
func Variance[T constraints.Integer](d Dist[T]) *big.Rat {
	var sum, squares, n, term big.Int
	for i, o := range d.outcomes {
		if n.SetInt64(int64(o)); o > 0 {
			n.SetUint64(uint64(o))
		}
		sum.Add(&sum, term.Mul(&n, d.each[i]))
		squares.Add(&squares, term.Mul(&term, &n))
	}
	mean := d.fraction(&sum)
	return mean.Sub(d.fraction(&squares), mean.Mul(mean, mean))
}

// Sorted returns the distribution with its outcomes in rising order.
func Sorted[T cmp.Ordered](d Dist[T]) Dist[T] {
	order := make([]int, len(d.outcomes))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(d.outcomes[a], d.outcomes[b]) })
	sorted := Dist[T]{weights: weights{total: d.total}}
	for _, i := range order {
		sorted.outcomes, sorted.each = append(sorted.outcomes, d.outcomes[i]), append(sorted.each, d.each[i])
	}
	return sorted
}

// Quantile returns the least outcome that is not exceeded with a chance of p or more:
// for 9/10, nine throws in ten come to that or less. A p that is nil or under 0 gives
// the least outcome, and one over 1 the greatest. With no outcomes it returns zero.
func Quantile[T cmp.Ordered](d Dist[T], p *big.Rat) (outcome T) {
	d, p = Sorted(d), cmp.Or(p, new(big.Rat))
	var below, reached, wanted big.Int
	for i := range d.outcomes {
		outcome = d.outcomes[i]
		if reached.Mul(below.Add(&below, d.each[i]), p.Denom()).Cmp(wanted.Mul(p.Num(), d.total)) >= 0 {
			break
		}
	}
	return outcome
}

// Median is the [Quantile] at a half. Where two outcomes share the middle, as 3 and
// 4 do on a d6, it is the lower.
func Median[T cmp.Ordered](d Dist[T]) T { return Quantile(d, big.NewRat(1, 2)) }

// Beats returns the chance that a throw of a is higher than a separate throw of b.
// What it and the reverse leave over is the chance of a tie.
func Beats[T cmp.Ordered](a, b Dist[T]) *big.Rat {
	if a.total == nil || b.total == nil {
		return new(big.Rat)
	}
	a, b = Sorted(a), Sorted(b)
	var wins, below, term big.Int
	next := 0
	for i, o := range a.outcomes {
		for ; next < len(b.outcomes) && b.outcomes[next] < o; next++ {
			below.Add(&below, b.each[next])
		}
		wins.Add(&wins, term.Mul(a.each[i], &below))
	}
	return new(big.Rat).SetFrac(&wins, term.Mul(a.total, b.total))
}
