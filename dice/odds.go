package dice

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
)

// maxDepth is how many pools one run of a rule may throw. A rule that gets this
// far on some run almost always rolls again for ever, as on a tie.
const maxDepth = 1_000

// Odds returns the exact chance of every outcome of the rule. It runs the rule
// once for each distinct result of each pool, so the rule must depend on
// nothing but its dice, and change nothing outside itself.
//
// Work past [DefaultBudget] is refused with [ErrBudget]; [Merge] and [Repeat]
// often bring a rule within it. A rule that may roll again without limit is refused
// with [ErrEndless], unless it does so by [Until] or [Reroll].
func Odds[T comparable](rule func(Roller) T) (Dist[T], error) {
	return OddsContext(context.Background(), DefaultBudget, rule)
}

// OddsContext is [Odds] with a budget of one's own, or 0 for the default, and
// stops when ctx is done.
func OddsContext[T comparable](ctx context.Context, budget Budget, rule func(Roller) T) (d Dist[T], err error) {
	defer func() {
		if recovered := recover(); recovered != nil {
			err = caught(recovered)
		}
	}()
	s := &solver{ctx: cmp.Or(ctx, context.Background()), budget: cmp.Or(budget, DefaultBudget), pools: map[string]any{}, merged: map[mergeKey]any{}}
	s.spend(0)
	return *solve(s, rule), nil
}

// A solver is the state of one call of Odds.
type solver struct {
	ctx                     context.Context
	budget, spent, nextLook Budget
	held                    Budget // bytes

	walk    *walk            // of the innermost rule being solved
	nesting int              // how many rules are being solved, one within another
	spare   []*walk          // finished walks, for their memory
	pools   map[string]any   // a *Dist for each key of remembered
	merged  map[mergeKey]any // for each merged rule, a map from argument to *Dist
}

// A walk visits every way that one rule can go, like an odometer: each run
// follows the path of the last, with the deepest pool that can turned on by one.
type walk struct {
	path  []*fork
	depth int // how far along the path this run is
}

// A fork is one pool on the path.
type fork struct {
	weights
	dist any // the *Dist that weights came from
	pick int

	// The chance of the path down to and including this pick. Paths that share
	// a beginning share its product.
	reach, outOf big.Int
	fresh        bool
}

// branch returns this run's result of a pool. It calls results only when the
// path first comes to the pool.
func branch[T any](s *solver, results func() *Dist[T]) T {
	w := s.walk
	if w.depth == len(w.path) {
		if w.depth == maxDepth {
			panic(fault{errBottomless})
		}
		d := results()
		w.extend(d.weights, d)
	}
	f := w.path[w.depth]
	w.depth++
	d, ok := f.dist.(*Dist[T])
	if !ok {
		panic(fault{ErrImpure})
	}
	return d.outcomes[f.pick]
}

var errBottomless = fmt.Errorf("rolling %w, so it has no exact odds: limit how often the rule rolls again, or use dice.Until", ErrEndless)

var one = big.NewInt(1)

func (w *walk) extend(ws weights, dist any) {
	n := len(w.path)
	if n < cap(w.path) && w.path[:n+1][n] != nil {
		w.path = w.path[:n+1]
	} else {
		w.path = append(w.path, new(fork))
	}
	f := w.path[n]
	f.weights, f.dist, f.pick, f.fresh = ws, dist, 0, false
	if n == 0 {
		f.outOf.Set(ws.total)
	} else {
		f.outOf.Mul(&w.path[n-1].outOf, ws.total)
	}
}

// chance returns the chance of the whole path.
func (w *walk) chance() (weight, total *big.Int) {
	weight, total = one, one
	for _, f := range w.path {
		if !f.fresh {
			f.reach.Mul(weight, f.each[f.pick])
			f.fresh = true
		}
		weight, total = &f.reach, &f.outOf
	}
	return weight, total
}

// turn moves to the next path, and reports whether there is one.
func (w *walk) turn() bool {
	for n := len(w.path); n > 0; n-- {
		if f := w.path[n-1]; f.pick+1 < len(f.each) {
			f.pick, f.fresh, w.path = f.pick+1, false, w.path[:n]
			return true
		}
	}
	w.path = w.path[:0]
	return false
}

// pathsLeft guesses how many paths remain, supposing those ahead to be shaped
// like the present one.
func (w *walk) pathsLeft() Budget {
	below, left := Budget(1), Budget(0)
	for i := len(w.path) - 1; i >= 0; i-- {
		f := w.path[i]
		left = max(left, times(below, Budget(len(f.each)-1-f.pick)))
		below = times(below, Budget(len(f.each)))
	}
	return left
}

// explore calls visit for every way that the rule can go.
func explore[T any](s *solver, rule func(Roller) T, visit func(outcome T, weight, total *big.Int)) {
	if s.nesting++; s.nesting > maxDepth {
		panic(fault{errBottomless})
	}
	var w *walk
	if n := len(s.spare); n > 0 {
		w, s.spare = s.spare[n-1], s.spare[:n-1]
	} else {
		w = new(walk)
	}
	outer, began := s.walk, s.spent
	s.walk = w
	for runs, more := Budget(1), true; more; runs, more = runs+1, w.turn() {
		w.depth = 0
		outcome := rule(Roller{solver: s})
		if w.depth != len(w.path) {
			panic(fault{ErrImpure})
		}
		weight, total := w.chance()
		visit(outcome, weight, total)
		s.spend(runCost + branchCost*Budget(w.depth) + wordCost*length(weight)*length(total)/4)
		// The guess is rough, so it is heeded only once a fair sample is in,
		// and only when it is far out.
		if runs == 1 { // which paid for working out the pools
			began = s.spent
		} else if spent := s.spent - began; runs%1024 == 0 && spent > s.budget/64 {
			s.foresee("", times(w.pathsLeft()/8, spent/runs))
		}
	}
	s.walk, s.spare, s.nesting = outer, append(s.spare, w), s.nesting-1
}

func solve[T comparable](s *solver, rule func(Roller) T) *Dist[T] {
	var g gatherer[T]
	explore(s, rule, func(outcome T, weight, total *big.Int) { gather(s, &g, outcome, weight, total) })
	return g.dist()
}
