package hcg_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

func TestBadRegiments(t *testing.T) {
	for name, r := range map[string]hcg.Regiment{
		"no such type":        {Type: "camels"},
		"no such weapon":      {Weapon: 99},
		"no such quality":     {Quality: 99},
		"foot with pounds":    {Pounds: 6},
		"rifled foot":         {Rifled: true},
		"negative pounds":     {Type: hcg.FootGuns, Pounds: -1},
		"horse with cannon":   {Type: hcg.HeavyCavalry, Weapon: unit.Cannon},
		"guns with muskets":   {Type: hcg.FootGuns, Weapon: unit.Musket},
		"an armed officer":    {Type: hcg.Officer, Weapon: unit.Pistol},
		"an officer's stands": {Type: hcg.Officer, Stands: 2},
		"negative stands":     {Stands: -1},
		"too many stands":     {Stands: unit.MaxFiles + 1},
	} {
		if _, err := r.Traits(); !errors.Is(err, unit.ErrInvalid) {
			t.Errorf("%s: got %v, want ErrInvalid", name, err)
		}
		if _, err := ruleset.NewGame(hcg.Rules(), field(french("Bad", r, 4, 4), target(4, 30))); !errors.Is(err, ruleset.ErrScenario) {
			t.Errorf("%s, in a scenario: got %v, want ErrScenario", name, err)
		}
	}
}

func TestBadSettings(t *testing.T) {
	for name, change := range map[string]ruleset.Change{
		"a die with no sides":     ruleset.Set(func(d *hcg.Die) { *d = hcg.Die{} }),
		"a negative face":         ruleset.Set(func(d *hcg.Die) { d.Red = -1 }),
		"no initiative die":       ruleset.Set(func(c *hcg.SequenceSettings) { c.Initiative = nil }),
		"negative shots":          ruleset.Set(func(c *hcg.SequenceSettings) { c.Shots = -1 }),
		"a negative move":         ruleset.Set(func(c *hcg.SequenceSettings) { c.HorseGuns = -1 }),
		"free rough ground":       ruleset.Set(func(c *hcg.SequenceSettings) { c.RoughCost = 0 }),
		"a band with no depth":    ruleset.Set(func(f *hcg.FireSettings) { f.GunBand = 0 }),
		"outer hits above a red":  ruleset.Set(func(f *hcg.FireSettings) { f.OuterHits = 4 }),
		"half hits above a red":   ruleset.Set(func(f *hcg.FireSettings) { f.HalfHits = 4 }),
		"negative melee hits":     ruleset.Set(func(m *hcg.MeleeSettings) { m.Support = -1 }),
		"a red hit of nothing":    ruleset.Set(func(m *hcg.MoraleSettings) { m.RedHit = 0 }),
		"rallying already routed": ruleset.Set(func(m *hcg.MoraleSettings) { m.Carries = m.Routs }),
	} {
		if _, err := hcg.Rules().With(ruleset.NewHouseRule(name, change)); !errors.Is(err, dice.ErrRange) {
			t.Errorf("%s: got %v, want ErrRange", name, err)
		}
	}
}

func TestBadAnswers(t *testing.T) {
	g := start(t, hiddenGuns()).mark("Guns").wins(france)
	q := g.Open()
	moverFires := ruleset.Choice{Intent: ruleset.Shoot, Name: "fire", Unit: g.Unit("Guns").ID, Target: g.Unit("Grenzers").ID}
	if err := g.Answer(ruleset.Answer{Ticket: q.Ticket, Choice: moverFires}); !errors.Is(err, ruleset.ErrIllegal) {
		t.Errorf("a MOVE unit firing in a window: got %v, want ErrIllegal", err)
	}
	g = start(t, field(hussars(4, 10), target(4, 11)))
	if err := g.Answer(g.Open().Show("6")); !errors.Is(err, ruleset.ErrIllegal) {
		t.Errorf("a face that the die lacks: got %v, want ErrIllegal", err)
	}
}

// House rules find phases and modifiers by these names.
func TestNames(t *testing.T) {
	phases := "carried-over melee,markers,activations,initiative,melee,last window,recovery"
	for _, p := range []string{"A", "B"} {
		phases += strings.ReplaceAll(",P's half,P's window,P fires before moving,P moves,P fires after moving", "P", p)
	}
	for name := range strings.SplitSeq(phases, ",") {
		rulesWith(t, ruleset.NewHouseRule("test", ruleset.InsertAfter(name, ruleset.NewPhase("extra", func(*ruleset.Step) bool { return false }))))
	}
	values := map[string]int{}
	for _, m := range hcg.Fire().Modifiers.List() {
		values[m.Name] = m.Value
	}
	same(t, "fire modifiers", values, map[string]int{"stationary": 1, "flank or rear": 1, "cover": -1})
}
