package table_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

const inch = unit.Inch

type fataler interface{ Fatal(...any) }

func build(t fataler, l table.Layout) unit.Table {
	made, err := table.New(l)
	if err != nil {
		t.Fatal(err)
	}
	return made
}

// field is a measured table 100 inches square.
func field(t fataler, terrain ...table.Feature) unit.Table {
	return build(t, table.Layout{Width: 100 * inch, Depth: 100 * inch, Terrain: terrain})
}

// block is a footprint in whole inches.
func block(x, y int, facing unit.Angle, width, depth unit.Length) unit.Footprint {
	return unit.Footprint{Pose: unit.Pose{At: unit.Inches(x, y), Facing: facing}, Width: width * inch, Depth: depth * inch}
}

func shifted(f unit.Footprint, x, y unit.Length) unit.Footprint {
	f.Pose.At = f.Pose.At.Add(unit.Point{X: x, Y: y})
	return f
}

func feature(kind table.Terrain, f unit.Footprint) table.Feature {
	return table.Feature{Kind: kind, At: f.Pose.At, Facing: f.Pose.Facing, Width: f.Width, Depth: f.Depth}
}

func blockers(prints ...unit.Footprint) []unit.Blocker {
	var all []unit.Blocker
	for _, f := range prints {
		all = append(all, unit.Blocker{Footprint: f})
	}
	return all
}

func drawLength(t *rapid.T, label string, low, high unit.Length) unit.Length {
	return unit.Length(rapid.Int64Range(int64(low), int64(high)).Draw(t, label))
}

func drawFootprint(t *rapid.T) unit.Footprint {
	at := unit.Point{X: drawLength(t, "x", 35*inch, 65*inch), Y: drawLength(t, "y", 35*inch, 65*inch)}
	return unit.Footprint{
		Pose:  unit.Pose{At: at, Facing: unit.Angle(rapid.IntRange(0, 359).Draw(t, "facing"))},
		Width: drawLength(t, "width", inch/2, 16*inch), Depth: drawLength(t, "depth", inch/2, 4*inch),
	}
}

// board is a hex table 12 by 12.
func board(t fataler, terrain ...table.Feature) unit.Table {
	return build(t, table.Layout{Columns: 12, Rows: 12, Terrain: terrain})
}

func hex(column, row int) table.Hex { return table.Hex{Column: column, Row: row} }

func on(h table.Hex, facing unit.Angle) unit.Footprint {
	return unit.Footprint{Pose: unit.Pose{At: h.Centre(), Facing: facing}, Width: 3 * inch, Depth: inch}
}

func hexesOf(kind table.Terrain, hexes ...table.Hex) table.Feature {
	return table.Feature{Kind: kind, Hexes: hexes}
}

func drawHex(t *rapid.T) table.Hex {
	return hex(rapid.IntRange(0, 11).Draw(t, "column"), rapid.IntRange(0, 11).Draw(t, "row"))
}

// neighbours lists the hexes round h, clockwise from north.
func neighbours(h table.Hex) []table.Hex {
	c, r, up := h.Column, h.Row, h.Column&1
	return []table.Hex{hex(c, r+1), hex(c+1, r+up), hex(c+1, r+up-1), hex(c, r-1), hex(c-1, r+up-1), hex(c-1, r+up)}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// expectNear allows for the tolerance of measured moves.
func expectNear(t *testing.T, what string, got, want unit.Length) {
	t.Helper()
	if max(got-want, want-got) > 2*unit.Tolerance {
		t.Errorf("%s: got %d, want about %d", what, got, want)
	}
}
