package report_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/ruleset/report"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

func rolled(die, face string, modifiers ...dice.Modifier) ruleset.Event {
	return ruleset.Event{Kind: ruleset.Rolled, Unit: 1, Throw: &dice.Throw{
		Label: "test", Dice: []string{die}, Faces: []dice.Face{dice.Face(face)}, Modifiers: modifiers,
	}}
}

func TestPageIsWholeAndSelfContained(t *testing.T) {
	eachRuleset(t, func(t *testing.T, rules ruleset.Ruleset, sc ruleset.Scenario) {
		v := played(t, rules, sc).View(unit.Neither)
		doc, events := render(t, report.HTML, v), v.Events(0)
		if doc != render(t, report.HTML, v) {
			t.Error("a second page differs")
		}
		wantAll(t, doc, report.Sentence(v, events[len(events)-1]), render(t, report.SVG, v), render(t, report.SVG, v.After(0)))

		elements, ids, drawn, thrown := parse(t, doc), make(map[string]int), 0, 0
		for _, e := range elements {
			ids["#"+e.attr["id"]]++
			if strings.HasPrefix(e.attr["class"], "die ") {
				drawn++
			}
		}
		for _, e := range elements {
			if href, links := e.attr["href"]; links && ids[href] != 1 || e.attr["src"] != "" || e.name == "script" {
				t.Errorf("%s %v is not self-contained", e.name, e.attr)
			}
		}
		for _, e := range events {
			if e.Throw != nil {
				thrown += len(e.Throw.Faces)
			}
		}
		if maps := len(texts(elements, "figure")); drawn != thrown || maps != v.Turn()+1 {
			t.Errorf("%d maps of %d turns, and %d dice of %d", maps, v.Turn(), drawn, thrown)
		}
	})
}

func TestDiceAreDrawnAsTheirFaces(t *testing.T) {
	for _, c := range []struct{ die, face, class, shows string }{
		{"d6", "5", "white", `<svg><use href="#pips5"/></svg>`},
		{"d20", "5", "white", "5"},
		{"red", "skull", "red", `<svg><use href="#crossbones"/></svg>`},
		{"green", "X", "green", `<svg><use href="#cross"/></svg>`},
		{"yellow", "S", "yellow", "S"},
		{"black", "blank", "black", ""},
		{"HCG", "Blue", "blue word", "Blue"},
		{"HCG", "CnC", "white word", "CnC"},
		{"weather", "drizzle", "white word", "drizzle"},
	} {
		v := stage(t, duel(), func(s *ruleset.Step) {
			e := rolled(c.die, c.face, dice.Modifier{Name: "smoke", Rule: "X9", Value: -1})
			e.Throw.Marks = map[dice.Face]string{"skull": "☠", "X": "✕", "blank": " "}
			s.Tell(e)
		})
		wantAll(t, render(t, report.HTML, v), "smoke <strong>−1</strong> <small>X9</small>",
			fmt.Sprintf(`<span class="die %s" role="img" aria-label="%s: %s">%s</span>`, c.class, c.die, c.face, c.shows))
	}
}

func TestPageOfAGameInProgress(t *testing.T) {
	rules, err := hcg.Rules().With(hcg.CompactScale())
	if err != nil {
		t.Fatal(err)
	}
	doc := render(t, report.HTML, newGame(t, rules, hcg.Crossroads1809()).View(unit.Second))
	wantAll(t, doc, "In progress: turn 1 of", "As known to Austria", "<b>compact scale</b>")
}

func TestPageOfASimulatedBattleHasOnlyItsEnd(t *testing.T) {
	sc := hcg.Crossroads1809()
	sc.Turns = 2
	v, err := newGame(t, hcg.Rules(), sc).Simulate(context.Background(), 1, bot.New(1), bot.New(1))
	if err != nil {
		t.Fatal(err)
	}
	if maps := strings.Count(render(t, report.HTML, v), "<figure>"); maps != 1 {
		t.Errorf("it has %d maps", maps)
	}
}

func TestChartEndsAtEachSidesStrength(t *testing.T) {
	doc := render(t, report.HTML, stage(t, duel(), func(s *ruleset.Step) { s.Unit(1).Hits, s.Unit(2).Hits = 1, 3 }))
	var ends []string
	for _, e := range parse(t, doc) {
		if e.attr["fill"] == "currentColor" && e.attr["font-weight"] == "bold" {
			ends = append(ends, e.text)
		}
	}
	if want := []string{"7", "5"}; !slices.Equal(ends, want) {
		t.Errorf("got %q, want %q", ends, want)
	}
}

func TestPageTellsAMoveThroughHexesOnce(t *testing.T) {
	sc := duel()
	sc.Table, sc.Armies[0].Units[0].At = table.Layout{Columns: 20, Rows: 20}, table.Hex{Column: 2, Row: 1}.Centre()
	v := stage(t, sc, func(s *ruleset.Step) {
		for row := 2; row <= 4; row++ {
			s.Move(s.Unit(1), unit.Pose{At: table.Hex{Column: 2, Row: row}.Centre()}, unit.Line, "")
		}
	})
	wantAll(t, render(t, report.HTML, v), "moves from hex 2,1 to hex 2,4")
}

func TestHugeBattleIsAbridged(t *testing.T) {
	sc := crowd(500, 50)
	sc.Turns = 16
	doc := render(t, report.HTML, stage(t, sc, func(s *ruleset.Step) {
		for u := range s.Units() {
			s.Note(u, "", "waits")
		}
	}))
	if len(doc) > 6<<20 {
		t.Errorf("the page is %d bytes", len(doc))
	}
	wantAll(t, doc, "left out for length", ">Turn 16</text>", "<bdi>Company 1-499</bdi>")
}
