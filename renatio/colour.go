package renatio

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandtable/sandtable/unit"
)

// A Colour grades a die or a card.
type Colour int

// The colours, from worst to best (R5).
const (
	Black Colour = iota
	White
	Green
	Yellow
	Red
)

const colours = Red + 1

var colourNames = [colours]string{"black", "white", "green", "yellow", "red"}

// Shift returns the colour so many steps up the ladder, or down it for a negative
// number, stopping at its ends (R5).
func (c Colour) Shift(steps int) Colour {
	steps = max(-int(colours), min(steps, int(colours)))
	return max(Black, min(c+Colour(steps), Red))
}

// String returns the colour as a word.
func (c Colour) String() string {
	if c.check() != nil {
		return fmt.Sprintf("colour %d", int(c))
	}
	return colourNames[c]
}

func (c Colour) check() error {
	if c < Black || c > Red {
		return fmt.Errorf("%w colour %d", unit.ErrInvalid, int(c))
	}
	return nil
}

// MarshalText writes that word.
func (c Colour) MarshalText() ([]byte, error) { return []byte(c.String()), c.check() }

// UnmarshalText reads that word, in any letter case.
func (c *Colour) UnmarshalText(text []byte) error {
	i := slices.Index(colourNames[:], strings.ToLower(strings.TrimSpace(string(text))))
	if i < 0 {
		return fmt.Errorf("%w colour %.40q: want %s", unit.ErrInvalid, text, strings.Join(colourNames[:], ", "))
	}
	*c = Colour(i)
	return nil
}
