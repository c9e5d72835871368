package macduff_test

import (
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// charging returns a game in which red has charged, and the melee is to be thrown.
func (g game) charging() game {
	g.t.Helper()
	if _, ok := g.attack().Find(letThemGoFirst); ok {
		g.play(letThemGoFirst)
	}
	return g.play("hold", "charge")
}

func TestM22TheHigherDieHits(t *testing.T) {
	for clash, want := range map[macduff.Clash]macduff.Hits{
		{Pairs: 4}:                           {OnDefender: 2, OnAttacker: 1},
		{Pairs: 4, Attacker: 1}:              {OnDefender: 3},
		{Pairs: 4, Defender: 1}:              {OnDefender: 1, OnAttacker: 2},
		{Pairs: 4, Attacker: 2, Defender: 2}: {OnDefender: 2, OnAttacker: 1},
	} {
		got, err := dice.Roll(dice.Scripted(dice.ParseFaces("6 1, 4 3, 2 2, 4 5")...), clash.Resolve)
		if got != want || err != nil {
			t.Errorf("%+v gave %+v (%v), want %+v", clash, got, err, want)
		}
	}
}

func TestM22PairsAreTheNarrowerFront(t *testing.T) {
	for name, c := range map[string]struct {
		attacker, defender piece
		pairs              int
	}{
		"narrower attacker":       {redLine, blue("Blue", wide, 50, 3*in), 8},
		"narrower defender":       {red("Red", wide, 50), blueLine, 8},
		"front rank whole":        {redLine.hit(8), blueLine, 8},
		"front rank thinned":      {redLine.hit(9), blueLine, 7},
		"a column":                {redLine, blueLine.formed(unit.Column), 4},
		"one face of a square":    {redLine, blue("Blue", wide, 50, 3*in).formed(unit.Square), 4},
		"only partly in the path": {redLine, blue("Blue", foot, 53, 3*in), 8},
	} {
		t.Run(name, func(t *testing.T) {
			wantEqual(t, "dice", len(start(t, c.attacker, c.defender).charging().Open().Dice), 2*c.pairs)
		})
	}
}

func TestM23Modifiers(t *testing.T) {
	const charging, better, covered = "Red: charging", "Red: elite or against militia", "Blue: defending cover"
	under := func(kind table.Terrain) []table.Feature { return []table.Feature{strip(kind, 3*in, 5*in)} }
	for name, c := range map[string]struct {
		attacker macduff.Battalion
		defender piece
		terrain  []table.Feature
		want     []string
	}{
		"charging":              {foot, blueLine, nil, []string{charging}},
		"elite":                 {elite, blueLine, nil, []string{charging, better}},
		"against militia":       {foot, blue("Blue", militia, 50, 3*in), nil, []string{charging, better}},
		"elite against militia": {elite, blue("Blue", militia, 50, 3*in), nil, []string{charging, better}},
		"militia attacking":     {militia, blueLine, nil, []string{charging, "Blue: elite or against militia"}},
		"at a square":           {horse, blueLine.formed(unit.Square), nil, nil},
		"at cover":              {foot, blueLine, under(table.Woods), []string{covered}},
		"at a bare obstacle":    {foot, blueLine, under(table.Abatis), []string{charging, covered}},
	} {
		t.Run(name, func(t *testing.T) {
			g := startUnder(t, macduff.Rules(), field(c.terrain, red("Red", c.attacker, 50), c.defender)).charging()
			g.play(misses(len(g.Open().Dice)))
			want := map[string]int{}
			for _, name := range c.want {
				want[name] = 1
			}
			wantEqual(t, "modifiers", g.modifiers(), want)
		})
	}
}

func TestM24AfterTheMelee(t *testing.T) {
	fought := func(t *testing.T, won, lost int) game {
		t.Helper()
		return start(t, redLine, blueLine).charging().play(melee(8, won, lost, tie))
	}
	t.Run("the defender retires, and the attacker stays", func(t *testing.T) {
		fought(t, 4, 3).wantAt(blueLine, 12*in, unit.North).wantAt(redLine, 3*in, unit.North).wantAsked("Blue", ruleset.KindOrder)
	})
	t.Run("both retire", func(t *testing.T) {
		fought(t, 4, 4).wantAt(blueLine, 12*in, unit.North).wantAt(redLine, -9*in, unit.South)
	})
	t.Run("an inch in good order", func(t *testing.T) {
		fought(t, 3, 0).play(inGoodOrder).wantAt(redLine, 2*in, unit.North).wantStatus("Red", unit.Steady)
	})
	t.Run("out of musket range in disorder", func(t *testing.T) {
		g := fought(t, 3, 0).play(outOfRange).wantStatus("Red", unit.Disordered)
		g.wantAt(redLine, 3*in-9*in, unit.North)
	})
	t.Run("out of canister range, and not that of shot", func(t *testing.T) {
		g := start(t, redLine, blue("Blue", footGun, 50, 3*in)).charging().play(melee(4, 0, 0, tie), outOfRange)
		g.wantAt(redLine, 3*in-17*in, unit.North)
	})
	t.Run("out of range from a slanting contact", func(t *testing.T) {
		slanting := blue("Blue", wide, 54, 2*in).facing(235)
		g := start(t, redLine, slanting).charging().play(melee(8, 0, 0, tie), outOfRange)
		if away := g.between("Red", "Blue"); away <= 8*in || away > 9*in {
			g.Failf("it ends %v away, want just over 8\"", away)
		}
	})
	t.Run("from a foe that cannot shoot, always the inch", func(t *testing.T) {
		g := start(t, redLine, blue("Blue", horse, 50, 3*in)).charging().play(melee(8, 0, 0, tie))
		g.wantAt(redLine, 2*in, unit.North).wantAsked("Blue", ruleset.KindOrder)
	})
}
