package dice

import (
	"math/bits"
	"slices"
)

// Total throws n numbered dice and adds them up.
func (r Roller) Total(label string, n int, d Die) int {
	return r.Score(label, n, d, func(number int) int { return number })
}

// Score throws n numbered dice and adds up what each scores. The score must
// depend on the number alone: it may be asked of numbers that were not thrown.
func (r Roller) Score(label string, n int, d Die, score func(number int) int) int {
	if plain, ok := d.(D); ok && plain == D6 && r.seeded != nil && uint(n) <= MaxDice {
		r.checkEndless(label)
		return r.seeded.scoreD6(n, score)
	}
	r.check(label, n, d)
	if r.solver != nil {
		return branch(r.solver, func() *Dist[int] {
			return r.solver.sums(label, n, classify(d.Sides(), func(side int) int {
				return score(r.number(label, d.Face(side)))
			}))
		})
	}
	total := 0
	for _, f := range r.throw(Pool{Label: label, Dice: slices.Repeat([]Die{d}, n)}) {
		total += score(r.number(label, f))
	}
	return total
}

// scoreD6 throws what Throw would, without making faces.
func (s *Stream) scoreD6(n int, score func(int) int) (total int) {
	const perWord = 12 // 6¹² is the last power within cupSpan
	if n == 1 {
		side, _ := bits.Mul64(s.word(), 6)
		return score(int(side) + 1)
	}
	scores := [8]int{score(1), score(2), score(3), score(4), score(5), score(6)}
	for ; n > 0; n -= perWord {
		word := s.word()
		for range min(n, perWord) {
			var side uint64
			side, word = bits.Mul64(word, 6)
			total += scores[side&7]
		}
	}
	return total
}

// Opposed throws pairs of numbered dice, one of each pair for each of two
// opponents, and returns how many pairs each won. The judge returns more than
// zero if the first wins, less if the second does, and zero for neither.
func (r Roller) Opposed(label string, pairs int, d Die, judge func(first, second int) int) (first, second int) {
	r.check(label, pairs, d)
	r.check(label, 2*pairs, d)
	// Wins travel as one number, so that their odds are those of a sum.
	base := pairs + 1
	winner := func(a, b Face) int {
		switch verdict := judge(r.number(label, a), r.number(label, b)); {
		case verdict > 0:
			return base
		case verdict < 0:
			return 1
		}
		return 0
	}
	wins := 0
	if r.solver != nil {
		sides := d.Sides()
		wins = branch(r.solver, func() *Dist[int] {
			return r.solver.sums(label, pairs, classify(sides*sides, func(both int) int {
				return winner(d.Face(both/sides), d.Face(both%sides))
			}))
		})
	} else {
		for pair := range slices.Chunk(r.throw(Pool{Label: label, Dice: slices.Repeat([]Die{d}, 2*pairs), Paired: true}), 2) {
			wins += winner(pair[0], pair[1])
		}
	}
	return wins / base, wins % base
}
