package host_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/internal/tabletest"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/scenarios"
)

type battle struct {
	rules    ruleset.Ruleset
	scenario ruleset.Scenario
}

var plainBattles = []battle{
	{macduff.Rules(), macduff.Action1812()}, {renatio.Rules(), renatio.Heath1643()},
	{hcg.Rules(), hcg.Crossroads1809()}, {hcg.Rules(), hcg.Turnpike1862()},
}

func allBattles(t testing.TB) []battle {
	all := plainBattles[:len(plainBattles):len(plainBattles)]
	for name, rules := range map[string]ruleset.Ruleset{
		"bridge": macduff.Rules(), "flank-march": macduff.Rules(), "encounter": renatio.Rules(), "ridge": renatio.Rules(), "redoubt": hcg.Rules(), "rearguard": hcg.Rules(),
	} {
		sc, err := scenarios.Read(name, rules.Profiles)
		must(t, err)
		all = append(all, battle{rules, sc})
	}
	return all
}

func (b battle) start(t testing.TB, seed uint64) *ruleset.Game {
	return tabletest.StartWith(t, b.rules, b.scenario, ruleset.Seed(seed)).Game
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// advance has the plain bot give one answer.
func advance(t testing.TB, g *ruleset.Game) {
	t.Helper()
	q := g.Question()
	a, err := bot.New(g.Seed()).Answer(g.View(q.Side), q)
	must(t, err)
	must(t, g.Answer(a))
}

// byHand starts a game with real dice, on a scenario given as a file's table and two lists of units.
func byHand(t testing.TB, rules ruleset.Ruleset, table, red, blue string) *tabletest.Game {
	t.Helper()
	text := `{"turns": 5, "table": ` + table + `, "armies": [{"name": "Red", "units": [` + red + `]}, {"name": "Blue", "units": [` + blue + `]}]}`
	sc, err := ruleset.ReadScenario(strings.NewReader(text), rules.Profiles)
	must(t, err)
	return tabletest.StartWith(t, rules, sc, ruleset.OwnDice())
}

func reloaded(t testing.TB, g *ruleset.Game, rules ruleset.Ruleset) *ruleset.Game {
	t.Helper()
	var save bytes.Buffer
	must(t, g.Save(&save))
	loaded, err := ruleset.Load(&save, rules)
	must(t, err)
	return loaded
}
