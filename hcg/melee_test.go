package hcg_test

import (
	"testing"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

func hussars(column, row int) piece { return french("Hussars", horse, column, row) }

func TestH18Faces(t *testing.T) {
	set := setting(t, func(m *hcg.MeleeSettings) { m.Blue, m.Red, m.CnC = 0, 4, 5 })
	for face, hits := range map[string]struct{ standard, set int }{"Blue": {1, 0}, "Red": {2, 4}, "CnC": {3, 5}} {
		g := start(t, field(hussars(4, 10), target(4, 11)))
		g.Throw(face).Throw("Blue")
		g.is("Uhlans", unit.Steady, hits.standard, 4, 11).is("Hussars", unit.Steady, 1, 4, 10)

		g = startUnder(t, set, field(hussars(4, 10), target(4, 11)))
		g.Throw("Blue").Throw(face)
		g.is("Hussars", unit.Steady, hits.set, 4, 10)
	}
}

func TestH18WhenMeleeIsFought(t *testing.T) {
	g := start(t, field(hussars(4, 8), target(4, 11), austrian("Dragoons", horse, 20, 30))).mark("Hussars", "Dragoons").wins(france)
	g.goTo(4, 10).asks("B moves").Choose("stay")
	g.asks("melee", france).Throw("Red").Throw("Blue")
	g.asks("carried-over melee").Throw("Red").Throw("Blue")
	same(t, "turn", g.asks("markers").View(france).Turn(), 2)
	g.is("Uhlans", unit.Steady, 4, 4, 11).is("Hussars", unit.Steady, 2, 4, 10)
}

func TestH18OnlyWithTheEnemyInFront(t *testing.T) {
	start(t, field(hussars(4, 10).facing(unit.South), target(4, 11).facing(unit.North))).asks("markers")

	g := start(t, field(hussars(4, 10).facing(unit.South), target(4, 11)))
	g.Throw("Blue").Throw("Red") // a unit taken in the rear still strikes back
	same(t, "fights", g.is("Uhlans", unit.Steady, 2, 4, 11).told(ruleset.Fought), []string{"Uhlans>Hussars"})
}

func TestH18H24FriendsAddHitsAndDoNotFightAgain(t *testing.T) {
	// Hexes 3,10 and 5,10 are next to both 4,10 and 4,11, and 4,12 is next to 4,11 alone.
	t.Run("the attacker's", func(t *testing.T) {
		sc := field(hussars(4, 10), french("Lancers", horse, 3, 10), french("Chasseurs", horse, 5, 10), french("Guard", horse, 4, 9), target(4, 11))
		g := start(t, sc)
		g.Throw("Blue").Throw("Blue")
		g.is("Uhlans", unit.Steady, 3, 4, 11).is("Hussars", unit.Steady, 1, 4, 10).asks("markers")

		g = startUnder(t, setting(t, func(m *hcg.MeleeSettings) { m.Support = 2 }), sc)
		g.Throw("Blue").Throw("Blue")
		g.is("Uhlans", unit.Steady, 5, 4, 11)
	})
	t.Run("the defender's", func(t *testing.T) {
		g := start(t, field(hussars(4, 10), target(4, 11), austrian("Dragoons", horse, 5, 10), austrian("Cuirassiers", horse, 4, 12)))
		g.Throw("Blue").Throw("Blue")
		g.is("Hussars", unit.Steady, 2, 4, 10).is("Uhlans", unit.Steady, 1, 4, 11).asks("markers")
	})
}

func TestH24OneMeleeATurn(t *testing.T) {
	carriedOver := func(t *testing.T) game {
		g := start(t, field(hussars(4, 10), target(4, 11), austrian("Dragoons", horse, 4, 6)))
		g.Throw("Blue").Throw("Blue")
		return g.mark("Hussars").wins(france)
	}
	t.Run("staying", func(t *testing.T) {
		g := carriedOver(t)
		g.Choose("stay")
		g.asks("carried-over melee")
	})
	t.Run("turning on the spot", func(t *testing.T) {
		g := carriedOver(t)
		g.MoveTo(unit.Pose{At: centre(4, 10), Facing: 60})
		g.asks("carried-over melee")
	})
	t.Run("and another after moving into contact", func(t *testing.T) {
		g := carriedOver(t)
		g.MoveTo(unit.Pose{At: centre(4, 7), Facing: unit.South})
		same(t, "fights", g.asks("melee").told(ruleset.Fought), []string{"Hussars>Uhlans", "Hussars>Dragoons"})
	})
}

func TestH28WhoeverMovedIntoContactCharges(t *testing.T) {
	rules := rulesWith(t, ruleset.NewHouseRule("impetus", ruleset.AddModifier(ruleset.Modifier[ruleset.Matchup]{
		Value: 2, When: func(_ *ruleset.Battle, m ruleset.Matchup) bool { return m.Own.Charging },
	})))
	for name, winner := range map[string]unit.Side{"as A": france, "as B": austria} {
		t.Run(name, func(t *testing.T) {
			g := startUnder(t, rules, field(hussars(4, 8), target(4, 11))).mark("Hussars").wins(winner).goTo(4, 10)
			g.asks("melee", france).Throw("Blue").Throw("Blue")
			g.is("Uhlans", unit.Steady, 3, 4, 11).is("Hussars", unit.Steady, 1, 4, 10)
			g.asks("carried-over melee").Throw("Blue").Throw("Blue")
			g.is("Uhlans", unit.Steady, 4, 4, 11)
		})
	}
}
