package macduff_test

import (
	"testing"

	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// redLine and blueLine are two equal battalions, 3" apart.
var redLine, blueLine = red("Red", foot, 50), blue("Blue", foot, 50, 3*in)

// reacting returns a game in which red has attacked, and blue is to react.
func reacting(t *testing.T) game {
	t.Helper()
	return start(t, redLine, blueLine).attack().play(letThemGoFirst)
}

func TestM13CloseEnough(t *testing.T) {
	for name, c := range map[string]struct {
		defender macduff.Battalion
		limit    unit.Length
		aside    int
	}{
		"within the defender's range":    {foot, 8 * in, 0},
		"the same, when off to one side": {foot, 8 * in, 4},
		"within 4 inches":                {horse, 4 * in, 0},
	} {
		t.Run(name, func(t *testing.T) {
			at := func(gap unit.Length) game {
				return start(t, red("Red", horse, 50), blue("Blue", c.defender, 50+c.aside, gap)).attack()
			}
			at(c.limit).wantAsked("Blue", ruleset.KindReact)
			at(c.limit+1).wantAsked("Blue", ruleset.KindOrder)
		})
	}
}

func TestM13FiringFirstIsAtHalfEffect(t *testing.T) {
	g := start(t, redLine, blueLine).attack().wantAsked("Red", ruleset.KindFire, "fire first", letThemGoFirst)
	g.play("fire first", "6 4 1").wantHits("Blue", 3) // 8 figures, 3 to a die
	g.wantAsked("Blue", ruleset.KindReact)
}

func TestM14Reactions(t *testing.T) {
	t.Run("hold", func(t *testing.T) {
		g := reacting(t).wantAsked("Blue", ruleset.KindReact, "hold", "fire", retreat, counterCharge, reform)
		g.play("hold").wantAt(blueLine, 0, unit.South).wantAsked("Red", ruleset.KindAttack)
	})
	t.Run("shoot, at full effect and with no test", func(t *testing.T) {
		reacting(t).play("fire", "6 4 1 1 1").wantHits("Red", 3)
	})
	t.Run("retreat", func(t *testing.T) {
		g := reacting(t).play(retreat).wantStatus("Blue", unit.Disordered).wantAt(blueLine, 12*in, unit.North)
		g.wantAsked("Blue", ruleset.KindOrder)
	})
	t.Run("charge", func(t *testing.T) {
		g := reacting(t).play(counterCharge, "2").wantAt(blueLine, -3*in, unit.South)
		wantEqual(t, "dice", len(g.Open().Dice), 16)
	})
	t.Run("change formation and facing, on the spot", func(t *testing.T) {
		g := reacting(t).play(reform, "2")
		g.wantMove(0, unit.Line)
		if err := g.Answer(g.Open().MoveTo(g.ahead(0).Turned(90), unit.Square)); err != nil {
			t.Fatal(err)
		}
		wantEqual(t, "formation", g.wantAt(blueLine, 0, unit.West).Unit("Blue").Formation, unit.Square)
	})
	t.Run("a failed test is a hold", func(t *testing.T) {
		for _, reaction := range []string{counterCharge, reform} {
			reacting(t).play(reaction, "1").wantAt(blueLine, 0, unit.South).wantAsked("Red", ruleset.KindAttack, "fire", "charge", "halt")
		}
	})
	t.Run("none from a defender that the first volley forced back", func(t *testing.T) {
		g := start(t, redLine, blueLine).attack().play("fire first", "6 6 1")
		g.wantStatus("Blue", unit.Disordered).wantAsked("Blue", ruleset.KindOrder)
	})
	t.Run("no shot or charge to the rear", func(t *testing.T) {
		g := start(t, redLine, blueLine.facing(unit.North)).attack().play(letThemGoFirst)
		g.wantAsked("Blue", ruleset.KindReact, "hold", retreat, reform)
	})
}

func TestM15PressingTheAttack(t *testing.T) {
	t.Run("it shoots at full effect, and then does not charge", func(t *testing.T) {
		reacting(t).play("hold", "fire", "4 4 1 1 1").wantHits("Blue", 2).wantAsked("Blue", ruleset.KindOrder)
	})
	t.Run("having shot first, it may only charge", func(t *testing.T) {
		g := start(t, redLine, blueLine).attack().play("fire first", misses(3), "hold")
		g.wantAsked("Red", ruleset.KindAttack, "charge", "halt").play("charge").wantAt(redLine, 3*in, unit.North)
	})
	t.Run("a charge starts within 4 inches", func(t *testing.T) {
		for gap, can := range map[unit.Length]bool{4 * in: true, 4*in + 1: false} {
			start(t, redLine, blue("Blue", foot, 50, gap)).attack().play(letThemGoFirst, "hold").wantOffered("charge", can)
		}
	})
	t.Run("and needs the rest of the move", func(t *testing.T) {
		for gap, can := range map[unit.Length]bool{12 * in: true, 12*in + in/10: false} {
			g := start(t, redLine, blue("Blue", foot, 50, gap)).play("attack", "6").advance(9 * in)
			g.play(letThemGoFirst, "hold").wantOffered("charge", can)
		}
	})
	t.Run("an attacker forced back does neither", func(t *testing.T) {
		// Its rifles would still reach, and a square has no rear.
		g := start(t, red("Red", rifles, 50).formed(unit.Square), blueLine).attack().play(letThemGoFirst, "fire", "6 6 1 1 1")
		g.wantStatus("Red", unit.Disordered).wantAsked("Blue", ruleset.KindOrder)
	})
	t.Run("a defender that charges is the attacker of the melee", func(t *testing.T) {
		g := reacting(t).play(counterCharge, "2", melee(8, 2, 1, tie))
		wantEqual(t, "modifiers", g.modifiers(), map[string]int{"Blue: charging": 1})
		g.wantHits("Red", 2).wantHits("Blue", 1).wantAsked("Blue", ruleset.KindReact, inGoodOrder, outOfRange)
	})
}

func TestM16JoiningAFight(t *testing.T) {
	g := start(t, red("First", foot, 48), red("Second", foot, 52), blue("Blue", wide, 50, 3*in))
	g.play("@First").attack().play("fire first", misses(3), "hold", "halt")
	g.attack().play(letThemGoFirst).wantAsked("Blue", ruleset.KindReact, "hold", "fire", retreat)
	fire, _ := g.Find("fire")
	for _, shot := range fire.Shots {
		wantEqual(t, "target", shot.Target, g.Unit("Second").ID)
	}

	g.play("hold", "halt", "no order").redFirst().play("@First").attack().play(letThemGoFirst)
	g.wantOffered(counterCharge, true).wantOffered(reform, true) // a new turn is a new fight
}

func TestM17NobodyShootsOutsideAnAttack(t *testing.T) {
	g := start(t, redLine, blueLine).play("no order", "no order").redFirst()
	g.play("prepare", "6").advance(2*in).play("march", "6", "stay").wantPhase(3, "initiative")
	wantEqual(t, "volleys", len(g.Events(ruleset.Fired)), 0)
}

func TestM29WhoCharges(t *testing.T) {
	t.Run("never guns or squares", func(t *testing.T) {
		anySpeed := withHouse(t, ruleset.NewHouseRule("moving squares", ruleset.Set(func(c *macduff.SequenceSettings) { c.Square = 12 * in })))
		for _, pieces := range [][]piece{
			{red("Red", footGun, 50), blue("Blue", footGun, 50, 3*in)},
			{redLine.formed(unit.Square), blueLine.formed(unit.Square)},
		} {
			g := startUnder(t, anySpeed, field(nil, pieces...)).attack().play(letThemGoFirst)
			g.wantOffered(counterCharge, false).play("hold").wantAsked("Red", ruleset.KindAttack, "fire", "halt")
		}
	})
	t.Run("an attacker that is charged is out of the attack", func(t *testing.T) {
		reacting(t).play(counterCharge, "2", melee(8, 0, 0, tie), inGoodOrder).wantAsked("Blue", ruleset.KindOrder)
	})
	t.Run("a defender does not charge one that a friend has driven off", func(t *testing.T) {
		g := start(t, redLine, blue("Firer", foot, 48, 3*in), blue("Charger", foot, 52, 3*in)).attack()
		g.play(letThemGoFirst, "fire", counterCharge, "6 6 1 1 1").wantStory("nobody left to charge").wantAsked("", ruleset.KindActivate)
	})
	t.Run("every unit of a group that can reach", func(t *testing.T) {
		left, right, far := red("Left", foot, 46).of("b"), red("Right", foot, 50).of("b"), red("Far", foot, 54).of("b").shifted(0, -2*in)
		g := start(t, left, right, far, blue("Blue", wide, 48, 3*in)).attack().play(letThemGoFirst, "hold", "charge")
		g.wantAt(left, 3*in, unit.North).wantAt(right, 3*in, unit.North).wantAt(far, 0, unit.North)
	})
}

func TestM30WhoIsAttacked(t *testing.T) {
	t.Run("all who are straight ahead, and no neighbour", func(t *testing.T) {
		g := start(t, redLine, blue("Aside", foot, 44, 2*in), blue("West", foot, 48, 5*in), blue("East", foot, 52, 6*in))
		g.attack().play(letThemGoFirst).wantAsked("West", ruleset.KindReact)
		g.play("hold").wantAsked("East", ruleset.KindReact).play("hold").wantAsked("Red", ruleset.KindAttack)
	})
	t.Run("or else the nearest in the front arc", func(t *testing.T) {
		g := start(t, redLine, blue("Behind", foot, 50, -3*in), blue("Farther", foot, 45, 6*in), blue("Nearer", foot, 55, 5*in))
		g.attack().play(letThemGoFirst).wantAsked("Nearer", ruleset.KindReact).play("hold").wantAsked("Red", ruleset.KindAttack)
	})
	t.Run("nobody out of sight, unless within 4 inches", func(t *testing.T) {
		hill := strip(table.Hill, in, 2*in)
		startOn(t, hill, redLine, blue("Blue", foot, 50, 5*in)).attack().wantAsked("Blue", ruleset.KindOrder)
		startOn(t, hill, redLine, blue("Blue", foot, 50, 4*in)).attack().wantAsked("Blue", ruleset.KindReact).wantOffered("fire", false)
	})
	t.Run("a masked file does not fire", func(t *testing.T) {
		g := start(t, redLine, red("Mask", foot, 52).shifted(0, 2*in), blue("Blue", foot, 50, 4*in))
		g.play("@Red").attack().play(letThemGoFirst, "hold", "fire", misses(3)) // 4 files, so 8 figures
	})
	t.Run("a friend beyond the target masks nothing", func(t *testing.T) {
		g := start(t, redLine, red("Beyond", foot, 53).shifted(0, 7*in), blue("Blue", foot, 48, 3*in))
		g.play("@Red").attack().play(letThemGoFirst, "hold", "fire", misses(5))
	})
}
