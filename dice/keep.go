package dice

import (
	"math/big"
	"slices"
)

// keptSums returns the distribution of what some of n like dice score: those whose
// ranks, from the lowest, are in a range.
//
// It goes through the faces from the end that the kept dice are nearer to, asking how
// many dice show each. It need remember only how many have been placed and what they
// scored, and once the last kept die is placed, the rest may show anything further on.
func (s *solver) keptSums(label string, n, from, to int, die *Dist[Face], score func(Face) int) *Dist[int] {
	if from == to {
		return fold[int](s, nil, add)
	}
	order := make([]int, len(die.outcomes))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return compareFaces(die.outcomes[a], die.outcomes[b]) })
	if n-from < to {
		slices.Reverse(order)
		from, to = n-to, n-from
	}
	s.foresee(label, times(Budget(len(order)), Budget(to), Budget(to), foldCost+wordCost*Budget(n*die.total.BitLen()/64))/2)

	placed := make([]gatherer[int], to) // by how many dice, the ways to each score
	gather(s, &placed[0], 0, one, one)
	var done gatherer[int]
	total := new(big.Int).Exp(die.total, big.NewInt(int64(n)), nil)
	onward := new(big.Int).Set(die.total) // the weight of this face and those after it
	var beyond, ways, rest, term big.Int
	for _, face := range order {
		weight, points := die.each[face], score(die.outcomes[face])
		beyond.Sub(onward, weight)
		for had := to - 1; had >= 0; had-- {
			if len(placed[had].outcomes) == 0 {
				continue
			}
			spread := func(into *gatherer[int], upTo int, ways, outOf *big.Int) {
				gain := points * max(0, upTo-max(had, from))
				for i, sum := range placed[had].outcomes {
					gather(s, into, sum+gain, term.Mul(&placed[had].sums.slots[i], ways), outOf)
				}
				s.spend(wordCost * Budget(len(placed[had].outcomes)+4) * length(&term) * (length(ways)/2 + 1))
			}
			// Of all the ways that the dice left may fall, take away those in which too few show this face.
			left := n - had
			rest.Exp(onward, big.NewInt(int64(left)), nil)
			ways.SetInt64(1)
			others := new(big.Int).Exp(&beyond, big.NewInt(int64(left)), nil)
			for more := 0; had+more < to && beyond.Sign() > 0; more++ {
				if more > 0 {
					ways.Mul(&ways, weight).Mul(&ways, big.NewInt(int64(left-more+1))).Quo(&ways, big.NewInt(int64(more)))
					others.Quo(others, &beyond)
					spread(&placed[had+more], had+more, &ways, one)
				}
				rest.Sub(&rest, term.Mul(&ways, others))
			}
			s.spend(wordCost * length(total) * (length(total) + Budget(4*to)))
			spread(&done, to, &rest, total)
		}
		onward.Set(&beyond)
	}
	return done.dist()
}
