package macduff_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

func diceThrown(t *testing.T, v macduff.Volley) (n int) {
	t.Helper()
	_, throws, err := dice.Explain(dice.Seeded(1), v.Resolve)
	if err != nil {
		t.Fatal(err)
	}
	for _, throw := range throws {
		n += len(throw.Faces)
	}
	return n
}

// firing returns a game in which red is to throw its volley at full effect.
func (g game) firing() game { g.t.Helper(); return g.attack().play(letThemGoFirst, "hold", "fire") }

func TestM18DiceForFigures(t *testing.T) {
	for figures, want := range map[int]int{0: 0, 2: 0, 3: 1, 4: 1, 6: 1, 7: 2, 30: 7, 31: 8} {
		wantEqual(t, fmt.Sprint(figures, " figures"), diceThrown(t, macduff.Volley{Figures: figures}), want)
	}
	for figures, want := range map[int]int{1: 0, 2: 1, 4: 1, 5: 2, 24: 8} {
		wantEqual(t, fmt.Sprint(figures, " at first fire"), diceThrown(t, macduff.Volley{Figures: figures, FirstFire: true}), want)
	}
	wantEqual(t, "canister at first fire", diceThrown(t, macduff.Volley{Figures: 12, FirstFire: true, Canister: true}), 4)
}

func TestM18FirstFireIsKeptUntilUsed(t *testing.T) {
	g := start(t, redLine, blueLine).firing().play(misses(5), "no order")
	g.redFirst().attack().play(letThemGoFirst, "fire", misses(5), "fire", misses(4), "no order")
	g.redFirst().attack().play(letThemGoFirst, "fire", misses(4))
}

func TestM18TooFewFiguresThrowNothing(t *testing.T) {
	g := start(t, red("Red", macduff.Battalion{Figures: 2}, 50), blueLine).attack()
	g.play("fire first").wantAsked("Blue", ruleset.KindReact).wantHits("Blue", 0)
}

func TestM2AGunnerIsTwoFiguresAndM18GunsHaveFirstFire(t *testing.T) {
	g := start(t, red("Red", footGun, 50), blueLine).firing().play(misses(3))
	g.play("no order").redFirst().firing().play(misses(2))
}

func TestM19HalfEffectKeepsHalfAFigure(t *testing.T) {
	for figures, want := range map[int]int{4: 0, 5: 1, 12: 1, 13: 2} {
		wantEqual(t, fmt.Sprint(figures, " figures"), diceThrown(t, macduff.Volley{Figures: figures, Half: true}), want)
	}
}

func TestM19WhoFires(t *testing.T) {
	deep := macduff.Battalion{Figures: 24, Ranks: 3}
	t.Run("two ranks, and losses come off the rear", func(t *testing.T) {
		for hits, n := range map[int]int{0: 5, 8: 5, 10: 5, 11: 4} {
			start(t, red("Red", deep, 50).hit(hits), blueLine).firing().play(misses(n))
		}
	})
	t.Run("a group pools its figures", func(t *testing.T) {
		g := start(t, red("A", deep, 46).of("b"), red("B", deep, 50).of("b"), red("C", deep, 54).of("b"), blue("Blue", wide, 50, 4*in))
		g.attack().play("fire first", misses(8))
	})
	t.Run("so do defenders", func(t *testing.T) {
		g := start(t, red("Red", wide, 50), blue("West", foot, 48, 4*in), blue("East", foot, 52, 4*in))
		g.attack().play(letThemGoFirst, "fire", "fire", misses(11)) // 32 figures, and not 5 dice twice
	})
	t.Run("first fire pools with later fire", func(t *testing.T) {
		g := start(t, red("Red", wide, 50), blue("West", foot, 48, 4*in), blue("East", foot, 52, 4*in))
		g.attack().play(letThemGoFirst, "fire", "hold", misses(5), "halt", "give no more orders this turn")
		g.redFirst().attack().play(letThemGoFirst, "fire", "fire", misses(9)) // 16/4 and 16/3
	})
	t.Run("different modifiers are thrown apart", func(t *testing.T) {
		g := start(t, red("Red", wide, 50), blue("Close", foot, 48, 4*in), blue("Long", foot, 52, 5*in))
		g.attack().play(letThemGoFirst, "fire", "fire", "4 4 1 1 1", "4 4 5 1 1").wantHits("Red", 3)
	})
	t.Run("each file on the enemy ahead, and overlaps on the nearest", func(t *testing.T) {
		small := macduff.Battalion{Figures: 8}
		g := start(t, red("Red", wide, 50), blue("West", small, 48, 4*in), blue("East", small, 50, 4*in)).attack()
		fire, _ := g.Find("fire first")
		got := map[unit.ID]unit.Files{}
		for _, shot := range fire.Shots {
			got[shot.Target] = shot.Files
		}
		wantEqual(t, "files", got, map[unit.ID]unit.Files{2: {First: 0, Count: 6}, 3: {First: 6, Count: 10}})
	})
	t.Run("losses come off the ends in turn, left first", func(t *testing.T) {
		g := start(t, redLine.hit(5), blue("West", foot, 48, 4*in), blue("East", foot, 52, 4*in))
		g.attack().play(letThemGoFirst, "hold", "hold", "fire", misses(2), misses(2))
		notes := g.Events(ruleset.Noted)
		left, right := notes[len(notes)-2].Text, notes[len(notes)-1].Text
		if !strings.Contains(left, "count: 5 ") || !strings.Contains(right, "count: 6 ") {
			g.Failf("want 5 figures to fire on the left, and 6 on the right")
		}
	})
}

// hitsByFace returns what one die of a volley scores when it shows 1 to 6.
func hitsByFace(t *testing.T, v macduff.Volley) (hits [6]int) {
	t.Helper()
	v.Figures = 4
	for i, face := range dice.Faces(dice.D6) {
		var err error
		if hits[i], err = dice.Roll(dice.Scripted(face), v.Resolve); err != nil {
			t.Fatal(err)
		}
	}
	return hits
}

// scores is M20, for each total modifier.
var scores = map[int][6]int{
	+1: {0, 0, 1, 1, 2, 2},
	0:  {0, 0, 0, 1, 1, 2},
	-1: {0, 0, 0, 0, 1, 1},
	-2: {0, 0, 0, 0, 0, 1},
	-3: {},
}

func TestM20Hits(t *testing.T) {
	for bonus, want := range scores {
		wantEqual(t, fmt.Sprintf("at %+d", bonus), hitsByFace(t, macduff.Volley{Bonus: bonus}), want)
	}
}

func TestM21Modifiers(t *testing.T) {
	for v, modifier := range map[macduff.Volley]int{
		{Canister: true}:                 +1,
		{Long: true}:                     -1,
		{Canister: true, Long: true}:     0,
		{Target: macduff.AtArtillery}:    -1,
		{Target: macduff.AtCavalry}:      -1,
		{Target: macduff.InPartialCover}: -1,
		{Target: macduff.InHardCover}:    -2,
		{Target: macduff.AtSkirmishers}:  -2,

		{Target: macduff.AtArtillery | macduff.InPartialCover}: -1,
		{Target: macduff.AtCavalry | macduff.InHardCover}:      -2,
		{Target: macduff.AtSkirmishers, Long: true}:            -3,
	} {
		wantEqual(t, fmt.Sprintf("%+v", v), hitsByFace(t, v), scores[modifier])
	}
}

func TestM21ModifiersOnTheTable(t *testing.T) {
	type modifiers = map[string]int
	around := func(kind table.Terrain) []table.Feature { return []table.Feature{strip(kind, 4*in, 6*in)} }
	for name, c := range map[string]struct {
		firer, target macduff.Battalion
		gap           unit.Length
		terrain       []table.Feature
		want          modifiers
		hitsOnAFive   int
	}{
		"half range":           {foot, wide, 4 * in, nil, modifiers{}, 1},
		"over half range":      {foot, wide, 4*in + 1, nil, modifiers{"long range": -1}, 1},
		"cavalry":              {foot, horse, 4 * in, nil, modifiers{"at cavalry": -1}, 1},
		"artillery":            {foot, footGun, 4 * in, nil, modifiers{"at artillery": -1}, 1},
		"woods":                {foot, wide, 4 * in, around(table.Woods), modifiers{"partial cover": -1}, 1},
		"buildings":            {foot, wide, 4 * in, around(table.Buildings), modifiers{"hard cover": -2}, 0},
		"skirmishers in woods": {foot, skirmishers, 4 * in, around(table.Woods), modifiers{"at skirmishers": -2}, 0},
		"M34 close canister":   {footGun, wide, 8 * in, nil, modifiers{"canister": 1}, 2},
		"M34 long canister":    {footGun, wide, 8*in + 1, nil, modifiers{"canister": 1, "long range": -1}, 1},
		"M1 canister's limit":  {gun(macduff.HeavyGun), wide, 16 * in, nil, modifiers{"canister": 1, "long range": -1}, 1},
		"M34 close shot":       {gun(macduff.HeavyGun), wide, 16*in + 1, nil, modifiers{}, 1},
		"M34 long shot":        {gun(macduff.HeavyGun), wide, 20*in + 1, nil, modifiers{"long range": -1}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			g := startUnder(t, macduff.Rules(), field(c.terrain, red("Red", c.firer, 50), blue("Blue", c.target, 50, c.gap))).firing()
			g.play("5 "+misses(len(g.Open().Dice)-1)).wantHits("Blue", c.hitsOnAFive)
			wantEqual(t, "modifiers", g.modifiers(), c.want)
		})
	}
}

func TestFireSettingsChangeTheVolley(t *testing.T) {
	change := func(f *macduff.FireSettings) { f.FirstFirePerDie, f.OneHit = 8, 3 }
	rules := withHouse(t, ruleset.NewHouseRule("fewer dice", ruleset.Set(change)))
	startUnder(t, rules, field(nil, redLine, blueLine)).firing().play("3 2").wantHits("Blue", 1)

	settings := macduff.StandardFire()
	change(&settings)
	hits, err := dice.Roll(dice.Scripted("3", "2"), func(r dice.Roller) int {
		return settings.Volley(r, macduff.Volley{Figures: 16, FirstFire: true})
	})
	if hits != 1 || err != nil {
		t.Errorf("with no table: %d hits (%v), want 1", hits, err)
	}
}
