package renatio_test

import (
	"errors"
	"os"
	"slices"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/unit"
)

func TestR29Bases(t *testing.T) {
	for tug, want := range map[renatio.TUG]unit.Traits{
		{Bases: 6}:                               {Weapon: unit.Musket, Pikes: true, Files: 3, Ranks: 2, StandDepth: in},
		{Type: renatio.Shot, Bases: 8, Files: 4}: {Weapon: unit.Musket, Files: 4, Ranks: 2, StandDepth: in},
		{Type: renatio.Pike, Bases: 9}:           {Pikes: true, Files: 3, Ranks: 3, StandDepth: in},
		{Type: renatio.Horse, Bases: 6}:          {Arm: unit.Horse, Files: 3, Ranks: 2, StandDepth: 3 * in / 2},
		{Type: renatio.Skirmishers, Bases: 3}:    {Arm: unit.Skirmishers, Weapon: unit.Musket, Files: 3, Ranks: 1, StandDepth: in},
		{Type: renatio.Guns, Bases: 2}:           {Arm: unit.Guns, Weapon: unit.Cannon, Files: 2, Ranks: 1, StandDepth: bw},

		{Type: renatio.Horse, Bases: 1, Weapon: unit.Pistol, BaseDepth: bw}: {Arm: unit.Horse, Weapon: unit.Pistol, Files: 1, Ranks: 1, StandDepth: bw},
	} {
		got, err := tug.Traits()
		if err != nil {
			t.Fatal(err)
		}
		want.Points, want.StandWidth = 3, bw
		equal(t, string(tug.Type), got, want)
	}
}

func TestBadUnits(t *testing.T) {
	for name, tug := range map[string]renatio.TUG{
		"an unknown type":    {Type: "elephants", Bases: 3},
		"no bases":           {},
		"negative bases":     {Bases: -3},
		"negative files":     {Bases: 6, Files: -3},
		"a broken rank":      {Bases: 7},
		"a negative depth":   {Bases: 6, BaseDepth: -in},
		"an unknown quality": {Bases: 6, Quality: 9},
		"troops with cards":  {Bases: 6, Cards: 2},
		"R17 one card":       {Type: renatio.General, Cards: 1},
		"R17 six cards":      {Type: renatio.General, Cards: 6},
		"an armed general":   {Type: renatio.General, Cards: 3, Weapon: unit.Pistol},
	} {
		if _, err := tug.Traits(); !errors.Is(err, unit.ErrInvalid) {
			t.Errorf("%s: got %v, want ErrInvalid", name, err)
		}
	}
}

func TestBadSettings(t *testing.T) {
	for name, c := range map[string]struct {
		change ruleset.Change
		want   error
	}{
		"a die with no sides":       {ruleset.Set(func(d *renatio.Dice) { d.Red = renatio.Faces{} }), dice.ErrRange},
		"a negative face":           {ruleset.Set(func(d *renatio.Dice) { d.Black.X = -1 }), dice.ErrRange},
		"too many sides in all":     {ruleset.Set(func(d *renatio.Dice) { d.White.Blank = dice.MaxSides }), dice.ErrRange},
		"short range beyond long":   {ruleset.Set(func(f *renatio.FireSettings) { f.Musket.Short = 5 * bw }), dice.ErrRange},
		"a negative drive-back":     {ruleset.Set(func(f *renatio.FireSettings) { f.DriveBack = -in }), dice.ErrRange},
		"ignoring fewer than none":  {ruleset.Set(func(f *renatio.FireSettings) { f.DeepIgnores = -1 }), dice.ErrRange},
		"deep with no ranks":        {ruleset.Set(func(f *renatio.FireSettings) { f.DeepRanks = 0 }), dice.ErrRange},
		"a negative move":           {ruleset.Set(func(s *renatio.SequenceSettings) { s.General = -in }), dice.ErrRange},
		"a negative count of cards": {ruleset.Set(func(d *renatio.Deck) { d.Red = -1 }), dice.ErrRange},
		"a card of no colour":       {ruleset.Set(func(n *renatio.Needs) { n.Rally = renatio.Red + 1 }), unit.ErrInvalid},
		"an overlap of no colour":   {ruleset.Set(func(m *renatio.MeleeSettings) { m.Overlap = -1 }), unit.ErrInvalid},
		"breaking on no share":      {ruleset.Set(func(m *renatio.MoraleSettings) { m.Breaks.Den = 0 }), dice.ErrRange},
	} {
		if _, err := renatio.Rules().With(ruleset.NewHouseRule("bad", c.change)); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestTheScenarioFileIsHeath1643(t *testing.T) {
	file, err := os.Open("../scenarios/renatio.json")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close() //nolint:errcheck // it is only read
	read, err := ruleset.ReadScenario(file, renatio.Rules().Profiles)
	if err != nil {
		t.Fatal(err)
	}
	opening := func(scenario ruleset.Scenario) []any {
		g, err := ruleset.NewGame(renatio.Rules(), scenario)
		if err != nil {
			t.Fatal(err)
		}
		v := g.View(unit.Neither)
		return []any{v.Scenario(), v.LastTurn(), v.ArmyName(unit.First), v.ArmyName(unit.Second), v.Layout(), slices.Collect(v.Units())}
	}
	equal(t, "opening", opening(read), opening(renatio.Heath1643()))
}

func TestBotsFightHeath1643UntilAnArmyBreaks(t *testing.T) {
	for seed := range uint64(5) {
		g, err := ruleset.NewGame(renatio.Rules(), renatio.Heath1643(), ruleset.Seed(seed))
		if err != nil {
			t.Fatal(err)
		}
		if err := g.Play(t.Context(), bot.New(seed), bot.New(seed)); err != nil {
			t.Fatal(err)
		}
		if r := g.Result(); r.Rule != "R21" {
			t.Errorf("seed %d: %+v", seed, r)
		}
	}
}
