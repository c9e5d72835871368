package report

import "github.com/sandtable/sandtable/unit"

// A colour is written as SVG and CSS take it.
type colour string

// A map brings its own paper, so it looks the same on a light page and a dark one.
const (
	paper    colour = "#faf6ea"
	ink      colour = "#2b2a26"
	faintInk colour = "#6b6757"
	grass    colour = "#e4e8c6"
	gridInk  colour = "#8d966c"
	flame    colour = "#d96c00"
	amber    colour = "#ffc21a"
	white    colour = "#fff"
)

var sides = [...]unit.Side{unit.First, unit.Second}

// A livery is the colours of one army.
type livery struct{ coat, dark, pale colour }

func liveryOf(side unit.Side) livery {
	if side == unit.Second {
		return livery{coat: "#c2372e", dark: "#7d1a14", pale: "#f3cfc8"}
	}
	return livery{coat: "#2c62b0", dark: "#16386b", pale: "#cddcf2"}
}
