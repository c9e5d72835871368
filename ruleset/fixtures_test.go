package ruleset_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/internal/tabletest"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

const in = unit.Inch

type ready struct {
	name     string
	rules    ruleset.Ruleset
	scenario ruleset.Scenario
}

func readyGames() []ready {
	return []ready{
		{"hcg", hcg.Rules(), hcg.Crossroads1809()},
		{"renatio", renatio.Rules(), renatio.Heath1643()},
		{"macduff", macduff.Rules(), macduff.Action1812()},
	}
}

// duel is Red, facing north, and Blue, facing south, with a gap between their
// fronts. Each side has a general far behind.
func duel(red, blue unit.Profile, gap unit.Length) ruleset.Scenario {
	place := func(name string, p unit.Profile, facing unit.Angle, front unit.Length) ruleset.Army {
		traits, _ := p.Traits()
		_, depth := traits.Size(unit.Line)
		at := unit.Point{X: 20 * in, Y: front}.Toward(facing.Opposite(), depth/2)
		return ruleset.Army{Name: name + "s", Units: []ruleset.Deployment{
			{Name: name, Profile: p, At: at, Facing: facing},
			{Name: name + " general", Profile: renatio.TUG{Type: renatio.General, Cards: 2}, At: at.Toward(facing.Opposite(), 20*in), Facing: facing},
		}}
	}
	return ruleset.Scenario{
		Turns: 3, Table: table.Layout{Width: 40 * in, Depth: 80 * in},
		Armies: [2]ruleset.Army{place("Red", red, unit.North, 38*in), place("Blue", blue, unit.South, 38*in+gap)},
	}
}

// hexDuel is duel on hexes, with Blue so many hexes due north of Red at 4,10.
func hexDuel(red, blue unit.Profile, hexes int) ruleset.Scenario {
	sc := duel(red, blue, in)
	sc.Table = table.Layout{Columns: 9, Rows: 30}
	for i, row := range []int{10, 0, 10 + hexes, 29} {
		sc.Armies[i/2].Units[i%2].At = table.Hex{Column: 4, Row: row}.Centre()
	}
	return sc
}

var company = macduff.Battalion{Figures: 16}

// toVolley plays MacDuff until Red, standing still, is asked whether to fire first.
func toVolley(t *testing.T, rules ruleset.Ruleset, sc ruleset.Scenario) *tabletest.Game {
	t.Helper()
	return tabletest.Start(t, rules, sc, "").Throw("6").Throw("1").Choose("activate", "Red").Choose("attack").Throw("6").Choose("stay")
}

// toHoldersFire plays HCG, with every unit marked HOLD, until Red may fire.
func toHoldersFire(t *testing.T, rules ruleset.Ruleset, sc ruleset.Scenario) *tabletest.Game {
	t.Helper()
	return tabletest.Start(t, rules, sc, "").Choose("HOLD").Choose("HOLD").Choose("HOLD").Choose("HOLD").Throw("6").Throw("1")
}

func with(t testing.TB, rules ruleset.Ruleset, name string, changes ...ruleset.Change) ruleset.Ruleset {
	t.Helper()
	rules, err := rules.With(ruleset.NewHouseRule(name, changes...))
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func newGame(t testing.TB, rules ruleset.Ruleset, sc ruleset.Scenario, seed uint64) *ruleset.Game {
	t.Helper()
	return tabletest.StartWith(t, rules, sc, ruleset.Seed(seed)).Game
}

// advance has the bot answer until stop is true, or the game is over.
func advance(t testing.TB, g *ruleset.Game, stop func(answered int, q *ruleset.Question) bool) {
	t.Helper()
	for n, q := 0, g.Question(); q != nil && !stop(n, q); n, q = n+1, g.Question() {
		a, err := bot.New(g.Seed()).Answer(g.View(q.Side), q)
		if err == nil {
			err = g.Answer(a)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func answers(n int) func(int, *ruleset.Question) bool {
	return func(answered int, _ *ruleset.Question) bool { return answered == n }
}

var toTheEnd = answers(-1)

func saved(t testing.TB, g *ruleset.Game) string {
	t.Helper()
	var save bytes.Buffer
	if err := g.Save(&save); err != nil {
		t.Fatal(err)
	}
	return save.String()
}

func load(t testing.TB, save string, rules ruleset.Ruleset) *ruleset.Game {
	t.Helper()
	g, err := ruleset.Load(strings.NewReader(save), rules)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func asJSON[T any](t testing.TB, v T) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// wantError checks an error's cause, and that its message has each of the words.
func wantError(t testing.TB, err, cause error, words ...string) {
	t.Helper()
	if !errors.Is(err, cause) {
		t.Fatalf("got %v, want %v", err, cause)
	}
	wantWords(t, err.Error(), words...)
}

func wantWords(t testing.TB, text string, words ...string) {
	t.Helper()
	for _, w := range words {
		if !strings.Contains(text, w) {
			t.Errorf("want %q in:\n%s", w, text)
		}
	}
}
