package dice

import (
	"encoding/binary"
	"maps"
	"math"
	"math/big"
	"math/bits"
	"slices"
)

func add(a, b int) int { return a + b }

// remembered returns the results of a pool, which are worked out once for each key.
func remembered[T any](s *solver, key []byte, results func() *Dist[T]) *Dist[T] {
	s.spend(lookupCost + Budget(len(key)))
	d, ok := s.pools[string(key)].(*Dist[T])
	if !ok {
		before := s.held
		d = results()
		s.pools[string(key)], s.held = d, before
		s.hold(d.size() + Budget(len(key)))
	}
	return d
}

// dieKey tells one die from another by its faces.
func (s *solver) dieKey(key []byte, d Die) []byte {
	key = binary.AppendVarint(key, int64(d.Sides()))
	if _, plain := d.(D); plain {
		return append(key, 'D')
	}
	s.spend(sideCost * Budget(d.Sides()))
	for side := range d.Sides() {
		key = append(append(key, 0), d.Face(side)...)
	}
	return append(key, 0xff)
}

// rerolled returns the faces of one die, once its re-rolls are done.
func (s *solver) rerolled(d Die, ts twists) *Dist[Face] {
	return remembered(s, ts.key(s.dieKey([]byte{'f'}, d)), func() *Dist[Face] {
		var g gatherer[Face]
		sides := big.NewInt(int64(d.Sides()))
		for side := range d.Sides() {
			g.add(d.Face(side), one, sides)
		}
		plain := g.dist()
		faces := plain
		for _, t := range ts {
			s.spend(Budget(len(faces.outcomes)) * Budget(len(t.faces)) * productCost)
			if !slices.ContainsFunc(faces.outcomes, t.rerolls) {
				continue
			}
			again := plain
			if t.kind == rerollUntil {
				again = plain.without(t.rerolls)
			}
			faces = replaced(faces, t.rerolls, again)
		}
		s.spend(foldCost * Budget(d.Sides()))
		return faces
	})
}

// replaced returns the faces of a die when some of them give way to another throw.
func replaced(first *Dist[Face], those func(Face) bool, again *Dist[Face]) *Dist[Face] {
	var g gatherer[Face]
	var thrownAgain, weight big.Int
	total := new(big.Int).Mul(first.total, again.total)
	for i, f := range first.outcomes {
		if those(f) {
			thrownAgain.Add(&thrownAgain, first.each[i])
		} else {
			g.add(f, weight.Mul(first.each[i], again.total), total)
		}
	}
	for i, f := range again.outcomes {
		g.add(f, weight.Mul(&thrownAgain, again.each[i]), total)
	}
	return g.dist()
}

// exploded returns what one die comes to with all that it leads to, given what a
// face is worth and how worths add up.
func exploded[V comparable](s *solver, d Die, ts twists, worth func(Face) V, plus func(V, V) V) *Dist[V] {
	faces := s.rerolled(d, ts)
	var deeper *Dist[V]
	for deep := ts.depth(); deep >= 0; deep-- {
		var g gatherer[V]
		var weight, total big.Int
		for i, f := range faces.outcomes {
			v := worth(f)
			if !ts.explodes(f, deep) {
				gather(s, &g, v, faces.each[i], faces.total)
				continue
			}
			total.Mul(faces.total, deeper.total)
			for j, rest := range deeper.outcomes {
				gather(s, &g, plus(v, rest), weight.Mul(faces.each[i], deeper.each[j]), &total)
			}
		}
		s.hold(-g.held)
		deeper = g.dist()
	}
	return deeper
}

// cross returns the distribution of a function of two independent results.
func cross[A, B any, R comparable](s *solver, a *Dist[A], b *Dist[B], f func(A, B) R) *Dist[R] {
	var g gatherer[R]
	var weight big.Int
	total := new(big.Int).Mul(a.total, b.total)
	for i, x := range a.outcomes {
		for j, y := range b.outcomes {
			gather(s, &g, f(x, y), weight.Mul(a.each[i], b.each[j]), total)
		}
		s.spend(Budget(len(b.outcomes)) * length(a.total) * length(b.total) * wordCost)
	}
	s.hold(-g.held)
	return g.dist()
}

// fold finds the distinct results of a pool by adding its dice one at a time.
func fold[R comparable](s *solver, dice []*Dist[R], add func(R, R) R) *Dist[R] {
	d := &Dist[R]{make([]R, 1), weights{[]*big.Int{one}, one}}
	for _, die := range dice {
		size := d.size()
		s.hold(size)
		d = cross(s, d, die, add)
		s.hold(-size)
	}
	return d
}

// foreseeFold refuses a pool whose fold would be too much. Results grow at
// least in step with the dice, and at most as their number to the power degree.
func (s *solver) foreseeFold(label string, n, classes, degree int, results Budget) {
	words := Budget(n*bits.Len(uint(classes-1))/64 + 1)
	s.foresee(label, times(Budget(n/(degree+1)+1), results, Budget(classes), foldCost+wordCost*words))
	s.foreseeRoom(label, times(results, slotSize+wordSize*words))
}

// scores returns the distribution of what n like dice score in all.
func (s *solver) scores(label string, n int, d Die, ts twists, score func(Face) int) *Dist[int] {
	if !ts.selects() {
		return s.sums(label, n, exploded(s, d, ts, score, add))
	}
	faces := s.rerolled(d, ts)
	key := ts.key(s.dieKey(binary.AppendVarint([]byte{'k'}, int64(n)), d))
	for _, f := range faces.outcomes {
		key = binary.AppendVarint(key, int64(score(f)))
	}
	s.spend(sideCost * Budget(len(faces.outcomes)))
	return remembered(s, key, func() *Dist[int] {
		if ts.depth() == 0 {
			from, to := ts.kept(n)
			return s.keptSums(label, n, from, to, faces, score)
		}
		// How many dice there are to choose from is itself up to chance.
		mapped := Map(*s.tallies(label, slices.Repeat([]Die{d}, n), ts), func(t Tally) (sum int) {
			s.spend(foldCost + sideCost*Budget(t.counts.len()))
			for i := range t.counts.len() {
				face, dice := t.counts.at(i)
				sum += dice * score(t.faces[face])
			}
			return sum
		})
		return &mapped
	})
}

// sums returns the distribution of the sum of n like dice.
func (s *solver) sums(label string, n int, die *Dist[int]) *Dist[int] {
	key := binary.AppendVarint([]byte{'s'}, int64(n))
	for i, v := range die.outcomes {
		key = binary.AppendVarint(binary.AppendVarint(key, int64(v)), int64(len(die.each[i].Bits())))
		for _, word := range die.each[i].Bits() {
			key = binary.AppendUvarint(key, uint64(word))
		}
	}
	return remembered(s, key, func() *Dist[int] {
		kinds, span := len(die.outcomes), uint64(slices.Max(die.outcomes))-uint64(slices.Min(die.outcomes))
		if sorted := Sorted(*die); span < 4*uint64(kinds) || span < 1_000 && Budget(n)*Budget(span) < multisets(n, kinds) {
			return s.power(label, &sorted, n)
		}
		s.foreseeFold(label, n, kinds, 1, min(multisets(n, kinds), times(Budget(n+1), Budget(min(span, math.MaxInt64)))))
		return fold(s, slices.Repeat([]*Dist[int]{die}, n), add)
	})
}

// tallies returns the distribution of the tally of a mixed pool.
func (s *solver) tallies(label string, dice []Die, ts twists) *Dist[Tally] {
	key := ts.key(append(make([]byte, 0, 64), 't'))
	for _, d := range dice {
		key = s.dieKey(key, d)
	}
	return remembered(s, key, func() *Dist[Tally] {
		numbers, combinations := map[Face]int{}, Budget(1)
		for _, d := range dice {
			own := s.rerolled(d, ts).outcomes
			for _, f := range own {
				numbers[f] = 0
			}
			combinations = times(combinations, Budget(len(own)))
			s.spend(foldCost * Budget(len(own)))
		}
		faces := slices.SortedFunc(maps.Keys(numbers), compareFaces)
		for i, f := range faces {
			numbers[f] = i
		}
		most, trim, finish := ts.sieve(len(dice))
		kinds := max(len(faces), 1)
		s.foreseeFold(label, len(dice), kinds, min(kinds-1, most), min(multisets(most, kinds), combinations))

		plus := func(a, b counts) counts {
			s.spend(countsCost + Budget(4*len(a)))
			return trim(a.plus(b))
		}
		each := make([]*Dist[counts], len(dice))
		for i, d := range dice {
			each[i] = exploded(s, d, ts, func(f Face) counts { return counts(appendCount(nil, numbers[f], 1)) }, plus)
			s.hold(each[i].size())
		}
		packed := fold(s, each, plus)
		if ts.selects() {
			kept := Map(*packed, finish)
			packed = &kept
		}
		tallies := &Dist[Tally]{make([]Tally, len(packed.outcomes)), packed.weights}
		for i, c := range packed.outcomes {
			tallies.outcomes[i] = Tally{faces: faces, counts: c}
		}
		return tallies
	})
}

// sieve says how to select from a pool of n dice without listing every tally. Trim
// forgets, as dice are added, those that can no longer count, which leaves at most
// so many; finish takes what counts from the rest.
func (ts twists) sieve(n int) (_ int, trim, finish func(counts) counts) {
	var most int
	highest := func(c counts) counts { all := c.dice(); return c.ranks(all-most, all) }
	lowest := func(c counts) counts { return c.ranks(0, most) }
	finish = func(c counts) counts { return c.ranks(ts.kept(c.dice())) }
	from, to := ts.kept(n)
	switch first := slices.IndexFunc(ts, Twist.selects); {
	case first < 0:
	case ts.depth() == 0 && n-from <= to:
		most = n - from
		return most, highest, func(c counts) counts { return c.ranks(0, to-from) }
	case ts.depth() == 0:
		most = to
		return most, lowest, func(c counts) counts { return c.ranks(from, to) }
	case ts[first].kind == keepHighest:
		most = ts[first].n
		return min(most, n), highest, finish
	case ts[first].kind == keepLowest:
		most = ts[first].n
		return min(most, n), lowest, finish
	}
	return n, func(c counts) counts { return c }, finish
}
