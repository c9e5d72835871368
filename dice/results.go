package dice

import (
	"encoding/binary"
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// A class is the sides of a die that a rule does not tell apart.
type class[V comparable] struct {
	value V
	sides int64
}

// classify groups sides by their value, in order of first appearance.
func classify[V comparable](sides int, value func(side int) V) []class[V] {
	var classes []class[V]
	for side := range sides {
		v := value(side)
		i := slices.IndexFunc(classes, func(c class[V]) bool { return c.value == v })
		if i < 0 {
			i, classes = len(classes), append(classes, class[V]{value: v})
		}
		classes[i].sides++
	}
	return classes
}

// fold finds the distinct results of a pool by adding its dice one at a time.
func fold[R, V comparable](s *solver, none R, dice [][]class[V], add func(R, V) R) *Dist[R] {
	d := &Dist[R]{[]R{none}, weights{[]*big.Int{one}, one}}
	var weight, sides big.Int
	for _, die := range dice {
		all := int64(0)
		for _, c := range die {
			all += c.sides
		}
		total := new(big.Int).Mul(d.total, big.NewInt(all))
		var g gatherer[R]
		for i, result := range d.outcomes {
			for _, c := range die {
				g.add(add(result, c.value), weight.Mul(d.each[i], sides.SetInt64(c.sides)), total)
			}
			s.spend(Budget(len(die)) * (foldCost + length(total)))
		}
		d = g.dist()
	}
	return d
}

// foreseePool refuses a pool whose fold would be too much. Results grow at
// least in step with the dice, and at most as their number to the power degree.
func (s *solver) foreseePool(label string, n, classes, degree int, results Budget) {
	words := Budget(n * bits.Len(uint(classes)) / 64)
	s.foresee(label, times(Budget(n/(degree+1)+1), results, Budget(classes), foldCost+words))
}

// sums returns the distribution of the sum of n like dice.
func (s *solver) sums(label string, n int, die []class[int]) *Dist[int] {
	key := binary.AppendVarint(nil, int64(n))
	low, high := die[0].value, die[0].value
	for _, c := range die {
		key = binary.AppendVarint(binary.AppendVarint(key, int64(c.value)), c.sides)
		low, high = min(low, c.value), max(high, c.value)
	}
	d, ok := s.pools[string(key)]
	if !ok {
		s.foreseePool(label, n, len(die), 1, min(multisets(n, len(die)), times(Budget(n+1), Budget(min(uint64(high)-uint64(low), math.MaxInt64)))))
		d = fold(s, 0, slices.Repeat([][]class[int]{die}, n), func(sum, v int) int { return sum + v })
		s.pools[string(key)] = d
	}
	return d
}

// tally returns this run's tally of a mixed pool.
func (s *solver) tally(label string, dice []Die) Tally {
	return branch(s, func() *Dist[Tally] {
		var faces []Face
		classes := make([][]class[int], len(dice))
		combinations := Budget(1)
		for i, d := range dice {
			classes[i] = classify(d.Sides(), func(side int) int {
				f := d.Face(side)
				if !slices.Contains(faces, f) {
					faces = append(faces, f)
				}
				return slices.Index(faces, f)
			})
			combinations = times(combinations, Budget(len(classes[i])))
			s.spend(Budget(d.Sides() * len(faces)))
		}
		kinds := max(len(faces), 1)
		s.foreseePool(label, len(dice), kinds, kinds-1, min(multisets(len(dice), kinds), combinations))

		// Counts are packed two bytes to a face, to serve as a map's key.
		packed := fold(s, string(make([]byte, 2*len(faces))), classes, func(counts string, face int) string {
			b := []byte(counts)
			binary.BigEndian.PutUint16(b[2*face:], binary.BigEndian.Uint16(b[2*face:])+1)
			return string(b)
		})
		tallies := &Dist[Tally]{weights: packed.weights}
		for _, counts := range packed.outcomes {
			t := Tally{faces: faces}
			for pair := range slices.Chunk([]byte(counts), 2) {
				t.counts = append(t.counts, int(binary.BigEndian.Uint16(pair)))
			}
			tallies.outcomes = append(tallies.outcomes, t)
		}
		return tallies
	})
}
