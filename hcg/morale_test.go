package hcg_test

import (
	"errors"
	"testing"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// volley has the French Line score a red hit, with no roll, on the Grenzers in
// hex 4,10, and plays out the turn.
func volley(t *testing.T, rules ruleset.Ruleset, sc ruleset.Scenario) game {
	t.Helper()
	g := startUnder(t, rules, sc).mark().wins(france)
	g.Choose("fire", "Line", "Grenzers")
	g.until("markers")
	return g
}

func shaky(hits int, others ...piece) ruleset.Scenario {
	return reserved(append(others, french("Line", foot, 4, 7), austrian("Grenzers", foot, 4, 10).hits(hits))...)
}

func (g game) idleTurn() game {
	g.t.Helper()
	g.mark().wins(france).until("markers")
	return g
}

func TestH15H19TheThirdRedHitRouts(t *testing.T) {
	volley(t, hcg.Rules(), shaky(5)).is("Grenzers", unit.Steady, 8, 4, 10)
	volley(t, hcg.Rules(), shaky(6)).is("Grenzers", unit.Routing, 0, 4, 13)

	g := start(t, reserved(french("Line", foot, 4, 2), austrian("Grenzers", foot, 4, 10).hits(8))).mark().wins(france)
	g.Choose("fire").Throw("Red") // the ninth incremental hit
	g.is("Grenzers", unit.Routing, 0, 4, 13)
}

func TestH19ARoutingUnitOnlyRuns(t *testing.T) {
	g := volley(t, hcg.Rules(), shaky(6, french("Guard", horse, 5, 20))) // in front of them, and in range
	g.mark("Grenzers").wins(austria)
	same(t, "their marker", hcg.MarkerOf(g.Unit("Grenzers")), hcg.Unknown)
	same(t, "questions", g.until("markers"), []string{"A's window: France H3", "B's window: France H3", "last window: France H3"})
	g.is("Grenzers", unit.Routing, 0, 4, 16)
}

func TestH31WhichWayAUnitRuns(t *testing.T) {
	t.Run("through friends and rough ground", func(t *testing.T) {
		sc := with(shaky(6, austrian("Guard", horse, 4, 11)), table.Marsh, 4, 12, 13)
		volley(t, hcg.Rules(), sc).is("Grenzers", unit.Routing, 0, 4, 13)
	})
	t.Run("straight on when shot from behind", func(t *testing.T) {
		sc := reserved(french("Line", foot, 4, 7), austrian("Grenzers", foot, 4, 10).hits(6).facing(unit.North))
		volley(t, hcg.Rules(), sc).is("Grenzers", unit.Routing, 0, 4, 13)
	})
	t.Run("aside when blocked", func(t *testing.T) {
		volley(t, hcg.Rules(), with(with(shaky(6), table.Water, 4, 11), table.Water, 3, 10)).is("Grenzers", unit.Routing, 0, 7, 11)
	})
}

func TestH19Rally(t *testing.T) {
	for name, c := range map[string]struct {
		officer piece
		status  unit.Status
		hits    int
	}{
		"two hexes from where it ends": {austrian("General", officer, 4, 18), unit.Steady, 3},
		"three hexes":                  {austrian("General", officer, 4, 19), unit.Routing, 0},
		"only near where it began":     {austrian("General", officer, 4, 13), unit.Routing, 0},
		"the enemy's officer":          {french("General", officer, 4, 18), unit.Routing, 0},
	} {
		t.Run(name, func(t *testing.T) {
			volley(t, hcg.Rules(), shaky(6, c.officer)).is("Grenzers", unit.Routing, 0, 4, 13).idleTurn().is("Grenzers", c.status, c.hits, 4, 16)
		})
	}
}

func TestH19FiguresCanBeSet(t *testing.T) {
	rules := setting(t, func(m *hcg.MoraleSettings) {
		*m = hcg.MoraleSettings{RedHit: 4, Routs: 3, Carries: 2, Flight: 4, Influence: 5}
	})
	sc := func(hits int) ruleset.Scenario {
		return reserved(french("Line", foot, 4, 7), austrian("Grenzers", hcg.Regiment{Stands: 5}, 4, 10).hits(hits), austrian("General", officer, 4, 23))
	}
	volley(t, rules, sc(8)).is("Grenzers", unit.Steady, 11, 4, 10)
	volley(t, rules, sc(9)).is("Grenzers", unit.Routing, 0, 4, 14).idleTurn().is("Grenzers", unit.Steady, 8, 4, 18)
}

func TestH19Lost(t *testing.T) {
	t.Run("off the table", func(t *testing.T) {
		for row, want := range map[int]unit.Status{36: unit.Routing, 37: unit.Lost} {
			g := volley(t, hcg.Rules(), reserved(french("Line", foot, 4, row-3), austrian("Grenzers", foot, 4, row).hits(6)))
			same(t, "status", g.Unit("Grenzers").Status, want)
		}
	})
	t.Run("with nowhere to go", func(t *testing.T) {
		sc := with(with(shaky(6), table.Water, 4, 11), table.Water, 3, 10)
		same(t, "with one way open", volley(t, hcg.Rules(), sc).Unit("Grenzers").Status, unit.Routing)
		same(t, "with none", volley(t, hcg.Rules(), with(sc, table.Water, 5, 10)).Unit("Grenzers").Status, unit.Lost)
	})
	t.Run("from melee", func(t *testing.T) {
		for face, want := range map[string]unit.Status{"Blue": unit.Steady, "Red": unit.Lost} {
			g := start(t, reserved(french("Line", foot, 4, 9), austrian("Grenzers", foot, 4, 10).hits(7)))
			g.Throw(face).Throw("Blue")
			same(t, "status", g.is("Line", unit.Steady, 1, 4, 9).Unit("Grenzers").Status, want)
		}
	})
}

func TestH22RoutedAgainWhileRunning(t *testing.T) {
	// Each shot is a red hit with no roll: the first from band 1, and the rest from band 2.
	g := startUnder(t, setting(t, func(c *hcg.SequenceSettings) { c.Shots = 4 }), reserved(french("Guns", guns, 4, 7), austrian("Grenzers", horse, 4, 10).hits(6)))
	g.mark().wins(france).Choose("fire").Choose("fire").Choose("fire")
	g.is("Grenzers", unit.Routing, 6, 4, 13).Choose("fire")
	same(t, "status", g.Unit("Grenzers").Status, unit.Lost)
}

func TestH22ARoutingUnitThrowsNothingInMelee(t *testing.T) {
	g := start(t, shaky(6, french("Guard", horse, 4, 17).facing(unit.South))).mark("Guard").wins(france)
	g.Choose("fire", "Line", "Grenzers")
	g.goTo(4, 14).asks("melee", france).Throw("Red")
	same(t, "rolls, with the initiative's two", len(g.Events(ruleset.Rolled)), 3)
	same(t, "hits", []int{g.Unit("Grenzers").Hits, g.Unit("Guard").Hits}, []int{2, 0})
}

func TestH23Disorder(t *testing.T) {
	shaken := func(t *testing.T, retreat unit.Length) game {
		rules := rulesWith(t, ruleset.NewHouseRule("shaken", ruleset.WrapMorale(func(*ruleset.Step, ruleset.Effect, ruleset.MoraleResolver) ruleset.Verdict {
			return ruleset.Verdict{Status: unit.Disordered, Retreat: unit.Anywhere(retreat)}
		})))
		return startUnder(t, rules, field(french("Line", foot, 4, 7), target(4, 10)))
	}
	t.Run("a mover keeps out of contact, and stays disordered", func(t *testing.T) {
		g := shaken(t, 0).mark("Uhlans").wins(france)
		g.Choose("fire")
		if err := g.try(4, 8); !errors.Is(err, ruleset.ErrIllegal) {
			t.Errorf("into contact: got %v, want ErrIllegal", err)
		}
		g.goTo(4, 9).asks("markers").is("Uhlans", unit.Disordered, 3, 4, 9)
	})
	t.Run("a holder recovers", func(t *testing.T) {
		g := shaken(t, 0).mark().wins(france)
		g.Choose("fire")
		g.asks("markers").is("Uhlans", unit.Steady, 3, 4, 10)
	})
	t.Run("but not in the turn that it retreats", func(t *testing.T) {
		g := shaken(t, unit.Inch).mark().wins(france)
		g.Choose("fire")
		g.is("Uhlans", unit.Disordered, 3, 4, 11).idleTurn().is("Uhlans", unit.Steady, 3, 4, 11)
	})
}

func TestH20Victory(t *testing.T) {
	line, grenzers := french("Line", foot, 4, 7), austrian("Grenzers", foot, 4, 10).hits(6)
	outcome := func(g game) []any { return []any{g.Result().Over, g.Result().Winner} }
	t.Run("half routing, at the end of the turn", func(t *testing.T) {
		g := start(t, field(line, grenzers, target(28, 39), austrian("General", officer, 20, 39))).mark("Uhlans").wins(france)
		g.Choose("fire")
		g.asks("B moves").Choose("stay")
		same(t, "H26 officers do not count", outcome(g), []any{true, france})
	})
	t.Run("less than half", func(t *testing.T) {
		same(t, "outcome", outcome(volley(t, hcg.Rules(), shaky(6))), []any{false, unit.Neither})
	})
	t.Run("as set", func(t *testing.T) {
		g := startUnder(t, setting(t, func(a *ruleset.Attrition) { a.Share.Den = 3 }), shaky(6)).mark().wins(france)
		g.Choose("fire")
		same(t, "outcome", outcome(g), []any{true, france})
	})
	t.Run("both at once", func(t *testing.T) {
		g := start(t, field(french("Line", foot, 4, 9).hits(8), grenzers))
		g.Throw("CnC").Throw("Blue")
		same(t, "outcome", outcome(g), []any{true, unit.Neither})
	})
	t.Run("the last turn", func(t *testing.T) {
		sc := field(line, target(28, 39))
		sc.Turns = 2
		g := start(t, sc).idleTurn()
		same(t, "outcome", outcome(g.mark().wins(france)), []any{true, unit.Neither})
	})
}
