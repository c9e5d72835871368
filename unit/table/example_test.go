package table_test

import (
	"fmt"
	"log"

	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// A line measures the range to an enemy behind a wall, and advances on it.
func Example_measured() {
	t, err := table.New(table.Layout{Width: 48 * unit.Inch, Depth: 36 * unit.Inch, Terrain: []table.Feature{
		{Kind: table.Wall, At: unit.Inches(24, 19), Width: 12 * unit.Inch, Depth: unit.Inch / 2},
	}})
	if err != nil {
		log.Fatal(err)
	}
	line := unit.Footprint{Pose: unit.Pose{At: unit.Inches(24, 10)}, Width: 8 * unit.Inch, Depth: unit.Inch}
	enemy := unit.Footprint{Pose: unit.Pose{At: unit.Inches(24, 20), Facing: unit.South}, Width: 8 * unit.Inch, Depth: unit.Inch}
	fmt.Println(t.Range(line, enemy), "to its", t.Aspect(enemy, line), "behind", t.Cover(enemy, line))

	route := t.Slide(unit.Movement{From: line, Pace: unit.Anywhere(6 * unit.Inch)}, unit.North)
	fmt.Println(route.To)
	// Output:
	// 9" to its front behind hard cover, obstacle
	// (24", 16") facing 0°
}

// On hexes, a move finds its own way round a pond.
func Example_hexes() {
	t, err := table.New(table.Layout{Columns: 2, Rows: 4, Terrain: []table.Feature{
		{Kind: table.Water, Hexes: []table.Hex{{Column: 0, Row: 1}}},
	}})
	if err != nil {
		log.Fatal(err)
	}
	from, to := table.Hex{Column: 0, Row: 0}, table.Hex{Column: 0, Row: 2}
	move := unit.Movement{From: unit.Footprint{Pose: unit.Pose{At: from.Centre()}}, Pace: unit.Anywhere(3 * unit.Inch), Trace: true}
	if route, ok := t.Route(move, unit.Pose{At: to.Centre()}); ok {
		for _, step := range route.Via {
			fmt.Println(table.HexAt(step.To.At))
		}
	}
	// Output:
	// hex 1,0
	// hex 1,1
	// hex 0,2
}
