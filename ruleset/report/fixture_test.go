package report_test

import (
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/ruleset/report"
	"github.com/sandtable/sandtable/turn"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

func newGame(t *testing.T, rules ruleset.Ruleset, sc ruleset.Scenario) *ruleset.Game {
	t.Helper()
	g, err := ruleset.NewGame(rules, sc, ruleset.Seed(1))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func played(t *testing.T, rules ruleset.Ruleset, sc ruleset.Scenario) *ruleset.Game {
	t.Helper()
	g := newGame(t, rules, sc)
	if err := g.Play(context.Background(), bot.New(1), bot.New(1)); err != nil {
		t.Fatal(err)
	}
	return g
}

// eachRuleset tests with the first few turns of a ready scenario of each ruleset.
func eachRuleset(t *testing.T, test func(*testing.T, ruleset.Ruleset, ruleset.Scenario)) {
	for _, game := range []struct {
		rules    ruleset.Ruleset
		scenario ruleset.Scenario
	}{
		{macduff.Rules(), macduff.Action1812()},
		{renatio.Rules(), renatio.Heath1643()},
		{hcg.Rules(), hcg.Crossroads1809()},
	} {
		game.scenario.Turns = 3
		t.Run(game.rules.Names().Sequence, func(t *testing.T) { test(t, game.rules, game.scenario) })
	}
}

// staged returns rules under which each turn is just what the script does.
func staged(script func(*ruleset.Step)) ruleset.Ruleset {
	rules := macduff.Rules()
	rules.Sequence = ruleset.Sequence{
		Name: "staged",
		Phases: turn.NewSequence("turn", ruleset.NewPhase("script", func(s *ruleset.Step) bool {
			script(s)
			return false
		})),
		Pace: func(*ruleset.Battle, *unit.Unit) unit.Pace { return unit.Anywhere(6 * unit.Inch) },
	}
	rules.Victory = ruleset.Victory{Name: "staged", Judge: func(*ruleset.Battle, bool) ruleset.Result { return ruleset.Result{} }}
	return rules
}

func stage(t *testing.T, sc ruleset.Scenario, script func(*ruleset.Step)) ruleset.View {
	t.Helper()
	return played(t, staged(script), sc).View(unit.Neither)
}

func idle(*ruleset.Step) {}

var company = unit.Traits{Weapon: unit.Musket, Files: 4, Ranks: 2, Points: 1, StandWidth: unit.Inch / 2, StandDepth: unit.Inch / 2}

// duel is one turn between unit 1, to the south, and unit 2.
func duel() ruleset.Scenario {
	return ruleset.Scenario{
		Name: "A duel", Turns: 1, Table: table.Layout{Width: 20 * unit.Inch, Depth: 20 * unit.Inch},
		Armies: [2]ruleset.Army{
			{Name: "South", Units: []ruleset.Deployment{{Name: "Blues", Profile: company, At: unit.Inches(10, 5)}}},
			{Name: "North", Units: []ruleset.Deployment{{Name: "Reds", Profile: company, At: unit.Inches(10, 12), Facing: unit.South}}},
		},
	}
}

// crowd packs so many units a side into rows, in the middle of a wide table.
func crowd(each, abreast int) ruleset.Scenario {
	sc := duel()
	sc.Table = table.Layout{Width: 200 * unit.Inch, Depth: 120 * unit.Inch}
	for side, ahead := range [...]int{-2, 2} {
		sc.Armies[side].Units = nil
		for i := range each {
			sc.Armies[side].Units = append(sc.Armies[side].Units, ruleset.Deployment{
				Name: fmt.Sprintf("Company %d-%d", side, i), Profile: company,
				At: unit.Inches(20+i%abreast*3, 60+ahead*(1+i/abreast)), Facing: unit.Angle(180 * side),
			})
		}
	}
	return sc
}

func render(t *testing.T, write func(io.Writer, ruleset.View) error, v ruleset.View) string {
	t.Helper()
	var b strings.Builder
	if err := write(&b, v); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func wholeStory(w io.Writer, v ruleset.View) error {
	_, err := report.Story(w, v, 0)
	return err
}

var formats = map[string]func(io.Writer, ruleset.View) error{"Story": wholeStory, "SVG": report.SVG, "HTML": report.HTML}

// An element is a tag, with the text that directly follows it.
type element struct {
	name, text string
	attr       map[string]string
}

// parse reads SVG as strict XML, or a page as leniently as HTML needs.
func parse(t *testing.T, doc string) (elements []element) {
	t.Helper()
	d := xml.NewDecoder(strings.NewReader(doc))
	if strings.HasPrefix(doc, "<!DOCTYPE html>") {
		d.Strict, d.AutoClose, d.Entity = false, xml.HTMLAutoClose, xml.HTMLEntity
	}
	for open := false; ; {
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return elements
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := element{name: token.Name.Local, attr: make(map[string]string)}
			for _, a := range token.Attr {
				e.attr[a.Name.Local] = a.Value
			}
			elements, open = append(elements, e), true
		case xml.EndElement:
			open = false
		case xml.CharData:
			if open {
				elements[len(elements)-1].text += string(token)
			}
		}
	}
}

// texts returns the text of each element of a name.
func texts(elements []element, name string) (found []string) {
	for _, e := range elements {
		if e.name == name {
			found = append(found, e.text)
		}
	}
	return found
}

func wantAll(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing", want)
		}
	}
}
