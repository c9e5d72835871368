package ruleset_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/club"
	"github.com/sandtable/sandtable/ruleset/host"
	"github.com/sandtable/sandtable/ruleset/rulefile"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// Each folder in testdata has files that a release wrote, and beside each, as NAME.seen.json,
// what it showed of that game. None is ever rewritten, and nor is club.rules.json.

// seen is what a game shows, secrets included.
type seen struct {
	Turn     int
	Phase    string
	Result   ruleset.Result
	Table    table.Layout
	Units    []unit.Unit
	Counters [3]unit.Counters
	Earlier  [][]stood // after each turn

	Objectives []ruleset.ObjectiveState
	Orders     [2]host.Orders

	Ticket  ruleset.Ticket
	Kind    ruleset.Kind
	Choices []ruleset.Choice
	Dice    int
}

type stood struct {
	Pose   unit.Pose
	Hits   int
	Status unit.Status
}

func see(g *ruleset.Game) seen {
	v := g.View(unit.Neither)
	s := seen{Turn: v.Turn(), Phase: v.Phase(), Result: v.Result(), Table: v.Layout(), Earlier: make([][]stood, v.Turn())}
	s.Objectives, s.Orders = v.Objectives(), [2]host.Orders{host.OrdersOf(g, unit.First), host.OrdersOf(g, unit.Second)}
	for u := range v.Units() {
		s.Units = append(s.Units, g.View(u.Side).Unit(u.ID))
	}
	for side := range unit.Side(len(s.Counters)) {
		s.Counters[side] = g.View(side).Counters(side)
	}
	for n := range s.Earlier {
		for u := range v.After(n).Units() {
			s.Earlier[n] = append(s.Earlier[n], stood{u.Pose, u.Hits, u.Status})
		}
	}
	if q := g.Question(); q != nil {
		s.Ticket, s.Kind, s.Dice = q.Ticket, q.Kind, len(q.Dice)
		for _, o := range q.Options {
			s.Choices = append(s.Choices, o.Choice)
		}
	}
	return s
}

// storedRules returns the rules that a stored file's name begins with.
func storedRules(t *testing.T, name string) ruleset.Ruleset {
	rules := macduff.Rules()
	switch game, _, _ := strings.Cut(name, "."); game {
	case "hcg":
		return hcg.Rules()
	case "renatio":
		return renatio.Rules()
	case "hybrid":
		rules.Sequence, rules.Fire, rules.Morale = macduff.CardSequence(), renatio.Fire(), hcg.Morale()
	case "club":
		file, err := rulefile.Read(strings.NewReader(stored(t, "club.rules.json")))
		if err == nil {
			rules, err = rulefile.Catalog{Games: []ruleset.Ruleset{rules, renatio.Rules()}, Club: club.Standard()}.Rules(file)
		}
		if err != nil {
			t.Fatal(err)
		}
	case "house":
		used := unit.Counter{Name: "double shot used"}
		rules = with(t, rules, "longer muskets", ruleset.Set(func(f *macduff.FireSettings) { f.Musket = 10 * in }))
		rules = with(t, rules, "double shot",
			ruleset.AddModifier(shotModifier{Name: "fouling", Value: -1, When: func(b *ruleset.Battle, _ ruleset.Shot) bool { return b.Turn() > 3 }}),
			ruleset.WrapFire(func(s *ruleset.Step, salvo ruleset.Salvo, next ruleset.FireResolver) ruleset.Effect {
				gun := s.Unit(salvo[0].Firer)
				if gun.Arm != unit.Guns || gun.Counters.Has(used) || !s.Confirm(gun, "load double shot?") {
					return next.Resolve(s, salvo)
				}
				gun.Counters.Set(used, 1)
				effect := next.Resolve(s, salvo)
				effect.Hits *= 2
				return effect
			}))
	}
	return rules
}

func stored(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", filepath.Join(path...)))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestReleasedFilesOpenInTheSamePositionAndPlayOut(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join("testdata", "*", "*.seen.json"))
	if len(paths) != 40 {
		t.Errorf("%d stored files, want 31 saves and 9 scenarios", len(paths))
	}
	for _, path := range paths {
		folder, name := filepath.Base(filepath.Dir(path)), strings.TrimSuffix(filepath.Base(path), ".seen.json")
		t.Run(folder+"/"+name, func(t *testing.T) {
			var want seen
			if err := json.Unmarshal([]byte(stored(t, folder, name+".seen.json")), &want); err != nil {
				t.Fatal(err)
			}
			rules := storedRules(t, name)
			var g *ruleset.Game
			if strings.HasSuffix(name, ".file") {
				sc, err := readScenario(stored(t, folder, name+".scenario.json"))
				if err != nil {
					t.Fatal(err)
				}
				g = newGame(t, rules, sc, 1)
			} else if g = load(t, stored(t, folder, name+".save.json"), rules); g.Rewound() != nil {
				t.Fatalf("it lost answers: %v", g.Rewound())
			}
			for _, g := range []*ruleset.Game{g, load(t, saved(t, g), rules)} {
				wantSeen(t, want, see(g))
				if advance(t, g, toTheEnd); !g.Result().Over {
					t.Error("it did not end")
				}
			}
		})
	}
}

// wantSeen lets a later release add options after the old ones, and keep other counters.
func wantSeen(t *testing.T, want, got seen) {
	t.Helper()
	got.Choices = got.Choices[:min(len(got.Choices), len(want.Choices))]
	sameCounters := cmp.Comparer(func(a, b unit.Counters) bool { return a.Without(replaced).Equal(b.Without(replaced)) })
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), sameCounters); diff != "" {
		t.Errorf("(-released +now):\n%s", diff)
	}
}

// replaced reports whether a counter is one of M16's, which release 1 kept in another way.
func replaced(c unit.Counter) bool {
	return c.Name == "macduff: attacked" || strings.HasPrefix(c.Name, "macduff: fight with")
}
