package dice

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
)

// Total throws n numbered dice and adds them up.
func (r Roller) Total(label string, n int, d Die) int {
	return r.Score(label, n, d, func(number int) int { return number })
}

// Score throws n numbered dice and adds up what each scores. The score must
// depend on the number alone: it may be asked of numbers that were not thrown.
// One so large that n of it would overflow is refused with [ErrRange].
func (r Roller) Score(label string, n int, d Die, score func(number int) int) int {
	if plain, ok := d.(D); ok && plain == D6 && r.seeded != nil && uint(n) <= MaxDice {
		r.checkEndless(label)
		if total, ok := r.seeded.scoreD6(n, score); ok {
			return total
		}
	}
	return r.scoreFaces(label, n, d, score)
}

func (r Roller) scoreFaces(label string, n int, d Die, score func(number int) int) int {
	r.check(label, n, d)
	ts := r.twisting().own
	most, bonus := n*(ts.depth()+1), ts.bonus()
	scoreOf := func(f Face) int { return r.summable(label, most, score(r.number(label, f)+bonus)) }
	if r.solver != nil {
		return branch(r.solver, func() *Dist[int] { return r.solver.scores(label, n, d, ts, scoreOf) })
	}
	if r.quiet() && ts == nil && n > 0 {
		return n * scoreOf(r.throw(Pool{Label: label, Dice: r.kept([]Die{d})})[0])
	}
	total := 0
	for _, f := range r.faces(Pool{Label: label, Dice: slices.Repeat([]Die{d}, n)}) {
		total += scoreOf(f)
	}
	return total
}

// faces throws a pool, and returns the faces that count.
func (r Roller) faces(p Pool) (faces []Face) {
	if r.twisting().own == nil {
		return r.throw(p)
	}
	for _, f := range r.settle(p) {
		faces = append(faces, f.face)
	}
	return faces
}

// summable refuses a score of which n could not be added up.
func (r Roller) summable(label string, n, score int) int {
	if n > 1 && (score > math.MaxInt/n || score < math.MinInt/n) {
		r.Fail(fmt.Errorf("%s: %w: %d dice that score %d would overflow", label, ErrRange, n, score))
	}
	return score
}

// scoreD6 throws what Throw would, without making faces. It throws nothing unless
// every score is small.
func (s *Stream) scoreD6(n int, score func(int) int) (total int, ok bool) {
	const small = 1 << 16
	const perWord = 12 // 6¹² is the last power within cupSpan
	if n == 1 {
		side, _ := bits.Mul64(s.word(), 6)
		return score(int(side) + 1), true
	}
	scores := [8]int{score(1), score(2), score(3), score(4), score(5), score(6)}
	if uint((scores[0]+small)|(scores[1]+small)|(scores[2]+small)|(scores[3]+small)|(scores[4]+small)|(scores[5]+small)) >= 2*small {
		return 0, false
	}
	for ; n > 0; n -= perWord {
		word := s.word()
		for range min(n, perWord) {
			var side uint64
			side, word = bits.Mul64(word, 6)
			total += scores[side&7]
		}
	}
	return total, true
}

// Opposed throws pairs of numbered dice, one of each pair for each of two
// opponents, and returns how many pairs each won. The judge returns more than
// zero if the first wins, less if the second does, and zero for neither. A die
// that explodes counts as the sum of all that it led to.
func (r Roller) Opposed(label string, pairs int, d Die, judge func(first, second int) int) (first, second int) {
	r = r.without(Twist.selects)
	r.check(label, pairs, d)
	r.check(label, 2*pairs, d)
	t := r.twisting()
	r.checkTwists(label, t.other, d)
	// Wins travel as one number, so that their odds are those of a sum.
	base, bonuses := pairs+1, [2]int{t.own.bonus(), t.other.bonus()}
	winner := func(a, b int) int {
		switch verdict := judge(a+bonuses[0], b+bonuses[1]); {
		case verdict > 0:
			return base
		case verdict < 0:
			return 1
		}
		return 0
	}
	number := func(f Face) int { return r.number(label, f) }
	wins := 0
	if s := r.solver; s != nil {
		wins = branch(s, func() *Dist[int] {
			return s.sums(label, pairs, cross(s, exploded(s, d, t.own, number, add), exploded(s, d, t.other, number, add), winner))
		})
		return wins / base, wins % base
	}
	p := Pool{Label: label, Dice: slices.Repeat([]Die{d}, 2*pairs), Paired: true}
	numbers := slices.Grow(make([]int, 0, 32), 2*pairs)[:2*pairs]
	if t.own == nil && t.other == nil {
		for i, f := range r.throw(p) {
			numbers[i] = number(f)
		}
	} else {
		for _, f := range r.settle(p) {
			numbers[f.origin] += number(f.face)
		}
	}
	for pair := range slices.Chunk(numbers, 2) {
		wins += winner(pair[0], pair[1])
	}
	return wins / base, wins % base
}
