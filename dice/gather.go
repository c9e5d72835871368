package dice

import (
	"math/big"
	"reflect"
	"slices"
)

// sums adds up fractions in numbered slots, over one denominator that grows as
// it must. Nothing is reduced: a gcd for each term would cost more than it saves.
type sums struct {
	slots []big.Int
	total big.Int // the common denominator; zero before the first term

	last, scale big.Int // the last term's denominator, and total/last
	term        big.Int
	spare       []big.Word // to be shared out among new slots
	owed        Budget     // for bringing the slots to a new denominator
}

// reset empties the sums and keeps their memory.
func (s *sums) reset() {
	s.slots = s.slots[:0]
	s.total.SetInt64(0)
	s.last.SetInt64(0)
}

// open adds an empty slot, with room for terms out of total, and returns its number.
func (s *sums) open(total *big.Int) int {
	n := len(s.slots)
	s.slots = slices.Grow(s.slots, max(1, 8-n))[:n+1]
	slot, room := &s.slots[n], len(total.Bits())+1
	if cap(slot.Bits()) >= room {
		slot.SetInt64(0)
		return n
	}
	if len(s.spare) < room {
		s.spare = make([]big.Word, room*(cap(s.slots)-n))
	}
	slot.SetBits(s.spare[:0:room])
	s.spare = s.spare[room:]
	return n
}

func (s *sums) add(slot int, weight, total *big.Int) {
	if s.last.Cmp(total) != 0 {
		s.admit(total)
	}
	if !isOne(&s.scale) {
		weight = s.term.Mul(weight, &s.scale)
	}
	s.slots[slot].Add(&s.slots[slot], weight)
}

// admit makes the common denominator a multiple of total.
func (s *sums) admit(total *big.Int) {
	s.last.Set(total)
	s.owed += admitCost + 4*wordCost*length(&s.total)*length(total)
	if s.total.Sign() == 0 {
		s.total.Set(total)
	} else if growth := lcmFactor(&s.total, total); !isOne(growth) {
		s.total.Mul(&s.total, growth)
		s.owed += Budget(len(s.slots)) * (admitCost/4 + wordCost*length(&s.total)*length(growth))
		for i := range s.slots {
			s.slots[i].Mul(&s.slots[i], growth)
		}
	}
	s.scale.Quo(&s.total, total)
}

// lcmFactor returns what a must be multiplied by to become a multiple of b.
func lcmFactor(a, b *big.Int) *big.Int {
	gcd := new(big.Int).GCD(nil, nil, a, b)
	return gcd.Quo(b, gcd)
}

func isOne(n *big.Int) bool {
	words := n.Bits()
	return len(words) == 1 && words[0] == 1
}

// A gatherer merges equal outcomes into a distribution.
type gatherer[T comparable] struct {
	slotOf   map[T]int
	outcomes []T
	sums     sums
	held     Budget // the memory that it has been charged for
}

// gather adds to a gatherer, and charges the solver for the work and the memory.
func gather[T comparable](s *solver, g *gatherer[T], outcome T, weight, total *big.Int) {
	words := length(weight)
	work := foldCost + wordCost*words*length(&g.sums.scale)
	if len(g.outcomes) > cached {
		work += missCost
	}
	if g.add(outcome, weight, total) {
		size := sizeOf(outcome) + slotSize + wordSize*max(words, length(&g.sums.total))
		g.held += size
		s.hold(size)
		work += outcomeCost
	}
	s.spend(work + g.sums.owed)
	g.sums.owed = 0
}

// sizeOf guesses the memory that an outcome takes in a list and in a map.
func sizeOf[T any](outcome T) Budget {
	size := 4 * Budget(reflect.TypeFor[T]().Size())
	switch v := any(&outcome).(type) {
	case *string:
		size += Budget(len(*v))
	case *counts:
		size += Budget(len(*v))
	case *Tally:
		size = size/4 + Budget(len(v.counts))
	}
	return size
}

func (g *gatherer[T]) add(outcome T, weight, total *big.Int) (isNew bool) {
	slot, known := g.find(outcome)
	if !known {
		slot = g.sums.open(total)
		g.outcomes = append(slices.Grow(g.outcomes, max(1, 8-slot)), outcome)
		if g.slotOf != nil {
			g.slotOf[outcome] = slot
		}
	}
	g.sums.add(slot, weight, total)
	return !known
}

// find searches a short list directly, and makes the map only for a long one.
func (g *gatherer[T]) find(outcome T) (slot int, known bool) {
	const short = 24
	if g.slotOf == nil && len(g.outcomes) <= short {
		slot = slices.Index(g.outcomes, outcome)
		return slot, slot >= 0
	}
	if g.slotOf == nil {
		g.slotOf = make(map[T]int, 2*short)
		for i, o := range g.outcomes {
			g.slotOf[o] = i
		}
	}
	slot, known = g.slotOf[outcome]
	return slot, known
}

func (g *gatherer[T]) dist() *Dist[T] {
	d := &Dist[T]{outcomes: g.outcomes}
	d.each = make([]*big.Int, len(g.outcomes))
	for i := range d.each {
		d.each[i], d.total = &g.sums.slots[i], &g.sums.total
	}
	return d
}
