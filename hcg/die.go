package hcg

import (
	"fmt"

	"github.com/sandtable/sandtable/dice"
)

// The faces of the die (H12).
const (
	Blue dice.Face = "Blue"
	Red  dice.Face = "Red"
	CnC  dice.Face = "CnC"
)

// A Die is how many sides show each face. To play with your own, in fire, melee
// and officer hits alike:
//
//	ruleset.Set(func(d *hcg.Die) { *d = hcg.Die{Blue: 2, Red: 2, CnC: 2} })
type Die struct {
	Blue int `doc:"the sides that show Blue"`
	Red  int `doc:"the sides that show Red"`
	CnC  int `doc:"the sides that show CnC"`
}

// StandardDie returns the faces that we assume (H12).
func StandardDie() Die { return Die{Blue: 3, Red: 2, CnC: 1} }

var standardDie dice.Die = StandardDie()

// thrown returns d as a [dice.Die], which for the standard one takes no allocation.
func (d Die) thrown() dice.Die {
	if d == StandardDie() {
		return standardDie
	}
	return d
}

// Sides implements [dice.Die].
func (d Die) Sides() int { return d.Blue + d.Red + d.CnC }

// Face implements [dice.Die].
func (d Die) Face(side int) dice.Face {
	switch {
	case side < d.Blue:
		return Blue
	case side < d.Blue+d.Red:
		return Red
	}
	return CnC
}

// String implements [dice.Die].
func (Die) String() string { return "HCG" }

func (d Die) check() error {
	if min(d.Blue, d.Red, d.CnC) < 0 || max(d.Blue, d.Red, d.CnC) > dice.MaxSides {
		return fmt.Errorf("a die of %d Blue, %d Red and %d CnC is %w", d.Blue, d.Red, d.CnC, dice.ErrRange)
	}
	return dice.Check(d)
}
