package table

import (
	"slices"

	"github.com/sandtable/sandtable/unit"
)

// A polygon is what a crossing has left of a rectangle. It is convex.
type polygon struct {
	corners []unit.Point
	sides   []unit.Point // directions square to its edges
}

// open takes the impassable ground from under a crossing.
func (t *measured) open(crossing unit.Footprint) {
	deck := rectOf(&crossing)
	for i := range len(t.pieces) {
		p := t.pieces[i]
		if !p.ground.Has(unit.Impassable) || clearOf(&p.area, &crossing, 0) || !overlap(deck, &p.rect) {
			continue
		}
		t.pieces[i].ground &^= unit.Impassable
		rest := p.rect.cut
		if corners := p.area.Corners(); rest == nil {
			rest = &polygon{corners[:], []unit.Point{p.rect.right, p.rect.ahead}}
		}
		for _, axis := range [...]unit.Point{deck.right, {X: -deck.right.X, Y: -deck.right.Y}, deck.ahead, {X: -deck.ahead.X, Y: -deck.ahead.Y}} {
			var beyond *polygon
			if rest, beyond = rest.split(axis, dot(deck.centre, axis)+deck.extent(axis)); beyond != nil {
				p.rect.cut, p.ground = beyond, unit.Impassable
				t.pieces = append(t.pieces, p)
			}
			if rest == nil {
				break
			}
		}
	}
	t.pieces = slices.DeleteFunc(t.pieces, func(p piece) bool { return p.ground == 0 })
}

// split cuts the polygon along a line, which is so far along an axis. A part that is
// no more than a sliver is nil.
func (g *polygon) split(axis unit.Point, at unit.Length) (within, beyond *polygon) {
	switch low, high := g.span(axis); {
	case high <= at+unit.Tolerance*one:
		return g, nil
	case low >= at-unit.Tolerance*one:
		return nil, g
	}
	sides := append(slices.Clip(g.sides), axis)
	within, beyond = &polygon{sides: sides}, &polygon{sides: sides}
	for i, p := range g.corners {
		q := g.corners[(i+1)%len(g.corners)]
		a, b := (dot(p, axis)-at)>>8, (dot(q, axis)-at)>>8
		if a <= 0 {
			within.corners = append(within.corners, p)
		} else {
			beyond.corners = append(beyond.corners, p)
		}
		if a <= 0 != (b <= 0) {
			cut := p.Add(unit.Point{X: (q.X - p.X) * a / (a - b), Y: (q.Y - p.Y) * a / (a - b)})
			within.corners, beyond.corners = append(within.corners, cut), append(beyond.corners, cut)
		}
	}
	return within, beyond
}

func (g *polygon) span(axis unit.Point) (low, high unit.Length) {
	low, high = far*one, -far*one
	for _, c := range g.corners {
		low, high = min(low, dot(c, axis)), max(high, dot(c, axis))
	}
	return low, high
}
