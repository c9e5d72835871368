// Package notation turns dice as gamers write them into rules.
//
//	3d6+2      three dice and 2; d6 is one, d% a d100, and dF shows -1, 0 or 1
//	4d6kh3     keep the highest 3; kl keeps the lowest, and dh and dl drop
//	4d6ro1     re-roll each 1 once; r1 re-rolls until there is none
//	2d6!       a die that shows its highest adds another, at most 9 times
//	10d6>=4    count the dice that show 4 or more; also <= and =
//	1d20+1d4-1 any sum or difference of these
//
// Spaces and letter case do not matter. A keep or drop with no number takes one die.
// A re-roll may name a range of faces, as in ro<=2. However they are written,
// re-rolls come first, then explosions, then keeping and dropping. The dice that
// explosions add are dice of their own, to be kept or counted, so 5d6!>=4 counts
// successes with exploding sixes.
//
// A bare > or < is refused, since some programs take it to include the number and
// others do not.
package notation

import (
	"cmp"

	"github.com/sandtable/sandtable/dice"
)

// An Expression is dice and numbers to be added up. It never changes, so goroutines
// may share it. The zero Expression comes to 0.
type Expression struct {
	text string
	rule func(dice.Roller, struct{}) int
}

// Resolve throws the dice, and returns what they come to. It is a rule, for
// [dice.Roll], [dice.Explain] and [dice.Odds], or for another rule to call.
func (e Expression) Resolve(r dice.Roller) int {
	if e.rule == nil {
		return 0
	}
	return e.rule(r, struct{}{})
}

// String returns the expression in small letters, without spaces.
func (e Expression) String() string { return cmp.Or(e.text, "0") }

// MarshalText writes that text.
func (e Expression) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads what [Parse] does.
func (e *Expression) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*e = parsed
	}
	return err
}

// A term is a pool of dice or, with no die, a number.
type term struct {
	label   string
	sign, n int
	die     dice.Die
	twists  []dice.Twist
	success func(number int) bool // nil to add the dice up
}

func (t term) resolve(r dice.Roller) int {
	switch {
	case t.die == nil:
		return t.sign * t.n
	case t.success == nil:
		return t.sign * r.With(t.twists...).Total(t.label, t.n, t.die)
	}
	return t.sign * r.With(t.twists...).Score(t.label, t.n, t.die, func(number int) int {
		if t.success(number) {
			return 1
		}
		return 0
	})
}

// plus merges equal sums after each term, so that many terms do not multiply the work of odds.
func (e Expression) plus(t term) func(dice.Roller, struct{}) int {
	if e.rule == nil {
		return func(r dice.Roller, _ struct{}) int { return t.resolve(r) }
	}
	return dice.Merge(func(r dice.Roller, _ struct{}) int { return e.Resolve(r) + t.resolve(r) })
}
