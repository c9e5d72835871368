package renatio

import (
	"cmp"
	"fmt"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/ruleset"
)

// The faces of the dice.
const (
	Skull dice.Face = "skull"
	X     dice.Face = "X"
	S     dice.Face = "S"
	Blank dice.Face = "blank"
)

// Faces are how many sides of one die show each face.
type Faces struct {
	Skull int `doc:"the sides that show a skull"`
	X     int `doc:"the sides that show an X"`
	S     int `doc:"the sides that show an S"`
	Blank int `doc:"the blank sides"`
}

// Dice are the faces of the five dice. To play with your own, in shooting and
// melee alike:
//
//	ruleset.Set(func(d *renatio.Dice) { d.Green = renatio.Faces{Skull: 1, X: 1, S: 1, Blank: 3} })
type Dice struct {
	Black  Faces `doc:"the black die"`
	White  Faces `doc:"the white die"`
	Green  Faces `doc:"the green die"`
	Yellow Faces `doc:"the yellow die"`
	Red    Faces `doc:"the red die"`
}

// StandardDice returns the faces that we assume (R6). The article gives none.
func StandardDice() Dice {
	return Dice{
		Black:  Faces{Skull: 0, X: 1, S: 1, Blank: 4},
		White:  Faces{Skull: 0, X: 2, S: 1, Blank: 3},
		Green:  Faces{Skull: 1, X: 2, S: 1, Blank: 2},
		Yellow: Faces{Skull: 1, X: 3, S: 1, Blank: 1},
		Red:    Faces{Skull: 2, X: 3, S: 1, Blank: 0},
	}
}

// Die returns the die of a colour, held to the ladder.
func (d Dice) Die(c Colour) dice.Die {
	c = c.Shift(0)
	return die{[...]Faces{d.Black, d.White, d.Green, d.Yellow, d.Red}[c], c}
}

func (d Dice) check() error {
	for c, f := range [...]Faces{d.Black, d.White, d.Green, d.Yellow, d.Red} {
		least, most, sides := min(f.Skull, f.X, f.S, f.Blank), max(f.Skull, f.X, f.S, f.Blank), die{Faces: f}.Sides()
		if least < 0 || max(most, sides) > dice.MaxSides || sides == 0 {
			return fmt.Errorf("the %v die's faces %+v are %w", Colour(c), f, dice.ErrRange)
		}
	}
	return nil
}

type die struct {
	Faces
	colour Colour
}

func (d die) Sides() int     { return d.Skull + d.X + d.S + d.Blank }
func (d die) String() string { return d.colour.String() }

// Mark implements [dice.Marked].
func (die) Mark(f dice.Face) string {
	switch f {
	case Skull:
		return "☠"
	case X:
		return "✕"
	case Blank:
		return " "
	}
	return string(f)
}

func (d die) Face(side int) dice.Face {
	switch {
	case side < d.Skull:
		return Skull
	case side < d.Skull+d.X:
		return X
	case side < d.Skull+d.X+d.S:
		return S
	}
	return Blank
}

// A Pool is dice by their colours, to be thrown with no table.
type Pool []Colour

// Damage is what a pool does.
type Damage struct{ Wounds, DriveBacks int }

// Resolve throws the pool.
func (p Pool) Resolve(r dice.Roller) Damage { return StandardDice().Throw(r, p) }

// Throw is [Pool.Resolve] with these dice.
func (d Dice) Throw(r dice.Roller, p Pool) Damage {
	err := cmp.Or(d.check(), ruleset.CheckRange("dice", len(p), 0, dice.MaxDice))
	for _, c := range p {
		err = cmp.Or(err, c.check())
	}
	if err != nil {
		r.Fail(err)
	}
	return d.throw(r, "shooting", p)
}

// throw is R7: a skull is two wounds and an X one, and every face but a blank is
// a drive-back.
func (d *Dice) throw(r dice.Roller, label string, p Pool) Damage {
	if len(p) > dice.MaxDice { // more than one pool holds
		some, rest := d.throw(r, label, p[:dice.MaxDice]), d.throw(r, label, p[dice.MaxDice:])
		return Damage{some.Wounds + rest.Wounds, some.DriveBacks + rest.DriveBacks}
	}
	var byColour [colours]dice.Die
	thrown := make([]dice.Die, 0, 16)
	for _, c := range p {
		if byColour[c] == nil {
			byColour[c] = d.Die(c)
		}
		thrown = append(thrown, byColour[c])
	}
	faces := r.Tally(label, thrown...)
	skulls, xs := faces.Count(Skull), faces.Count(X)
	return Damage{Wounds: 2*skulls + xs, DriveBacks: skulls + xs + faces.Count(S)}
}
