package dice

import (
	"fmt"
	"math"
	"math/big"
)

// A Budget limits the work of exact odds. It is counted and not timed, so a
// rule is refused on every machine or on none; a unit is roughly a nanosecond.
// Work that is plainly heading past the budget is refused early.
type Budget int64

// DefaultBudget is what [Odds] allows: a few seconds.
const DefaultBudget Budget = 5_000_000_000

// What each kind of work is charged.
const (
	runCost     Budget = 100   // one run of a rule
	branchCost  Budget = 10    // each pool on that run
	outcomeCost Budget = 1_000 // keeping one more outcome: mostly for its memory
	foldCost    Budget = 100   // adding one class of a die to one result of a pool
	productCost Budget = 20    // a multiplication, before its length is counted

	lookEvery Budget = 1_000_000 // how often the context is looked at
)

// length is the size of a number in 64-bit words, whatever the machine's are.
func length(n *big.Int) Budget { return Budget(n.BitLen()/64 + 1) }

func (s *solver) spend(work Budget) {
	if s.spent += work; s.spent < s.nextLook {
		return
	}
	s.nextLook = s.spent + lookEvery
	if err := s.ctx.Err(); err != nil {
		panic(fault{err})
	}
	s.foresee("", 0)
}

// foresee refuses work that the rest of the budget would not cover.
func (s *solver) foresee(label string, work Budget) {
	switch {
	case work <= s.budget-s.spent:
	case label == "":
		panic(fault{ErrBudget})
	default:
		panic(fault{fmt.Errorf("%s: %w", label, ErrBudget)})
	}
}

// times multiplies, and stops at the largest Budget.
func times(factors ...Budget) Budget {
	product := Budget(1)
	for _, f := range factors {
		if f > 0 && product > math.MaxInt64/f {
			return math.MaxInt64
		}
		product *= f
	}
	return product
}

// multisets returns the number of ways to share n dice among kinds.
func multisets(n, kinds int) Budget {
	ways := new(big.Int).Binomial(int64(n+kinds-1), int64(min(n, kinds-1)))
	if !ways.IsInt64() {
		return math.MaxInt64
	}
	return Budget(ways.Int64())
}
