package ruleset_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/host"
	"github.com/sandtable/sandtable/scenarios"
	"github.com/sandtable/sandtable/unit"
)

var newFixtures = flag.String("new-fixtures", "", "store files for a new format version in testdata/`FOLDER`, which must not exist")

// A moment is a place in a ready scenario that a save must keep. Its name begins with that of its rules.
type moment struct {
	name, scenario string
	secretDice     bool
	stop           func(*ruleset.Game, *ruleset.Question) bool
	then           func(*ruleset.Game) error
}

func inTurn(turn int, kind ruleset.Kind) func(*ruleset.Game, *ruleset.Question) bool {
	return func(g *ruleset.Game, q *ruleset.Question) bool {
		return g.View(q.Side).Turn() >= turn && q.Kind == kind
	}
}

func after(kind ruleset.EventKind) func(*ruleset.Game, *ruleset.Question) bool {
	return func(g *ruleset.Game, q *ruleset.Question) bool {
		return slices.ContainsFunc(g.View(q.Side).Events(0), func(e ruleset.Event) bool { return e.Kind == kind })
	}
}

var moments = []moment{
	{name: "renatio.deploying", scenario: "encounter", stop: func(_ *ruleset.Game, q *ruleset.Question) bool { return q.Side == unit.Second && q.Number == 3 }},
	{name: "renatio.secret-dice", scenario: "ridge", secretDice: true, stop: inTurn(2, ruleset.KindMove)},
	{name: "macduff.arriving", scenario: "flank-march", stop: inTurn(3, ruleset.KindPlace)},
	{name: "macduff.holding", scenario: "bridge", stop: after(ruleset.Took)},
	{name: "macduff.resigned", scenario: "bridge", stop: inTurn(2, ruleset.KindMove), then: func(g *ruleset.Game) error { return g.Resign(unit.Second) }},
	{name: "hcg.departed", scenario: "rearguard", stop: after(ruleset.Left)},
	{name: "hcg.standing-orders", scenario: "redoubt", stop: inTurn(2, ruleset.KindReact), then: func(g *ruleset.Game) error {
		return host.SetOrders(g, unit.First, host.Orders{
			Army: host.Stance{ReturnFire: true, FireWithin: 4}, Units: map[unit.ID]host.Stance{2: {Pass: true}},
			Forced: true, Queue: []host.Queued{{Unit: 1, Name: "HOLD"}},
		})
	}},
	{name: "club.reaction", scenario: "bridge", stop: inTurn(4, ruleset.KindReact)},
}

func TestStoreNewFixtures(t *testing.T) {
	if *newFixtures == "" {
		t.Skip("it writes files, and needs -new-fixtures")
	}
	if err := os.Mkdir(filepath.Join("testdata", *newFixtures), 0o755); err != nil {
		t.Fatal(err)
	}
	store := func(name, text string) {
		if err := os.WriteFile(filepath.Join("testdata", *newFixtures, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	storeSeen := func(name string, g *ruleset.Game) {
		text, err := json.Marshal(see(g))
		if err != nil {
			t.Fatal(err)
		}
		store(name+".seen.json", string(text))
	}
	for _, m := range moments {
		rules := storedRules(t, m.name)
		sc, err := scenarios.Read(m.scenario, rules.Profiles)
		if err != nil {
			t.Fatal(err)
		}
		chance := ruleset.Seed(5)
		if m.secretDice {
			chance = ruleset.SecretDice()
		}
		g, err := ruleset.NewGame(rules, sc, chance)
		if err != nil {
			t.Fatal(err)
		}
		if advance(t, g, func(_ int, q *ruleset.Question) bool { return m.stop(g, q) }); g.Question() == nil {
			t.Fatalf("%s never came", m.name)
		}
		if m.then != nil {
			err = m.then(g)
		}
		var file bytes.Buffer
		if err := errors.Join(err, ruleset.WriteScenario(&file, sc)); err != nil {
			t.Fatal(err)
		}
		store(m.name+".save.json", saved(t, g))
		storeSeen(m.name, g)
		if game, _, _ := strings.Cut(m.name, "."); game != "club" {
			name := game + "." + m.scenario + ".file"
			store(name+".scenario.json", file.String())
			storeSeen(name, newGame(t, rules, sc, 1))
		}
	}
}
