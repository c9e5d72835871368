package dice

import "math/big"

// power returns the distribution of the sum of n like dice whose values, in order,
// lie close together. A die is a polynomial p, and the pool is q = pⁿ. From
// q'·p = n·p'·q each coefficient of q follows from the few before it, so the work
// does not grow with the square of the dice.
func (s *solver) power(label string, die *Dist[int], n int) *Dist[int] {
	low, kinds := die.outcomes[0], Budget(len(die.outcomes))
	sums := n*(die.outcomes[kinds-1]-low) + 1
	words := Budget(n)*Budget(new(big.Int).Sub(die.total, one).BitLen())/64 + 1
	each := kinds*(productCost+2*wordCost*words*length(die.total)) + 8*wordCost*words*length(die.total)
	s.foresee(label, times(Budget(sums), each))
	s.foreseeRoom(label, times(Budget(sums), slotSize+wordSize*words))

	count := big.NewInt(int64(n))
	q := make([]big.Int, sums)
	q[0].Exp(die.each[0], count, nil)
	d := &Dist[int]{[]int{n * low}, weights{[]*big.Int{&q[0]}, new(big.Int).Exp(die.total, count, nil)}}
	var sum, factor, small, term big.Int
	for k := 1; k < sums; k++ {
		sum.SetInt64(0)
		for i, v := range die.outcomes {
			if j := v - low; j > 0 && j <= k {
				factor.Mul(small.SetInt64(int64(n+1)*int64(j)-int64(k)), die.each[i])
				sum.Add(&sum, term.Mul(&factor, &q[k-j]))
			}
		}
		if s.spend(each); sum.Sign() != 0 {
			q[k].Quo(&sum, factor.Mul(small.SetInt64(int64(k)), die.each[0]))
			d.outcomes, d.each = append(d.outcomes, n*low+k), append(d.each, &q[k])
		}
	}
	return d
}
