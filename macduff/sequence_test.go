package macduff_test

import (
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/internal/tabletest"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

func (g game) wantPhase(turn int, phase string) game {
	g.t.Helper()
	if v := g.View(unit.Neither); v.Turn() != turn || v.Phase() != phase {
		g.Failf("it is %q of turn %d, want %q of turn %d", v.Phase(), v.Turn(), phase, turn)
	}
	return g
}

func TestM3InitiativeIsThrownEachTurn(t *testing.T) {
	g := game{tabletest.Start(t, macduff.Rules(), field(nil, red("Red", foot, 50), farBlue), ""), t}
	g.play("3", "3").wantPhase(1, "initiative")
	g.play("3", "4").wantPhase(1, "first orders").wantAsked("Blue", ruleset.KindOrder)
	g.play("no order").wantPhase(1, "second orders").wantAsked("Red", ruleset.KindOrder)
	g.play("no order").wantPhase(2, "initiative")
	g.play("4", "3").wantAsked("Red", ruleset.KindOrder)
}

func TestM3EachUnitFinishesBeforeTheNext(t *testing.T) {
	g := start(t, red("Left", foot, 20), red("Right", foot, 50), blue("Blue", foot, 50, 4*in))
	g.play("@Right").attack().play("fire first", "4 1 1").wantHits("Blue", 1)
	g.play("hold", "halt").wantAsked("Left", ruleset.KindOrder)
	g.play("no order").wantAsked("Blue", ruleset.KindOrder)
}

func TestM3ASideMayStopGivingOrders(t *testing.T) {
	g := start(t, red("Left", foot, 20), red("Right", foot, 50), farBlue)
	g.play("give no more orders this turn").wantAsked("Blue", ruleset.KindOrder)
}

func withCards() ruleset.Ruleset {
	rules := macduff.Rules()
	rules.Sequence = macduff.CardSequence()
	return rules
}

func TestM4Cards(t *testing.T) {
	sc := field(nil, red("Left", foot, 20), red("Right", foot, 50), farBlue)
	t.Run("a card activates one unit, once a turn", func(t *testing.T) {
		g := game{tabletest.Start(t, withCards(), sc, "red black black red black"), t}
		g.wantPhase(1, "cards").play("@Right", "no order").wantAsked("Blue", ruleset.KindOrder)
		g.play("no order").wantStory("nobody left for a black card").wantAsked("Left", ruleset.KindOrder)
		g.play("no order").wantPhase(2, "cards").wantAsked("Blue", ruleset.KindOrder)
	})

	twoCards, err := withCards().With(ruleset.NewHouseRule("two cards", ruleset.Set(func(c *macduff.SequenceSettings) { c.Cards = 1 })))
	if err != nil {
		t.Fatal(err)
	}
	t.Run("a card that is drawn is out of the deck", func(t *testing.T) {
		g := game{tabletest.Start(t, twoCards, sc, "black black"), t}
		wantError(t, g.Answer(g.Open().Choose(g.Open().Len()-1)), dice.ErrFace)
	})
	t.Run("the deck is shuffled when it runs out, and each turn", func(t *testing.T) {
		g := game{tabletest.Start(t, twoCards, sc, "red black red red"), t}
		g.play("@Left", "no order", "no order").wantStory("shuffled again").wantAsked("Right", ruleset.KindOrder)
		g.play("no order").wantPhase(2, "cards").wantOffered("activate", true)
	})
	t.Run("there are 26 of each colour", func(t *testing.T) {
		wantEqual(t, "cards", macduff.CardSequence().Settings.(macduff.SequenceSettings).Cards, 26)
	})
}

func TestM5WhoIsFormedTogether(t *testing.T) {
	left := red("Left", foot, 50).of("brigade")
	right := red("Right", foot, 55).of("brigade") // an inch from it
	for name, c := range map[string]struct {
		others []piece
		next   ruleset.Kind
	}{
		"an inch apart":    {[]piece{right}, ruleset.KindOrder},
		"in a chain":       {[]piece{red("Far", foot, 60).of("brigade"), right}, ruleset.KindOrder},
		"over an inch":     {[]piece{right.shifted(1, 0)}, ruleset.KindActivate},
		"facing otherwise": {[]piece{right.facing(unit.South)}, ruleset.KindActivate},
		"another brigade":  {[]piece{right.of("reserve")}, ruleset.KindActivate},
	} {
		t.Run(name, func(t *testing.T) {
			wantEqual(t, "first question", start(t, append([]piece{left, farBlue}, c.others...)...).Open().Kind, c.next)
		})
	}
}

func TestM5OneOrderAndOneTestAtTheSlowestPace(t *testing.T) {
	line, guns := red("Line", foot, 50).of("brigade"), red("Guns", footGun, 53).of("brigade")
	g := start(t, line, guns, farBlue).play("attack", "2")
	g.wantMove(8*in, unit.Line)
	g.advance(8*in).wantAt(line, 8*in, unit.North).wantAt(guns, 8*in, unit.North).wantAsked("Blue", ruleset.KindOrder)
}

func TestM28AGeneralAloneNeedsNoOrder(t *testing.T) {
	g := start(t, red("General", general, 50), red("Red", foot, 20), farBlue).play("@General")
	g.wantAsked("General", ruleset.KindMove).wantMove(18*in, unit.Line)

	g = start(t, red("General", general, 53).of("brigade"), red("Red", foot, 50).of("brigade"), farBlue)
	g.wantAsked("Red", ruleset.KindOrder)
}
