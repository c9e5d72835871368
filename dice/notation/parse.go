package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/sandtable/sandtable/dice"
)

// Limits on an expression, which keep any sum within 32 bits.
const (
	maxTerms   = 20
	maxNumber  = 1_000_000
	explosions = 9
)

// An Error says what is wrong with some text, and where.
type Error struct {
	Text   string
	Column int // the character at fault, from 1; one past the last if the text stops short
	Cause  string
}

// Error shows the text round the fault, with a mark before the character.
func (e Error) Error() string {
	const context = 20
	text := []rune(e.Text)
	at := min(max(e.Column, 1)-1, len(text))
	shown := string(text[max(0, at-context):at]) + "▸" + string(text[at:min(len(text), at+context)])
	return fmt.Sprintf("character %d of %q: %s", e.Column, shown, e.Cause)
}

// Parse reads an expression. Its error is an [Error].
func Parse(text string) (Expression, error) {
	p := parser{text: text, runes: []rune(text)}
	var e Expression
	for terms := 0; p.err == nil && (terms == 0 || p.peek() != end); terms++ {
		sign := 1
		switch {
		case terms == maxTerms:
			p.fail(p.at, "more than %d terms", maxTerms)
		case p.take("-"):
			sign = -1
		case !p.take("+") && terms > 0:
			p.fail(p.at, "want +, -, or one of kh, kl, dh, dl, r, ro, !, >=, <= and = after some dice")
		}
		e.rule = e.plus(p.term(sign))
	}
	if p.err != nil {
		return Expression{}, p.err
	}
	e.text = string(p.read)
	return e, nil
}

// A parser keeps its first error, and after that sees only the end of the text.
type parser struct {
	text  string
	runes []rune
	at    int
	read  []rune // what has been taken
	err   error
}

const end rune = -1

// lookalikes are what word processors and keyboards put for the signs.
var lookalikes = map[rune]rune{'−': '-', '–': '-'}

func (p *parser) fail(at int, format string, args ...any) {
	if p.err == nil {
		p.err = Error{p.text, at + 1, fmt.Sprintf(format, args...)}
	}
}

// peek passes over spaces, and returns the next character as a small letter.
func (p *parser) peek() rune {
	for p.at < len(p.runes) && unicode.IsSpace(p.runes[p.at]) {
		p.at++
	}
	if p.err != nil || p.at == len(p.runes) {
		return end
	}
	return cmp.Or(lookalikes[p.runes[p.at]], unicode.ToLower(p.runes[p.at]))
}

// take reads a word, if it comes next.
func (p *parser) take(word string) bool {
	p.peek()
	start := p.at
	for _, r := range word {
		if p.peek() != r {
			p.at = start
			return false
		}
		p.at++
	}
	p.read = append(p.read, []rune(word)...)
	return true
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// number reads what must be a number in a range.
func (p *parser) number(what string, low, high int) (n int) {
	if !isDigit(p.peek()) {
		p.fail(p.at, "want %s", what)
		return low
	}
	start := p.at
	for ; p.at < len(p.runes) && isDigit(p.runes[p.at]); p.at++ {
		n, p.read = min(10*n+int(p.runes[p.at]-'0'), high+1), append(p.read, p.runes[p.at])
	}
	if n < low || n > high {
		p.fail(start, "want %s from %d to %d", what, low, high)
		return low
	}
	return n
}

var fudge = dice.New("dF", "-1", "0", "1")

func (p *parser) term(sign int) term {
	t, from := term{sign: sign, n: 1}, len(p.read)
	counted := p.peek() != 'd'
	start := p.at
	if counted {
		t.n = p.number("a number, or dice such as 3d6", 0, maxNumber)
	}
	if !p.take("d") {
		return t
	}
	if t.n > dice.MaxDice {
		p.fail(start, "want a number of dice from 0 to %d", dice.MaxDice)
	}
	switch {
	case p.take("%"):
		t.die = dice.D(100)
	case p.take("f"):
		t.die = fudge
	default:
		t.die = dice.D(p.number("a number of sides", 1, dice.MaxSides))
	}
	p.twists(&t)
	t.label = string(p.read[from:])
	return t
}

// twists reads what follows a die.
func (p *parser) twists(t *term) {
	count := func() int {
		if !isDigit(p.peek()) {
			return 1
		}
		return p.number("a number of dice", 0, dice.MaxDice)
	}
	var again []dice.Face // that any r re-rolls
	for exploded := false; p.peek() != end; {
		var twist dice.Twist
		switch start := p.at; {
		case len(t.twists) == maxTerms:
			p.fail(start, "more than %d things are done to these dice", maxTerms)
		case p.take("kl"):
			twist = dice.KeepLowest(count())
		case p.take("kh"), p.take("k"):
			twist = dice.KeepHighest(count())
		case p.take("dh"):
			twist = dice.DropHighest(count())
		case p.take("dl"):
			twist = dice.DropLowest(count())
		case p.take("ro"):
			twist = dice.RerollOnce(p.faces(t.die)...)
		case p.take("r"):
			again = slices.Compact(slices.Sorted(slices.Values(append(again, p.faces(t.die)...))))
			if twist = dice.Reroll(again...); len(again) == t.die.Sides() {
				p.fail(start, "every face would be re-rolled, for ever")
			}
		case p.take("!"):
			if exploded {
				p.fail(start, "dice explode just once in the notation: want a single !")
			}
			twist, exploded = dice.Explode(explosions, t.die.Face(t.die.Sides()-1)), true
		case t.success == nil && strings.ContainsRune("<=>≤≥", p.peek()):
			t.success = p.comparison()
			continue
		default:
			return
		}
		t.twists = append(t.twists, twist)
	}
}

// faces reads those that a re-roll is for.
func (p *parser) faces(d dice.Die) (faces []dice.Face) {
	p.peek()
	start := p.at
	wanted := p.comparison()
	for side := range d.Sides() {
		if n, _ := d.Face(side).Number(); wanted(n) {
			faces = append(faces, d.Face(side))
		}
	}
	if faces == nil {
		p.fail(start, "a %v has no such face", d)
	}
	return faces
}

// comparison reads a number, and which side of it will do.
func (p *parser) comparison() func(int) bool {
	above, below := false, false
	switch start := p.at; {
	case p.take(">="), p.take("≥"):
		above = true
	case p.take("<="), p.take("≤"):
		below = true
	case p.take(">"), p.take("<"):
		p.fail(start, "want >= or <=, since programs differ on whether > and < include the number")
	default:
		p.take("=")
	}
	sign := 1
	if p.take("-") {
		sign = -1
	}
	mark := sign * p.number("a number to compare each die with", 0, maxNumber)
	return func(n int) bool { return n == mark || above && n > mark || below && n < mark }
}
