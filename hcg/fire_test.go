package hcg_test

import (
	"fmt"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// needs takes the first shot of a French unit that holds, and says what it needs.
func needs(t *testing.T, rules ruleset.Ruleset, sc ruleset.Scenario) string {
	t.Helper()
	g := startUnder(t, rules, sc).mark().wins(france)
	if g.shots() == nil {
		return "no shot"
	}
	if g.Choose("fire"); g.Open().Kind != ruleset.KindRoll {
		return "no roll"
	}
	g.Throw("Blue")
	rolls := g.Events(ruleset.Rolled)
	return rolls[len(rolls)-1].Throw.Label
}

func target(column, row int) piece { return austrian("Uhlans", horse, column, row) }

func TestH14OnTheTable(t *testing.T) {
	line := french("Line", foot, 4, 10)
	dropped := rulesWith(t, ruleset.NewHouseRule("test", ruleset.DropModifier[ruleset.Shot]("stationary")))
	for name, c := range map[string]struct {
		rules ruleset.Ruleset
		sc    ruleset.Scenario
		want  string
	}{
		"stationary":       {hcg.Rules(), field(line, target(4, 18)), "shot needing Red"},
		"into the flank":   {hcg.Rules(), field(line, target(4, 18).facing(60)), "shot needing Blue"},
		"into the rear":    {hcg.Rules(), field(line, target(4, 18).facing(unit.North)), "shot needing Blue"},
		"into woods":       {hcg.Rules(), with(field(line, target(4, 18)), table.Woods, 4, 18), "shot needing CnC"},
		"into buildings":   {hcg.Rules(), with(field(line, target(4, 18)), table.Buildings, 4, 18), "shot needing CnC"},
		"out of woods":     {hcg.Rules(), with(field(line, target(4, 18)), table.Woods, 4, 10), "shot needing Red"},
		"modifier dropped": {dropped, field(line, target(4, 18)), "shot needing CnC"},
		"past the fourth":  {dropped, with(field(line, target(4, 18)), table.Woods, 4, 18), "no shot"},
	} {
		t.Run(name, func(t *testing.T) { same(t, "it needs", needs(t, c.rules, c.sc), c.want) })
	}
}

func TestH13AHitWithoutARollSaysWhy(t *testing.T) {
	g := start(t, field(french("Line", foot, 4, 10), target(4, 16).facing(unit.North))).mark().wins(france)
	g.Choose("fire")
	same(t, "notes", g.notes("H13"), []string{"is in band 3 with stationary +1 (H14) and flank or rear +1 (H14), so it hits without a roll"})
}

func TestH13CompactScale(t *testing.T) {
	compact := rulesWith(t, hcg.CompactScale())
	for _, c := range []struct {
		firer hcg.Regiment
		hexes int
		want  string // being stationary
	}{
		{foot, 2, "no roll"}, {foot, 3, "shot needing Blue"}, {foot, 4, "shot needing Red"}, {foot, 5, "no shot"},
		{rifles, 5, "shot needing Red"}, {rifles, 6, "no shot"},
		{guns, 4, "no roll"}, {guns, 5, "shot needing Blue"}, {guns, 8, "shot needing Red"}, {guns, 9, "no shot"},
	} {
		same(t, fmt.Sprint(c.firer, c.hexes), needs(t, compact, field(french("Firer", c.firer, 4, 10), target(4, 10+c.hexes))), c.want)
	}
}

func TestH16Arc(t *testing.T) {
	// From 10,10 the lines at 60 degrees run through 14,12 and 6,12.
	for hex, want := range map[[2]int]bool{{14, 12}: true, {6, 12}: true, {14, 11}: false, {6, 11}: false, {10, 6}: false} {
		got := needs(t, hcg.Rules(), field(french("Line", foot, 10, 10), target(hex[0], hex[1])))
		same(t, fmt.Sprint("a shot at ", hex), got != "no shot", want)
	}
}

func TestH16Sight(t *testing.T) {
	line, uhlans := french("Line", foot, 4, 10), target(4, 14)
	for kind, want := range map[table.Terrain]string{
		table.Woods: "no shot", table.Buildings: "no shot", table.Hill: "no shot", table.Marsh: "no roll", table.Water: "no roll",
	} {
		same(t, "across "+string(kind), needs(t, hcg.Rules(), with(field(line, uhlans), kind, 4, 12)), want)
	}
	same(t, "past a friend", needs(t, hcg.Rules(), field(line, uhlans, french("Hussars", horse, 4, 12))), "no shot")
	same(t, "past an officer", needs(t, hcg.Rules(), field(line, uhlans, french("General", officer, 4, 12))), "no roll")
	start(t, field(line, uhlans, austrian("Dragoons", horse, 4, 12))).mark().wins(france).offers("Line>Dragoons")
}

func TestH12OneChangeReplacesTheDieEverywhere(t *testing.T) {
	rules := setting(t, func(d *hcg.Die) { *d = hcg.Die{Blue: 1, Red: 1, CnC: 2} })
	g := startUnder(t, rules, field(french("Line", foot, 4, 4), french("Hussars", horse, 10, 9), target(4, 10),
		austrian("General", officer, 4, 10), austrian("Dragoons", horse, 10, 10)))
	throw := func(what string) {
		same(t, what, g.Open().Dice[0].Faces, []dice.Face{"Blue", "Red", "CnC", "CnC"})
		g.Throw("Blue")
	}
	throw("the attacker's die")
	throw("the defender's die")
	g.mark().wins(france).Choose("fire", "Line", "Uhlans")
	throw("the shot's die")
	throw("the officer's die")
}

// Other games' sequences fire at half effect, and file by file.
func TestH21HalfEffect(t *testing.T) {
	type shot struct {
		first, files, hexes int
		half                bool
	}
	for name, c := range map[string]struct {
		halfHits, want int
		salvo          []shot
	}{
		"whole":                     {1, 3, []shot{{0, 4, 2, false}}},
		"half effect":               {1, 1, []shot{{0, 4, 2, true}}},
		"as set":                    {2, 2, []shot{{0, 4, 2, true}}},
		"half the front":            {1, 3, []shot{{0, 2, 2, false}}},
		"under half the front":      {1, 1, []shot{{0, 1, 2, false}}},
		"once, at the nearest file": {1, 3, []shot{{0, 1, 8, false}, {1, 1, 2, false}, {2, 1, 2, false}}},
	} {
		t.Run(name, func(t *testing.T) {
			volley := ruleset.NewPhase("volley", func(s *ruleset.Step) bool {
				var shots []ruleset.Shot
				for _, part := range c.salvo {
					aimed := s.Aim(s.Unit(1), unit.Files{First: part.first, Count: part.files}, s.Unit(2), unit.Length(part.hexes)*unit.Inch)
					aimed.Half = part.half
					shots = append(shots, aimed)
				}
				s.Land(s.Shoot(shots...)...)
				return false
			})
			rules := rulesWith(t, ruleset.NewHouseRule("test", ruleset.InsertBefore("markers", volley),
				ruleset.Set(func(f *hcg.FireSettings) { f.HalfHits = c.halfHits })))
			startUnder(t, rules, field(french("Line", hcg.Regiment{Stands: 4}, 4, 10), target(4, 12))).is("Uhlans", unit.Steady, c.want, 4, 12)
		})
	}
}
