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
func (b Box) Meets(c Box) bool { return b.gap(c) <= 0 }

func (b Box) gap(c Box) unit.Length {
	return max(b.Low.X-c.High.X, c.Low.X-b.High.X, b.Low.Y-c.High.Y, c.Low.Y-b.High.Y)
}

// A Sieve has the box of each batch of a list.
type Sieve []Box

// New returns the sieve of so many things, none of which is anywhere yet.
func New(things int) Sieve { return slices.Repeat(Sieve{Nowhere()}, (things+Batch-1)/Batch) }

// Narrow trims from both ends of a part of the list whatever cannot meet a box.
func (s Sieve) Narrow(first, end int, box Box) (_, _ int) {
	low, high := first/Batch, (end+Batch-1)/Batch
	for low < high && !s[low].Meets(box) {
		low++
	}
	for low < high && !s[high-1].Meets(box) {
		high--
	}
	end = min(end, high*Batch)
	return min(max(first, low*Batch), end), end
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
