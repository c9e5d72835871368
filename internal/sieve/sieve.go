// Package sieve narrows a search among many things on a table to those that may lie in a box.
// It keeps a box round each few that are next to each other in their list. An army is listed
// much as it stands, so most of those boxes are small.
package sieve

import (
	"slices"

	"github.com/sandtable/sandtable/unit"
)

// Batch is how many things share a box.
const Batch = 8

// A Box is a rectangle with sides that run north and east.
type Box struct{ Low, High unit.Point }

const far = 16 * unit.MaxLength

// Nowhere returns the box that holds nothing.
func Nowhere() Box { return Box{unit.Point{X: far, Y: far}, unit.Point{X: -far, Y: -far}} }

// Around returns the box of all that is within a margin of two points, or lies between them.
func Around(p, q unit.Point, margin unit.Length) Box {
	return Box{
		unit.Point{X: min(p.X, q.X) - margin, Y: min(p.Y, q.Y) - margin},
		unit.Point{X: max(p.X, q.X) + margin, Y: max(p.Y, q.Y) + margin},
	}
}

// With returns the box that holds both.
func (b Box) With(c Box) Box {
	return Box{
		unit.Point{X: min(b.Low.X, c.Low.X), Y: min(b.Low.Y, c.Low.Y)},
		unit.Point{X: max(b.High.X, c.High.X), Y: max(b.High.Y, c.High.Y)},
	}
}

// Meets reports whether two boxes touch or overlap.
func (b Box) Meets(c Box) bool {
	return b.Low.X <= c.High.X && c.Low.X <= b.High.X && b.Low.Y <= c.High.Y && c.Low.Y <= b.High.Y
}

func (b Box) gap(c Box) unit.Length {
	return max(b.Low.X-c.High.X, c.Low.X-b.High.X, b.Low.Y-c.High.Y, c.Low.Y-b.High.Y)
}

// A Sieve has the box of each batch of a list.
type Sieve []Box

// New returns the sieve of so many things, none of which is anywhere yet.
func New(things int) Sieve { return slices.Repeat(Sieve{Nowhere()}, (things+Batch-1)/Batch) }

// Next returns the first thing that may meet a box, from the start of a batch on. If none
// does, it is past the end.
func (s Sieve) Next(first int, box Box) int {
	batch := first / Batch
	for batch < len(s) && !s[batch].Meets(box) {
		batch++
	}
	return batch * Batch
}

// Narrow returns a part of the list that holds all that may meet a box. Its end may be past the list's.
func (s Sieve) Narrow(box Box) (first, end int) {
	first, last := s.Next(0, box), len(s)-1
	for last*Batch > first && !s[last].Meets(box) {
		last--
	}
	return first, max(first, (last+1)*Batch)
}

// Nearest returns the first thing of the batch whose box is nearest to a point.
func (s Sieve) Nearest(p unit.Point) (first int) {
	least := 4 * far
	for i, box := range s {
		if gap := box.gap(Box{p, p}); gap < least {
			first, least = i*Batch, gap
		}
	}
	return first
}
