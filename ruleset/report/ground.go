package report

import (
	"image"
	"strconv"
	"strings"

	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// drawGround draws the table and its terrain.
func (s *sheet) drawGround() {
	s.rect(pen{fill: grass}, s.frame)
	// An inner svg element cuts off what overhangs the table, and needs no id to do it.
	s.printf(`<svg x="%d" y="%d" width="%d" height="%d" viewBox="%[1]d %[2]d %[3]d %[4]d">`, s.frame.Min.X, s.frame.Min.Y, s.frame.Dx(), s.frame.Dy())
	showing := s.showing()
	for layer := range layers {
		for i, f := range s.layout.Terrain {
			if layerOf(f) == layer {
				s.drawFeature(f, showing[i])
			}
		}
	}
	s.printf("</svg>")
	if s.gridded() {
		s.drawGrid()
	}
	if s.layout.Hexed() {
		s.drawCoordinates()
	}
	s.rect(pen{stroke: faintInk, width: 12}, s.frame)
}

// Terrain is drawn in layers, whatever order it is listed in.
const (
	hillLayer = iota
	landLayer
	roadLayer
	crossingLayer
	plannedLayer // work not yet built is only an outline
	layers
)

func layerOf(f table.Feature) int {
	switch g := f.Effect(); {
	case f.Build > 0:
		return plannedLayer
	case g.Has(unit.Crossing):
		return crossingLayer
	case g.Has(unit.Paved):
		return roadLayer
	case f.Height > 0:
		return hillLayer
	}
	return landLayer
}

// showing returns, for each feature that is drawn in hexes, those that no later
// one hides, column by column. So a map grows with the table, however many
// features lie on top of one another.
func (s *sheet) showing() [][]table.Hex {
	showing := make([][]table.Hex, len(s.layout.Terrain))
	for layer := range layers {
		top := make([]int, s.layout.Columns*s.layout.Rows)
		for i, f := range s.layout.Terrain {
			if s.inHexes(f) && layerOf(f) == layer {
				for _, h := range s.layout.Covered(f) {
					top[h.Column*s.layout.Rows+h.Row] = i + 1
				}
			}
		}
		for at, n := range top {
			if n > 0 {
				showing[n-1] = append(showing[n-1], table.Hex{Column: at / s.layout.Rows, Row: at % s.layout.Rows})
			}
		}
	}
	return showing
}

// inHexes leaves out a road, which is drawn as a line so that the ground it crosses still shows.
func (p projection) inHexes(f table.Feature) bool {
	return len(f.Hexes) > 0 || p.gridded() && (len(f.Path) == 0 || layerOf(f) != roadLayer)
}

// gridded reports whether the table has hexes large enough to be worth drawing.
func (p projection) gridded() bool { return p.layout.Hexed() && p.length(unit.Inch) >= 80 }

// corners returns a hex's corners, clockwise from the western one.
func (p projection) corners(h table.Hex) []image.Point {
	const half = unit.Inch / 2
	radius := table.Hex{}.Centre().X // the first column touches the table's edge
	corners := make([]image.Point, 0, 6)
	for _, offset := range [...]unit.Point{
		{X: -radius}, {X: -radius / 2, Y: half}, {X: radius / 2, Y: half},
		{X: radius}, {X: radius / 2, Y: -half}, {X: -radius / 2, Y: -half},
	} {
		corners = append(corners, p.point(h.Centre().Add(offset)))
	}
	return corners
}

func (s *sheet) drawGrid() {
	var grid strings.Builder
	for column := range s.layout.Columns {
		for row := range s.layout.Rows {
			corners := s.corners(table.Hex{Column: column, Row: row})
			if row == 0 || column == 0 || column == s.layout.Columns-1 {
				grid.WriteString(through(corners...) + "z")
			} else {
				grid.WriteString(through(corners[:4]...)) // its neighbours draw the rest
			}
		}
	}
	s.group(`opacity=".5"`, func() { s.path(pen{stroke: gridInk, width: 8}, grid.String()) })
}

// drawCoordinates numbers the columns and rows, as many of them as can be read.
func (s *sheet) drawCoordinates() {
	const gap, room = 110, 260
	f, every := font{size: 135, colour: faintInk}, 1
	for _, n := range [...]int{2, 5, 10, 20} {
		if s.length(unit.Length(every)*unit.Inch) < room {
			every = n
		}
	}
	for column := 0; column < s.layout.Columns; column += every {
		x := s.point(table.Hex{Column: column}.Centre()).X
		s.text(f, fromMiddle, image.Pt(x, s.frame.Min.Y-gap), strconv.Itoa(column))
		s.text(f, fromMiddle, image.Pt(x, s.frame.Max.Y+gap), strconv.Itoa(column))
	}
	for row := 0; row < s.layout.Rows; row += every {
		west, east := table.Hex{Row: row}, table.Hex{Column: s.layout.Columns - 1, Row: row}
		s.text(f, fromEnd, image.Pt(s.frame.Min.X-gap/2, s.point(west.Centre()).Y), strconv.Itoa(row))
		s.text(f, fromStart, image.Pt(s.frame.Max.X+gap/2, s.point(east.Centre()).Y), strconv.Itoa(row))
	}
}
