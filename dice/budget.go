package dice

import (
	"fmt"
	"math"
	"math/big"
)

// A Budget limits the work of exact odds, and their memory. It is counted and not
// timed, so a rule is refused on every machine or on none; two units are roughly a
// nanosecond. Work that is plainly heading past the budget is refused early.
//
// What a rule does by itself between throws cannot be counted. One that takes over a
// tenth of a microsecond needs a budget smaller in proportion.
type Budget int64

// DefaultBudget is what [Odds] allows: about three seconds and 256 MB.
const DefaultBudget Budget = 5_000_000_000

// What each kind of work is charged.
const (
	runCost     Budget = 100 // one run of a rule
	branchCost  Budget = 60  // each pool on that run
	twistCost   Budget = 900 // giving a roller twists, and checking them
	lookupCost  Budget = 400 // finding a pool's results among those known
	sideCost    Budget = 50  // reading one side of a die
	outcomeCost Budget = 800 // keeping one more outcome
	foldCost    Budget = 100 // adding a chance to an outcome
	missCost    Budget = 250 // and more, if the outcomes are too many for the processor's cache
	countsCost  Budget = 500 // adding two tallies
	admitCost   Budget = 600 // finding a common denominator
	productCost Budget = 40  // a multiplication, before its length is counted
	wordCost    Budget = 2   // each pair of words in it

	cached = 20_000 // outcomes

	lookEvery Budget = 1_000_000 // how often the context is looked at
)

// What memory is charged, in bytes. The collector may let the heap grow to twice that.
const (
	slotSize Budget = 140 // an outcome's place in lists and maps
	wordSize Budget = 10  // a word of its chance, with room to grow

	workPerByte Budget = 40 // so the default budget allows 125 MB
	leastRoom   Budget = 32 << 20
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
	case work < s.budget-s.spent:
	case label == "":
		panic(fault{ErrBudget})
	default:
		panic(fault{fmt.Errorf("%s: %w", label, ErrBudget)})
	}
}

// hold counts memory that has been taken or, if negative, given back.
func (s *solver) hold(bytes Budget) {
	s.held += bytes
	s.foreseeRoom("", 0)
}

func (s *solver) foreseeRoom(label string, bytes Budget) {
	if bytes > max(s.budget/workPerByte, leastRoom)-s.held {
		s.foresee(label, math.MaxInt64)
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
