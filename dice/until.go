package dice

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
)

// Until plays a round, each from the state that the last one left, until one says
// that it is done, and returns the final state. There is no limit on the rounds:
//
//	winner := dice.Until(r, 0, func(r dice.Roller, _ int) (int, bool) {
//		lead := r.Total("mine", 1, dice.D6) - r.Total("yours", 1, dice.D6)
//		return cmp.Compare(lead, 0), lead != 0
//	})
//
// Under [Odds] the round is solved once for each state, so it must depend on nothing
// but its state and its dice. The odds are exact if the states are finite; if they
// are not, as when one counts the rounds, the work is refused with [ErrBudget]. If
// there is any chance of a state from which the rounds never end, the error is
// [ErrEndless]. So it is in play, after a million rounds.
func Until[S comparable](r Roller, start S, round func(Roller, S) (next S, done bool)) S {
	if r.solver == nil {
		for range maxPools {
			var done bool
			if start, done = round(r, start); done {
				return start
			}
		}
		r.Fail(fmt.Errorf("a loop %w", ErrEndless))
	}
	return branch(r.solver, func() *Dist[S] {
		c := newChain(r, func(r Roller, from stage[S]) (to stage[S]) {
			to.state, to.done = round(r, from.state)
			return to
		})
		defer c.release()
		return absorb(c, start)
	})
}

type stage[S comparable] struct {
	state S
	done  bool
}

// ways are where a state leads, with weights out of their own sum.
type ways map[int32]*big.Int

// absorb returns where a chain ends. It takes out the states that are not done one
// by one, sending whatever led to each straight on to where that leads. A state's
// way back to itself is dropped, since going round again changes no odds.
func absorb[S comparable](c *chain[stage[S]], start S) *Dist[S] {
	c.number(stage[S]{state: start})
	var from [][]int32 // by state, those that have led to it
	var leads []ways
	for n := 0; n < len(c.states); n++ { //nolint:intrange // solving a state may add more
		if leads = append(leads, nil); c.states[n].done {
			continue
		}
		solved := c.solveRow(c.states[n])
		c.rows[n], leads[n] = solved, ways{}
		from = slices.Grow(from, len(c.states)-len(from))[:len(c.states)]
		for slot, to := range solved.to {
			leads[n][to], from[to] = new(big.Int).SetBits(slices.Clone(solved.weight(slot))), append(from[to], int32(n))
		}
		c.hold(2*slotSize + Budget(len(solved.to))*slotSize/2)
		c.solver.spend(Budget(len(solved.to)) * missCost)
	}
	for _, n := range append(c.downstream()[1:], 0) {
		onward := leads[n]
		if delete(onward, n); len(onward) == 0 {
			panic(fault{fmt.Errorf("a loop that comes to the state %.80s %w", fmt.Sprintf("%+v", c.states[n].state), ErrEndless)})
		}
		if n == 0 {
			break
		}
		total := onward.reduce(c.solver)
		for _, earlier := range from[n] {
			if earlier != n && leads[earlier] != nil {
				before := leads[earlier].size()
				c.solver.spend(Budget(len(leads[earlier])) * foldCost)
				for _, to := range leads[earlier].bypass(c.solver, n, onward, total) {
					from[to] = append(from[to], earlier)
				}
				c.hold(leads[earlier].size() - before)
			}
		}
		leads[n] = nil
	}
	d := &Dist[S]{weights: weights{total: leads[0].reduce(c.solver)}}
	for _, n := range slices.Sorted(maps.Keys(leads[0])) {
		d.outcomes, d.each = append(d.outcomes, c.states[n].state), append(d.each, leads[0][n])
	}
	return d
}

// downstream returns the states that have rows, the first first, and each before
// those that it leads to unless they also lead back. Taken out in that order, a state
// that lies on no loop has nothing left to bypass it but the first.
func (c *chain[S]) downstream() (order []int32) {
	next, path := make([]int, len(c.states)), []int32{0}
	met := make([]bool, len(c.states))
	for met[0] = true; len(path) > 0; {
		n := path[len(path)-1]
		if next[n] == len(c.rows[n].to) {
			order, path = append(order, n), path[:len(path)-1]
			continue
		}
		if to := c.rows[n].to[next[n]]; !met[to] && c.rows[to] != nil {
			met[to], path = true, append(path, to)
		}
		next[n]++
	}
	slices.Reverse(order)
	return order
}

// bypass replaces the way to a state by that state's own ways, and returns those that are new.
func (w ways) bypass(s *solver, state int32, onward ways, total *big.Int) (added []int32) {
	share := w[state]
	delete(w, state)
	var common, scale, term big.Int
	common.GCD(nil, nil, share, total)
	scale.Quo(total, &common)
	share.Quo(share, &common)
	s.spend(admitCost + 16*wordCost*length(share)*length(total))
	if !isOne(&scale) {
		work := Budget(0)
		for _, weight := range w {
			work += foldCost + wordCost*length(weight)*(length(&scale)+1)
			weight.Set(term.Mul(weight, &scale))
		}
		s.spend(work)
	}
	for to, weight := range onward {
		if w[to] == nil {
			w[to], added = new(big.Int), append(added, to)
		}
		w[to].Add(w[to], term.Mul(share, weight))
	}
	s.spend(Budget(len(onward)) * (2*foldCost + wordCost*length(share)*(length(total)+1)))
	return added
}

// reduce divides the weights by all that they have in common, and returns their sum.
func (w ways) reduce(s *solver) *big.Int {
	common, total := new(big.Int), new(big.Int)
	for _, to := range slices.Sorted(maps.Keys(w)) {
		if s.spend(foldCost); !isOne(common) {
			s.spend(admitCost + 8*wordCost*length(w[to])*length(w[to]))
			common.GCD(nil, nil, common, w[to])
		}
	}
	for _, weight := range w {
		total.Add(total, weight.Quo(weight, common))
	}
	return total
}

func (w ways) size() (bytes Budget) {
	for _, weight := range w {
		bytes += slotSize/2 + wordSize*length(weight)
	}
	return bytes
}
