package macduff_test

import (
	"math/big"
	"os"
	"slices"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/internal/tabletest"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// article plays the article's example as far as the British reply. The armies
// start 14¾" apart.
func article(t *testing.T) game {
	t.Helper()
	g := startUnder(t, macduff.Rules(), macduff.Action1759())

	// At long range 8 dice hit on 5 or 6. The British hold their fire, and give no order.
	g.play("attack", "4").advance(27*in/4).play("fire first", "6 5 4 1", "5 5 3 2")
	g.wantHits("43rd Foot", 2).wantHits("47th Foot", 2).play("hold", "hold", "no order")

	// At close range 6 dice score 3 and 4 more, which shakes nobody.
	g.redFirst().play("attack", "4").advance(4*in).play("fire first", "6 4 2", "6 5 4")
	g.wantHits("43rd Foot", 2+3).wantHits("47th Foot", 2+4).wantStatus("43rd Foot", unit.Steady).wantStatus("47th Foot", unit.Steady)

	// The 53 figures that are left throw 3 dice at the centre, and 7 at each flank.
	return g.play("fire", "fire", "6 6 2", "6 5 4 4 3 2 1", "6 6 5 4 3 2 1")
}

func TestTheArticlesExample(t *testing.T) {
	g := article(t).wantHits("Montréal Militia", 5).wantHits("Béarn", 4).wantHits("Québec Militia", 6)
	g.wantStatus("Montréal Militia", unit.Disordered).wantStatus("Béarn", unit.Steady).wantStatus("Québec Militia", unit.Disordered)
	var retired []unit.ID
	for _, e := range g.Events(ruleset.Retreated) {
		retired = append(retired, e.Unit)
		wantEqual(t, "retirement", e.To, unit.Pose{At: e.From.At.Toward(unit.South, 12*in), Facing: unit.South})
	}
	wantEqual(t, "those that retired", retired, []unit.ID{g.Unit("Montréal Militia").ID, g.Unit("Québec Militia").ID})
}

func TestTheArticlesBritishDice(t *testing.T) {
	for figures, want := range map[int]int{21: 7, 16: 5, 20: 7} {
		wantEqual(t, "dice", diceThrown(t, macduff.Volley{Figures: figures, FirstFire: true}), want)
	}
}

// forecast returns the odds, for one unit, of an option of the open question.
func (g game) forecast(option, name string) ruleset.Forecast {
	g.t.Helper()
	o, _ := g.wantOffered(option, true).Find(option)
	forecasts, err := g.View(g.Open().Side).Odds(g.t.Context(), o)
	i := slices.IndexFunc(forecasts, func(f ruleset.Forecast) bool { return f.Unit == g.Unit(name).ID })
	if err != nil || i < 0 {
		g.Failf("no forecast for %s: %v", name, err)
	}
	return forecasts[i]
}

func TestTheOddsThenFavourTheBritish(t *testing.T) {
	want := func(what string, got *big.Rat, num, den int64) {
		t.Helper()
		wantEqual(t, what, got.RatString(), big.NewRat(num, den).RatString())
	}
	g := article(t).play("halt").attack()

	// Half of 53 figures is 7 dice, and 2 more hits make a quarter of 24. So the
	// regulars stand only on seven misses, or six and a single hit: 1/128 + 7/192.
	want("chance that Béarn stands", dice.Exactly(g.forecast("fire first", "Béarn").Fates(), ruleset.Stands), 17, 384)

	// Even then two battalions charge it, 8 pairs each. At +1 they win 21 pairs
	// in 36, and lose 10.
	g.play("fire first", misses(7), "fire", misses(2), misses(2))
	want("hits on Béarn", dice.Mean(g.forecast("charge", "Béarn").Hits()), 16*21, 36)
	want("hits on the 43rd", dice.Mean(g.forecast("charge", "43rd Foot").Hits()), 8*10, 36)
}

func TestTheScenarioFileIsAction1812(t *testing.T) {
	file, err := os.Open("../scenarios/macduff.json")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	read, err := ruleset.ReadScenario(file, macduff.Rules().Profiles)
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, "scenario", read, macduff.Action1812())

	got := tabletest.Start(t, macduff.Rules(), read, "").View(unit.Neither)
	want := tabletest.Start(t, macduff.Rules(), macduff.Action1812(), "").View(unit.Neither)
	wantEqual(t, "units", slices.Collect(got.Units()), slices.Collect(want.Units()))
	wantEqual(t, "table", got.Layout(), want.Layout())
}
