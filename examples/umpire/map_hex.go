package main

import (
	"fmt"
	"strings"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

const mostHexes = 25 // each way, so that a map fits 80 columns

// drawHexes draws the part of the table that the armies are on or, if that is too
// large, the part round one unit. A row takes one line, to keep the map small.
func drawHexes(v ruleset.View, focus unit.ID) string {
	layout, keys := v.Layout(), keysOf(v)
	cells := map[table.Hex]string{}
	for _, f := range terrainOf(v) {
		for _, h := range layout.Covered(f) {
			cells[h] = strings.Repeat(string(symbol(f)), 2)
		}
	}
	var centre table.Hex
	var xs, ys []int
	for i, u := range inDrawingOrder(v) {
		h := table.HexAt(u.Pose.At)
		if i == 0 || u.ID == focus {
			centre = h
		}
		cells[h] = string([]rune{keys[u.ID], arrow(u.Pose.Facing)})
		xs, ys = append(xs, h.Column), append(ys, h.Row)
	}
	if wholeTable(v) {
		xs, ys = append(xs, 0, layout.Columns-1), append(ys, 0, layout.Rows-1)
	}
	columns := spanOf(xs, mostHexes/2, layout.Columns).around(centre.Column, mostHexes)
	rows := spanOf(ys, 1, layout.Rows).around(centre.Row, mostHexes)

	var b strings.Builder
	for row := rows.last; row >= rows.first; row-- {
		fmt.Fprintf(&b, "%3d ", row)
		for column := columns.first; column <= columns.last; column++ {
			cell, ok := cells[table.Hex{Column: column, Row: row}]
			if !ok {
				cell = [...]string{".", "'"}[column%2] // a raised mark for a raised column
			}
			fmt.Fprintf(&b, " %-2s", cell)
		}
		b.WriteString("\n")
	}
	b.WriteString("    ")
	for column := columns.first; column <= columns.last; column++ {
		fmt.Fprintf(&b, " %-2d", column%100)
	}
	fmt.Fprintf(&b, "\n  Columns %d to %d of %d; odd ones (') stand half a hex farther north.\n", columns.first, columns.last, layout.Columns)
	return b.String()
}
