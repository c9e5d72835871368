package table

import "github.com/sandtable/sandtable/unit"

// Height returns the height of the ground at a point of a table from [New]: that of
// the highest hill there, or 0.
func Height(t unit.Table, at unit.Point) int {
	switch t := t.(type) {
	case *measured:
		return t.height(at)
	case *hexes:
		if t.heights != nil {
			return t.height(HexAt(at).axial())
		}
	}
	return 0
}

func (t *measured) height(at unit.Point) (highest int) {
	for _, s := range t.hills {
		for i := 0; s.height > highest && i < len(s.areas); i++ {
			if holds(s.areas[i], at) {
				highest = s.height
			}
		}
	}
	return highest
}

func (t *hexes) height(a axial) int {
	if h := a.hex(); t.heights != nil && h.within(t.columns, t.rows) {
		return int(t.heights[h.Row*t.columns+h.Column])
	}
	return 0
}
