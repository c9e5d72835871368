package dice

import (
	"fmt"
	"math/big"
	"math/bits"
	"slices"
)

// MaxRounds is the most rounds that [Repeat] accepts.
const MaxRounds = 100_000

// Repeat plays a round n times, each from the state that the last one left, and
// returns the final state. A round that has nothing more to do returns its state
// as it is.
//
// Under [Odds], equal states are merged after every round, and the round is
// solved only once for each state. So it must depend on nothing but its state
// and its dice.
func Repeat[S comparable](r Roller, n int, start S, round func(Roller, S) S) S {
	if n < 0 || n > MaxRounds {
		r.Fail(fmt.Errorf("%w: %d rounds, want 0 to %d", ErrRange, n, MaxRounds))
	}
	if r.solver == nil {
		for range n {
			start = round(r, start)
		}
		return start
	}
	return branch(r.solver, func() *Dist[S] {
		c := newChain(r, round)
		defer c.release()
		return c.run(n, start)
	})
}

// A chain is a Markov chain whose states are found as they are reached.
type chain[S comparable] struct {
	solver  *solver
	round   func(Roller, S) S
	numbers map[S]int32
	states  []S
	rows    []*row // by state; nil until solved

	lingers bool // some state may lead to itself, or elsewhere
	held    Budget

	scratch sums
	reached []int32 // by slot in scratch, its state
	slotOf  []int32 // by state, its slot in scratch plus one
}

// A row is where one round leads from one state. Its weights lie end to end in
// one slice, since millions of separate numbers would keep the collector busy.
type row struct {
	to    []int32
	words []big.Word // for each, as many as the total has
	total big.Int
}

// weight returns the words of one of the row's weights.
func (r *row) weight(slot int) []big.Word {
	width := len(r.total.Bits())
	words := r.words[slot*width:][:width]
	for words[len(words)-1] == 0 {
		words = words[:len(words)-1]
	}
	return words
}

func newChain[S comparable](r Roller, round func(Roller, S) S) *chain[S] {
	return &chain[S]{solver: r.solver, numbers: map[S]int32{}, round: func(inner Roller, state S) S { return round(r.lend(inner), state) }}
}

func (c *chain[S]) hold(bytes Budget) {
	c.held += bytes
	c.solver.hold(bytes)
}

func (c *chain[S]) release() { c.solver.held -= c.held }

func (c *chain[S]) number(state S) int32 {
	n, ok := c.numbers[state]
	if !ok {
		n = int32(len(c.states))
		c.numbers[state] = n
		c.states, c.rows, c.slotOf = append(c.states, state), append(c.rows, nil), append(c.slotOf, 0)
		c.solver.spend(outcomeCost)
		c.hold(sizeOf(state) + slotSize)
	}
	return n
}

func (c *chain[S]) run(rounds int, start S) *Dist[S] {
	c.number(start)
	now, total := make([]big.Int, 1), big.NewInt(1)
	now[0].SetInt64(1)
	for played := range rounds {
		common, settled := c.solveLive(now)
		if settled {
			break
		}
		before := c.solver.spent
		now = c.advance(now, common, total.Mul(total, common))
		// A chain that can linger never settles, and its numbers only grow longer.
		if c.lingers && c.solver.spent > c.solver.budget/64 {
			c.solver.foresee("", times(c.solver.spent-before, Budget(rounds-played-1)))
		}
	}
	d := &Dist[S]{weights: weights{total: total}}
	for i := range now {
		if now[i].Sign() != 0 {
			d.outcomes, d.each = append(d.outcomes, c.states[i]), append(d.each, &now[i])
		}
	}
	return d
}

// solveLive solves the round for each state that has any weight. It returns
// their rows' common denominator, and whether every one leads only to itself.
func (c *chain[S]) solveLive(now []big.Int) (common *big.Int, settled bool) {
	var unsolved []int
	for i := range now {
		if now[i].Sign() != 0 && c.rows[i] == nil {
			unsolved = append(unsolved, i)
		}
	}
	began := c.solver.spent
	for done, i := range unsolved {
		solved := c.solveRow(c.states[i])
		c.rows[i] = solved
		c.lingers = c.lingers || len(solved.to) > 1 && slices.Contains(solved.to, int32(i))
		if spent := c.solver.spent - began; spent > c.solver.budget/64 {
			c.solver.foresee("", times(spent/Budget(done+1), Budget(len(unsolved)-done-1)/2))
		}
	}
	common, settled = big.NewInt(1), true
	var rest big.Int
	for i := range now {
		if now[i].Sign() == 0 {
			continue
		}
		r := c.rows[i]
		settled = settled && len(r.to) == 1 && int(r.to[0]) == i
		if rest.Rem(common, &r.total).Sign() != 0 {
			common.Mul(common, lcmFactor(common, &r.total))
		}
	}
	return common, settled
}

func (c *chain[S]) solveRow(from S) *row {
	r := new(row)
	c.scratch.reset()
	c.reached = c.reached[:0]
	explore(c.solver, func(roller Roller) S { return c.round(roller, from) }, func(to S, weight, total *big.Int) {
		n := c.number(to)
		if c.slotOf[n] == 0 {
			c.slotOf[n] = int32(c.scratch.open(total) + 1)
			c.reached = append(c.reached, n)
		}
		c.scratch.add(int(c.slotOf[n]-1), weight, total)
		if len(c.states) > cached {
			c.solver.spend(missCost / 2)
		}
	})
	r.to = slices.Clone(c.reached)
	r.total.Set(&c.scratch.total)
	width := len(r.total.Bits())
	r.words = make([]big.Word, len(r.to)*width)
	for slot, n := range r.to {
		c.slotOf[n] = 0
		copy(r.words[slot*width:], c.scratch.slots[slot].Bits())
	}
	c.solver.spend(outcomeCost + c.scratch.owed + Budget(len(r.to))*(runCost+8*length(&r.total)))
	c.scratch.owed = 0
	c.hold(slotSize + Budget(len(r.to))*(4+8*length(&r.total)))
	return r
}

// advance returns the weights after one more round, and total is their
// denominator. No weight is longer than that, so they too can lie end to end.
func (c *chain[S]) advance(now []big.Int, common, total *big.Int) []big.Int {
	width := len(total.Bits()) + 1
	c.solver.foreseeRoom("", 2*Budget(len(c.states))*(32+8*length(total)))
	sums := make([]big.Word, width*len(c.states))
	c.solver.spend(Budget(len(c.states)) * (4*productCost + 4*wordCost*length(total)))
	var scale, from big.Int
	for i := range now {
		if now[i].Sign() == 0 {
			continue
		}
		r := c.rows[i]
		from.Mul(&now[i], scale.Quo(common, &r.total))
		for slot, to := range r.to {
			addProduct(sums[int(to)*width:][:width], from.Bits(), r.weight(slot))
		}
		c.solver.spend(Budget(len(r.to)+4) * (productCost + wordCost*length(&from)*length(&r.total)))
	}
	next := make([]big.Int, len(c.states))
	for i := range next {
		next[i].SetBits(sums[i*width:][:width:width])
	}
	return next
}

// addProduct adds x times y to sum, which must have room for the result and one
// word more. It is where a long chain spends its time: math/big would make the
// product, then add it, and trim both.
func addProduct(sum, x, y []big.Word) {
	for shift, digit := range y {
		into, carry := sum[shift:], uint(0)
		for i, word := range x {
			high, low := bits.Mul(uint(word), uint(digit))
			low, over := bits.Add(low, carry, 0)
			high += over
			low, over = bits.Add(low, uint(into[i]), 0)
			into[i], carry = big.Word(low), high+over
		}
		for i := len(x); carry != 0; i++ {
			var low uint
			low, carry = bits.Add(uint(into[i]), carry, 0)
			into[i] = big.Word(low)
		}
	}
}
