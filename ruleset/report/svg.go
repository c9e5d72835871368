package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/sandtable/sandtable/ruleset"
)

// SVG draws the position.
func SVG(w io.Writer, v ruleset.View) error {
	var b strings.Builder
	size := v.Layout().Size()
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d">`, size.X, size.Y)
	for u := range v.Units() {
		if u.InPlay() {
			b.WriteString(`<polygon points="`)
			for _, p := range u.Footprint().Corners() {
				fmt.Fprintf(&b, "%d,%d ", p.X, size.Y-p.Y)
			}
			b.WriteString(`"/>`)
		}
	}
	_, err := io.WriteString(w, b.String()+"</svg>\n")
	return err
}
