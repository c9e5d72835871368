package dice

import "math/big"

// sums adds up fractions in numbered slots, over one denominator that grows as
// it must. Nothing is reduced: a gcd for each term would cost more than it saves.
type sums struct {
	slots []big.Int
	total big.Int // the common denominator; zero before the first term

	last, scale big.Int // the last term's denominator, and total/last
	term        big.Int
}

// reset empties the sums and keeps their memory.
func (s *sums) reset() {
	s.slots = s.slots[:0]
	s.total.SetInt64(0)
	s.last.SetInt64(0)
}

// open adds an empty slot and returns its number.
func (s *sums) open() int {
	n := len(s.slots)
	if n < cap(s.slots) {
		s.slots = s.slots[:n+1]
		s.slots[n].SetInt64(0)
	} else {
		s.slots = append(s.slots, big.Int{})
	}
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
	if s.total.Sign() == 0 {
		s.total.Set(total)
	} else if growth := lcmFactor(&s.total, total); !isOne(growth) {
		s.total.Mul(&s.total, growth)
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
}

func (g *gatherer[T]) add(outcome T, weight, total *big.Int) (isNew bool) {
	slot, known := g.slotOf[outcome]
	if !known {
		if g.slotOf == nil {
			g.slotOf = map[T]int{}
		}
		slot = g.sums.open()
		g.slotOf[outcome] = slot
		g.outcomes = append(g.outcomes, outcome)
	}
	g.sums.add(slot, weight, total)
	return !known
}

func (g *gatherer[T]) dist() *Dist[T] {
	d := &Dist[T]{outcomes: g.outcomes}
	for i := range g.sums.slots {
		d.each, d.total = append(d.each, &g.sums.slots[i]), &g.sums.total
	}
	return d
}
