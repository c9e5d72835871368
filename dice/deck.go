package dice

import (
	"fmt"
	"slices"
)

// A Deck is the cards that have not been drawn. It has no order to keep secret:
// each draw picks among the cards left, which comes to the same as a shuffle.
//
// Drawing changes the deck, so a rule given to [Odds] makes its own.
type Deck []Cards

// Cards are some number of like cards.
type Cards struct {
	Face  Face
	Count int
}

// Len returns the number of cards left.
func (d Deck) Len() int {
	n := 0
	for _, c := range d {
		n += c.Count
	}
	return n
}

// Draw takes one card out of the deck. It fails with [ErrExhausted] if there is none.
func (r Roller) Draw(label string, deck Deck) Face {
	for _, c := range deck {
		if c.Count < 0 || c.Count > MaxSides {
			r.Fail(fmt.Errorf("%s: %w: %d %s cards, want 0 to %d", label, ErrRange, c.Count, c.Face, MaxSides))
		}
	}
	if deck.Len() == 0 {
		r.Fail(fmt.Errorf("%s: the deck %w", label, ErrExhausted))
	}
	drawn := r.pick(label, deck)
	deck[slices.IndexFunc(deck, func(c Cards) bool { return c.Face == drawn && c.Count > 0 })].Count--
	return drawn
}

func (r Roller) pick(label string, deck Deck) Face {
	if cards := deck.Len(); r.seeded != nil && cards <= MaxSides {
		r.checkEndless(label)
		return pack(deck).Face(r.seeded.side(new(cup), cards))
	}
	left := Die(append(pack(nil), deck...))
	if err := Check(left); err != nil {
		r.Fail(fmt.Errorf("%s: %w", label, err))
	}
	if s := r.solver; s != nil {
		return branch(s, func() *Dist[Face] { return s.rerolled(left, nil) })
	}
	return r.throw(Pool{Label: label, Dice: []Die{left}, Card: true})[0]
}

// A pack is a deck seen as a die with a side for each card.
type pack Deck

func (p pack) Sides() int     { return Deck(p).Len() }
func (p pack) String() string { return "deck" }

func (p pack) Face(side int) Face {
	for _, c := range p {
		if side -= c.Count; side < 0 {
			return c.Face
		}
	}
	return ""
}
