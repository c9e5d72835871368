package report

import (
	"bytes"
	"fmt"
	"html"
	"image"
	"strings"
	"unicode"

	"github.com/sandtable/sandtable/unit"
)

// A canvas gathers SVG elements. Its coordinates are whole tenths of a pixel, with
// Y running down. Nothing on it has an id or a style sheet, since either would
// reach the other drawings on a page.
type canvas struct{ bytes.Buffer }

// printf writes markup. Text from a scenario must go through escape first.
func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(c, format, args...) }

func escape(text string) string { return html.EscapeString(plain(text)) }

// group draws inside a g element with the given attributes.
func (c *canvas) group(attributes string, draw func()) {
	c.printf("<g %s>", attributes)
	draw()
	c.printf("</g>\n")
}

// placed draws with the origin at a point, turned clockwise by an angle.
func (c *canvas) placed(at image.Point, turned unit.Angle, draw func()) {
	rotate := ""
	if turned != 0 {
		rotate = fmt.Sprintf(" rotate(%d)", turned)
	}
	c.group(fmt.Sprintf(`transform="translate(%d %d)%s"`, at.X, at.Y, rotate), draw)
}

func (c *canvas) tooltip(text string) { c.printf("<title>%s</title>", escape(text)) }

// A pen is how a shape is filled and outlined. A colour left out is not painted.
type pen struct {
	fill, stroke colour
	width        int
	dashes       string
}

// String returns the pen as attributes. The drawing's root sets the fill to none.
func (p pen) String() string {
	var b strings.Builder
	if p.fill != "" {
		fmt.Fprintf(&b, ` fill="%s"`, p.fill)
	}
	if p.stroke != "" {
		fmt.Fprintf(&b, ` stroke="%s" stroke-width="%d"`, p.stroke, p.width)
	}
	if p.dashes != "" {
		fmt.Fprintf(&b, ` stroke-dasharray="%s"`, p.dashes)
	}
	return b.String()
}

func (c *canvas) path(p pen, data string) {
	if data != "" {
		c.printf(`<path d="%s"%v/>`, data, p)
	}
}

func (c *canvas) rect(p pen, r image.Rectangle) {
	c.printf(`<rect x="%d" y="%d" width="%d" height="%d"%v/>`, r.Min.X, r.Min.Y, r.Dx(), r.Dy(), p)
}

func (c *canvas) circle(p pen, centre image.Point, radius int) {
	c.printf(`<circle cx="%d" cy="%d" r="%d"%v/>`, centre.X, centre.Y, radius, p)
}

// through returns the data of a path that joins points.
func through(points ...image.Point) string {
	var b strings.Builder
	command := "M"
	for _, p := range points {
		fmt.Fprintf(&b, "%s%d %d", command, p.X, p.Y)
		command = " "
	}
	return b.String()
}

// A font is how a line of text is set.
type font struct {
	size         int
	colour       colour
	bold, italic bool
}

// An anchor is the part of a line of text that stands on its point.
type anchor string

const (
	fromStart  anchor = "start"
	fromMiddle anchor = "middle"
	fromEnd    anchor = "end"
)

// text writes one line, with at.Y halfway up its capitals.
func (c *canvas) text(f font, a anchor, at image.Point, text string) {
	c.printf(`<text x="%d" y="%d" font-size="%d" fill="%s"`, at.X, at.Y+f.size*35/100, f.size, f.colour)
	if a != fromStart {
		c.printf(` text-anchor="%s"`, a)
	}
	if f.bold {
		c.printf(` font-weight="bold"`)
	}
	if f.italic {
		c.printf(` font-style="italic"`)
	}
	c.printf(">%s</text>", escape(text))
}

// width guesses the room that text needs. The reader's machine picks the
// typeface, so the guess errs on the wide side.
func (f font) width(text string) int {
	percent := 0
	for _, r := range text {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case strings.ContainsRune(" ijlftrI.,:;'/()", r):
			percent += 32
		case r >= '\u1100' || strings.ContainsRune("mwMW@%", r):
			percent += 100
		case unicode.IsUpper(r) || r > unicode.MaxLatin1:
			percent += 72
		default:
			percent += 57
		}
	}
	if f.bold {
		percent += percent / 14
	}
	return f.size * percent / 100
}
