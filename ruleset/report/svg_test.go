package report_test

import (
	"flag"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/report"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

var update = flag.Bool("update", false, "draw the manual's map again")

// drawnAt returns where the map puts a unit, and whether it draws it as present.
func drawnAt(elements []element, name string) (at image.Point, turned int, ok bool) {
	for i, e := range elements {
		if e.name == "title" && strings.HasPrefix(e.text, name+": ") {
			n, _ := fmt.Sscanf(elements[i-1].attr["transform"], "translate(%d %d) rotate(%d)", &at.X, &at.Y, &turned)
			return at, turned, n >= 2
		}
	}
	return at, 0, false
}

func TestMapHasNorthAtTheTop(t *testing.T) {
	for _, layout := range []table.Layout{duel().Table, {Columns: 20, Rows: 20}} {
		sc := duel()
		sc.Table, sc.Armies[1].Units[0].At = layout, unit.Inches(14, 12)
		elements := parse(t, render(t, report.SVG, stage(t, sc, idle)))
		southWest, north, _ := drawnAt(elements, "Blues")
		northEast, south, _ := drawnAt(elements, "Reds")
		if northEast.Y >= southWest.Y || northEast.X <= southWest.X || north != 0 || south != 180 {
			t.Errorf("hexed %t: Blues is at %v turned %d, and Reds at %v turned %d", layout.Hexed(), southWest, north, northEast, south)
		}
		if got := slices.Contains(texts(elements, "text"), "19"); got != layout.Hexed() {
			t.Errorf("hexed %t: it has coordinates: %t", layout.Hexed(), got)
		}
	}
}

func TestMapShowsOnlyItsOwnTurn(t *testing.T) {
	sc := duel()
	sc.Turns = 4
	v := stage(t, sc, func(s *ruleset.Step) {
		blues, reds := s.Unit(1), s.Unit(2)
		switch s.Turn() {
		case 1:
			s.Move(blues, unit.Pose{At: unit.Inches(10, 8)}, unit.Line, "")
			s.Tell(ruleset.Event{Kind: ruleset.Fired, Unit: 1, Other: 2, Shots: []ruleset.Shot{{Firer: 1, Target: 2, Files: blues.AllFiles()}}})
			s.Push(reds, unit.Inch, "", "")
		case 2:
			s.Tell(ruleset.Event{Kind: ruleset.Fought, Unit: 1, Other: 2, From: blues.Pose, To: reds.Pose})
			s.Retreat(reds, unit.Anywhere(3*unit.Inch), blues, "")
		case 3:
			s.Become(reds, unit.Lost, "", "")
		}
	})
	signs := [][]string{1: {"move", "fire", "pushed back"}, 2: {"melee", "retreat"}, 3: {"lost this turn"}, 4: nil}
	for turn, want := range signs {
		elements := parse(t, render(t, report.SVG, v.After(turn)))
		for _, sign := range slices.Concat(signs...) {
			if got := slices.Contains(texts(elements, "text"), sign); got != slices.Contains(want, sign) {
				t.Errorf("turn %d: the legend has %q: %t", turn, sign, got)
			}
		}
		if _, _, present := drawnAt(elements, "Reds"); present != (turn < 3) {
			t.Errorf("turn %d: Reds is drawn: %t", turn, present)
		}
	}
}

func TestMapExplainsItsTerrain(t *testing.T) {
	for _, layout := range []table.Layout{duel().Table, {Columns: 20, Rows: 20}, {Columns: 300, Rows: 300}} {
		sc := duel()
		sc.Table = layout
		for i, f := range []table.Feature{{Kind: table.Woods}, {Kind: table.Wall, Build: 2}, {Kind: "vines", Ground: unit.Rough}} {
			f.At, f.Width, f.Depth = unit.Inches(3+5*i, 17), 3*unit.Inch, 2*unit.Inch
			sc.Table.Terrain = append(sc.Table.Terrain, f)
		}
		doc := render(t, report.SVG, stage(t, sc, idle))
		wantAll(t, doc, ">woods</text>", ">wall, to be built<", ">vines (rough)<", "stroke-dasharray")
		if len(doc) > 50_000 {
			t.Errorf("%d columns: the map is %d bytes", layout.Columns, len(doc))
		}
	}
}

func TestCrowdedUnitsAreNamedUnderTheMap(t *testing.T) {
	v := stage(t, crowd(20, 10), idle)
	all := texts(parse(t, render(t, report.SVG, v)), "text")
	keys := 0
	for u := range v.Units() {
		wantAll(t, strings.Join(all, " "), u.Name+" 8/8")
		if slices.Contains(all, fmt.Sprint(u.ID)) {
			keys++
		}
	}
	if keys == 0 {
		t.Error("no unit is numbered")
	}
}

// TestManualsMap draws the liveliest turn of a battle. To put it in the manual:
//
//	go test ./ruleset/report -run TestManualsMap -update
func TestManualsMap(t *testing.T) {
	const path = "../../docs/map.svg"
	v := played(t, macduff.Rules(), macduff.Action1812()).View(unit.Neither)
	v = v.After(liveliestTurn(v))
	doc := render(t, report.SVG, v)
	elements := parse(t, doc)
	for u := range v.Units() {
		if _, _, drawn := drawnAt(elements, u.Name); drawn != u.InPlay() {
			t.Errorf("%s is %v, and drawn: %t", u.Name, u.Status, drawn)
		}
	}
	for _, e := range elements {
		if e.attr["id"] != "" || e.name == "style" {
			t.Errorf("a %s element could clash with another map's", e.name)
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(doc), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	kept, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	wantAll(t, strings.Join(texts(parse(t, string(kept)), "text"), "\n"), v.Scenario())
}

// liveliestTurn returns the first turn with the most kinds of thing to draw.
func liveliestTurn(v ruleset.View) (best int) {
	kinds := make([][]ruleset.EventKind, v.Turn()+1)
	for _, e := range v.Events(0) {
		if !slices.Contains(kinds[e.Turn], e.Kind) && e.Kind != ruleset.Ended {
			kinds[e.Turn] = append(kinds[e.Turn], e.Kind)
		}
		if len(kinds[e.Turn]) > len(kinds[best]) {
			best = e.Turn
		}
	}
	return best
}
