package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// keys are the units' letters on the map: capitals for the first side. They start
// again after Z, and a unit keeps its own all game.
type keys map[unit.ID]rune

func keysOf(v ruleset.View) keys {
	const letters = 26
	ks, counted := keys{}, map[unit.Side]rune{}
	for u := range v.Units() {
		first := 'A'
		if u.Side == unit.Second {
			first = 'a'
		}
		ks[u.ID] = first + counted[u.Side]%letters
		counted[u.Side]++
	}
	return ks
}

// tag returns a unit's key as it goes before its name, or "" for no unit.
func (ks keys) tag(id unit.ID) string {
	if key, ok := ks[id]; ok {
		return "[" + string(key) + "] "
	}
	return ""
}

// writeRoster lists the units, or only those that have changed since an earlier view.
func writeRoster(w io.Writer, v ruleset.View, since *ruleset.View) {
	columns := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	keys := keysOf(v)
	for u := range v.Units() {
		switch {
		case since != nil && !changed(u, since.Unit(u.ID)):
		case u.InPlay():
			fmt.Fprintf(columns, "  %c %s\t%s\t%v\t%s\n", keys[u.ID], u.Name, place(v, u.Pose), u.Arm, condition(u))
		default:
			fmt.Fprintf(columns, "  %c %s\t\t%v\tlost\n", keys[u.ID], u.Name, u.Arm)
		}
	}
	_ = columns.Flush() // a failed write to the screen has nobody to be told
}

func changed(a, b unit.Unit) bool {
	return a.Pose != b.Pose || a.Formation != b.Formation || a.Hits != b.Hits || a.Status != b.Status
}

func place(v ruleset.View, p unit.Pose) string {
	if v.Layout().Hexed() {
		return fmt.Sprintf("%v facing %d°", table.HexAt(p.At), p.Facing)
	}
	return p.String()
}

func condition(u unit.Unit) string {
	var words []string
	if u.Troops() {
		words = append(words, fmt.Sprintf("%d/%d %v", max(u.FullStrength()-u.Hits, 0), u.FullStrength(), u.Status))
	}
	if u.Formation != unit.Line {
		words = append(words, "in "+u.Formation.String())
	}
	if marker := hcg.MarkerOf(u); marker != hcg.Unknown {
		words = append(words, marker.String())
	}
	return strings.Join(words, ", ")
}
