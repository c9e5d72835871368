package hcg_test

import (
	"slices"
	"testing"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

func TestH3AMoveThatUnmasksAHolderOpensAWindow(t *testing.T) {
	sc := field(french("Gun", guns, 10, 2), french("Hussars", horse, 10, 3), french("Lancers", horse, 12, 3), austrian("Uhlans", horse, 10, 12))
	moveOff := func(movers ...string) game {
		g := start(t, sc).mark(movers...).wins(france)
		g.until("A moves")
		g.Choose("move", "Hussars")
		return g.goTo(7, 3)
	}
	g := moveOff("Hussars", "Lancers").asks("A moves", france).offers("Gun>Uhlans")
	g.decline()
	same(t, "next", g.name(g.Open().Unit), "Lancers")
	same(t, "H4: a gun that has shown MOVE", moveOff("Hussars", "Lancers", "Gun").Open().Kind, ruleset.KindActivate)

	t.Run("a move that opens nothing does not", func(t *testing.T) {
		g := start(t, sc).mark("Hussars", "Lancers").wins(france)
		g.until("A moves")
		g.Choose("move", "Lancers")
		same(t, "next", g.name(g.goTo(14, 3).Open().Unit), "Hussars")
	})
	t.Run("H4 the enemy is asked whatever a hidden marker says", func(t *testing.T) {
		for _, movers := range [][]string{{"Hussars"}, {"Hussars", "Gun"}} {
			sc := field(french("Hussars", horse, 10, 8), french("Lancers", horse, 10, 2), austrian("Uhlans", horse, 0, 30), austrian("Gun", guns, 10, 12).in("reserve"))
			g := start(t, sc).mark(movers...).wins(france)
			g.until("A moves")
			for g.goTo(9, 7); g.Open().Rule == "H7"; {
				g.decline()
			}
			same(t, "rule", g.asks("A moves", austria).Open().Rule, "H3")
		}
	})
}

func TestH3ATurnThatBaresAFlankOpensAWindow(t *testing.T) {
	// In cover at 8 hexes, and with no bonus for standing still, only a flank can be hit.
	rules := rulesWith(t, ruleset.NewHouseRule("test", ruleset.DropModifier[ruleset.Shot]("stationary")))
	g := startUnder(t, rules, with(field(french("Hussars", horse, 10, 2), austrian("Line", foot, 10, 10)), "woods", 10, 2)).mark("Hussars").wins(france)
	g.until("A moves")
	g.MoveTo(unit.Pose{At: centre(10, 2), Facing: unit.South})
	g.asks("A moves", austria).offers("Line>Hussars")
}

func TestH7AMoverThatIsMadeToRetreatMovesNoMore(t *testing.T) {
	rules := hcg.Rules()
	rules.Morale = macduff.Morale() // 3 hits of 9 make it retire, and it is still standing
	g := startUnder(t, rules, reserved(french("Chasseurs", horse, 10, 10), austrian("Line", foot, 10, 15))).mark("Chasseurs").wins(france)
	g.until("A moves")
	g.goTo(10, 13).Choose("STOP and fire")
	if u := g.Unit("Chasseurs"); u.Status != unit.Disordered || g.Open().Kind == ruleset.KindMove {
		g.Failf("it is %v, and asked to go on", u.Status)
	}
}

func TestH18RoutingFriendsAreNoSupport(t *testing.T) {
	b := start(t, field(french("A", foot, 10, 10), french("B", foot, 11, 10), austrian("Foe", foot, 10, 11))).View(france).Battle()
	supports := func() int { return b.Engage(b.Unit(1), b.Unit(1).Pose, b.Unit(3), false).Attacker.Supports }
	same(t, "a steady friend", supports(), 1)
	b.Unit(2).Status = unit.Routing
	same(t, "a routing friend", supports(), 0)
}

// The article's choices: either marker, and fire by either player at each point of the turn.
func TestEveryChoiceInTheArticleIsOffered(t *testing.T) {
	sc := rifledEra(field(french("Holder", foot, 8, 10), french("Mover", foot, 10, 10), austrian("Their holder", foot, 8, 16), austrian("Their mover", foot, 10, 16)))
	g := start(t, sc).mark("Mover", "Their mover").wins(france)
	var offered []string
	for g.View(france).Turn() == 1 {
		q, phase := g.Open(), g.View(france).Phase()
		if q.Kind == ruleset.KindMove {
			pose := g.View(france).Unit(q.Unit).Pose
			g.MoveTo(unit.Pose{At: pose.At.Toward(pose.Facing, unit.Inch), Facing: pose.Facing})
			continue
		}
		offered = append(offered, phase+": "+g.name(q.Options[0].Choice.Unit))
		g.decline()
	}
	same(t, "who may fire, and when", slices.Compact(offered), []string{
		"A's window: Holder", "A's window: Their holder", "A fires before moving: Mover", "A moves: Their holder", "A fires after moving: Mover",
		"B's window: Holder", "B's window: Their holder", "B fires before moving: Their mover", "B moves: Holder", "B fires after moving: Their mover",
		"last window: Holder", "last window: Their holder",
	})
}
