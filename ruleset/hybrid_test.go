package ruleset_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/internal/tabletest"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

func TestRenatioDriveBacksPushAcrossHexes(t *testing.T) {
	rules := hcg.Rules()
	rules.Fire = renatio.Fire()
	// A drive-back is a base width, which is two hexes, and light horse moves five.
	for faces, row := range map[string]int{"S blank blank": 15, "S S blank": 17, "S S S": 18} {
		g := toHoldersFire(t, rules, hexDuel(hcg.Regiment{}, hcg.Regiment{Type: hcg.LightCavalry}, 3)).Choose("fire").Throw(faces)
		want := unit.Pose{At: table.Hex{Column: 4, Row: row}.Centre(), Facing: unit.South}
		if diff := cmp.Diff(want, g.Unit("Blue").Pose); diff != "" {
			t.Errorf("%s:\n%s", faces, diff)
		}
	}
}

func TestMacDuffMoraleMakesAPikeBlockRetireAndItRecovers(t *testing.T) {
	rules := renatio.Rules()
	rules.Morale = macduff.Morale()
	sc := duel(renatio.TUG{Bases: 6}, renatio.TUG{Type: renatio.Pike, Bases: 6}, 4*in)
	g := tabletest.Start(t, rules, sc, "black black green black black black black black")
	start := g.Unit("Blue").Pose
	// Five wounds are over a quarter of 18. It is driven back its move, and retires another.
	g.Choose("no more charges").Choose("no more charges").Choose("shoot").Throw("skull skull X")
	if blue := g.Unit("Blue"); blue.Status != unit.Disordered || blue.Pose != (unit.Pose{At: start.At.Toward(unit.North, 12*in)}) {
		g.Failf("Blue is %v at %v", blue.Status, blue.Pose)
	}
	if blue := g.Choose("no more moves").Choose("rally", "Blue").Unit("Blue"); blue.Status != unit.Steady {
		g.Failf("Blue is %v", blue.Status)
	}
}

func TestHCGRoutRunsItsCourseUnderMacDuff(t *testing.T) {
	rules := macduff.Rules()
	rules.Morale = hcg.Morale()
	sc := duel(macduff.Battalion{Figures: 32}, company, 4*in)
	sc.Armies[1].Units[1].At = unit.Inches(20, 50)
	g := toVolley(t, rules, sc).Choose("fire first").Throw("6 6 6 6 5")
	if blue := g.Unit("Blue"); blue.Status != unit.Routing || blue.Pose.At.Y != 45*in+in/2 {
		g.Failf("Blue is %v at %v", blue.Status, blue.Pose)
	}
	// It runs three inches more at the end of the next turn, to where its general is.
	g.Choose("stay").Choose("stay").Throw("6").Throw("1").Choose("give no more orders this turn").Choose("stay")
	if blue := g.Unit("Blue"); blue.Status != unit.Steady || blue.Hits != 3 {
		g.Failf("Blue is %v with %d hits", blue.Status, blue.Hits)
	}
}

func meanHits(t *testing.T, g *tabletest.Game, name string) string {
	t.Helper()
	option, ok := g.Find(name)
	if !ok {
		return "no shot"
	}
	forecasts, err := g.View(g.Open().Side).Odds(t.Context(), option)
	if err != nil {
		t.Fatal(err)
	}
	return dice.Mean(forecasts[0].Hits()).RatString()
}

func TestHCGBandsWorkInInches(t *testing.T) {
	rules := macduff.Rules()
	rules.Fire = hcg.Fire()
	// Standing still counts a band nearer: a sure red hit to 4", then one on Blue,
	// and in the last band an incremental hit on Red.
	for gap, want := range map[unit.Length]string{4 * in: "3", 4*in + 1: "3/2", 6 * in: "3/2", 6*in + 1: "1/3", 8 * in: "1/3"} {
		g := toVolley(t, rules, duel(company, company, gap)).Choose("let the defender go first").Choose("hold")
		if got := meanHits(t, g, "fire"); got != want {
			t.Errorf("at %d: mean hits %s, want %s", gap, got, want)
		}
	}
}

func TestHalfEffectUnderEveryFireRule(t *testing.T) {
	// 24 figures in two ranks have six inches of front. At close range they throw
	// 8 dice of mean 2/3, or 3 green dice of mean 2/3, or score a sure red hit.
	for _, test := range []struct {
		fire       ruleset.Fire
		half, full string
	}{{macduff.Fire(), "8/3", "16/3"}, {renatio.Fire(), "4/3", "2"}, {hcg.Fire(), "1", "3"}} {
		rules, line := macduff.Rules(), macduff.Battalion{Figures: 24}
		rules.Fire = test.fire
		g := toVolley(t, rules, duel(line, line, 3*in))
		half := meanHits(t, g, "fire first")
		full := meanHits(t, g.Choose("let the defender go first").Choose("hold"), "fire")
		if half != test.half || full != test.full {
			t.Errorf("%s: mean hits %s at half effect and %s at full, want %s and %s", test.fire.Name, half, full, test.half, test.full)
		}
	}
}

func TestPioneersWorkOnHexes(t *testing.T) {
	sc := hexDuel(macduff.Battalion{Type: macduff.Pioneers, Figures: 8}, company, 15)
	sc.Table.Terrain = []table.Feature{{Kind: table.Earthwork, Hexes: []table.Hex{{Column: 4, Row: 10}}, Build: 1}}
	g := tabletest.Start(t, macduff.Rules(), sc, "").Throw("6").Throw("1").Choose("activate", "Red")
	covered := func() bool {
		red := g.Unit("Red")
		return g.View(unit.Neither).Table().Ground(red.Footprint()).Has(unit.HardCover)
	}
	before := covered()
	g.Game = load(t, saved(t, g.Choose("work").Throw("6").Game), macduff.Rules())
	if before || !covered() {
		g.Failf("in cover before the work: %v; after it: %v", before, covered())
	}
}
