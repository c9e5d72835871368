// Package sieve narrows a search among many things on a table to those that may lie in a box.
// It keeps a box round each few that are next to each other in their list. Armies are listed
// much as they stand, so most of those boxes are small.
package sieve

import "github.com/sandtable/sandtable/unit"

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

// gap is more than zero for boxes that do not meet.
func (b *Box) gap(c *Box) unit.Length {
	return max(b.Low.X-c.High.X, c.Low.X-b.High.X, b.Low.Y-c.High.Y, c.Low.Y-b.High.Y)
}

// A Sieve has the box of each batch of a list.
type Sieve []Box

// Narrow trims from both ends of a part of the list whatever cannot meet a box.
func (s Sieve) Narrow(first, end int, box Box) (_, _ int) {
	for first < end && s[first/Batch].gap(&box) > 0 {
		first = min(first/Batch*Batch+Batch, end)
	}
	for first < end && s[(end-1)/Batch].gap(&box) > 0 {
		end = max((end-1)/Batch*Batch, first)
	}
	return first, end
}

// Nearest narrows a part of the list to the batch whose box is nearest to a point.
func (s Sieve) Nearest(first, end int, p unit.Point) (_, _ int) {
	box, best, least := Box{p, p}, 0, 4*far
	for i := first / Batch; i*Batch < end; i++ {
		if gap := s[i].gap(&box); gap < least {
			best, least = i, gap
		}
	}
	return max(first, best*Batch), max(first, min(end, best*Batch+Batch))
}
