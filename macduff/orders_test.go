package macduff_test

import (
	"testing"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

func TestM6March(t *testing.T) {
	for name, from := range map[string]unit.Formation{"from line": unit.Line, "from square": unit.Square} {
		t.Run(name, func(t *testing.T) {
			g := start(t, red("Red", foot, 50).formed(from), farBlue).play("march", "6")
			g.wantMove(24*in, unit.Column)
			wantError(t, g.try(g.ahead(in), unit.Line), ruleset.ErrIllegal)
		})
	}
	t.Run("it ends in column, and does not shoot", func(t *testing.T) {
		g := start(t, red("Red", foot, 50), blue("Blue", foot, 50, 4*in)).play("march", "6", "stay")
		wantEqual(t, "formation", g.Unit("Red").Formation, unit.Column)
		g.wantAsked("Blue", ruleset.KindOrder)
	})
}

// job is an earthwork that takes two turns to build, a distance ahead of red.
func job(away unit.Length) table.Feature {
	f := strip(table.Earthwork, away, away+in/2)
	f.Build = 2
	return f
}

func TestM6Work(t *testing.T) {
	t.Run("it is for pioneers within an inch of a job", func(t *testing.T) {
		startOn(t, job(in), red("Red", pioneers, 50), farBlue).wantOffered("work", true)
		startOn(t, job(in+2), red("Red", pioneers, 50), farBlue).wantOffered("work", false)
		startOn(t, job(in), red("Red", foot, 50), farBlue).wantOffered("work", false)
	})
	t.Run("cover counts once the last turn is worked", func(t *testing.T) {
		g := startOn(t, job(0), red("Red", pioneers, 50), blue("Blue", foot, 50, 4*in))
		shotAt := func() map[string]int {
			g.attack().play("fire first")
			defer g.play("hold", "halt")
			return g.play(misses(len(g.Open().Dice))).modifiers()
		}
		g.play("work", "6")
		wantEqual(t, "half built", shotAt(), map[string]int{})
		g.redFirst().play("work", "6")
		wantEqual(t, "built", shotAt(), map[string]int{"hard cover": -2})
		g.redFirst().wantOffered("work", false)
	})
	t.Run("an obstacle is cleared, but not on a failed test", func(t *testing.T) {
		abatis := strip(table.Abatis, 0, in)
		abatis.Clear = 1
		g := startOn(t, abatis, red("Red", pioneers, 50), farBlue).play("work", "1", "no order")
		wantEqual(t, "features", len(g.View(unit.Neither).Layout().Terrain), 1)
		g.redFirst().play("work", "2")
		wantEqual(t, "features", len(g.View(unit.Neither).Layout().Terrain), 0)
	})
}

func TestM7Prepare(t *testing.T) {
	column := red("Red", foot, 50).formed(unit.Column)
	t.Run("half a move, any way, to any facing", func(t *testing.T) {
		g := start(t, column, farBlue).play("prepare", "6")
		g.wantMove(6*in, unit.Line)
		wantError(t, g.try(g.ahead(in), unit.Column), ruleset.ErrIllegal)
		if err := g.Answer(g.Open().MoveTo(g.ahead(-6*in).Turned(90), unit.Square)); err != nil {
			t.Fatal(err)
		}
		g.wantAt(column, -6*in, unit.East)
		wantEqual(t, "formation", g.Unit("Red").Formation, unit.Square)
	})
	t.Run("it deploys, does not shoot, and is ready to react", func(t *testing.T) {
		g := start(t, column, blue("Blue", foot, 50, 4*in)).play("prepare", "6", "stay")
		wantEqual(t, "formation", g.Unit("Red").Formation, unit.Line)
		g.attack().play(letThemGoFirst).wantAsked("Red", ruleset.KindReact, "hold", "fire", retreat, counterCharge, reform)
	})
}

// disorderedRed returns turn 2 of a game in which red has retreated 12", and is
// to be given an order.
func disorderedRed(t *testing.T) game {
	t.Helper()
	g := start(t, red("Red", foot, 50), blue("Blue", rifles, 50, 4*in)).play("no order")
	return g.attack().play(letThemGoFirst, retreat, "halt").redFirst()
}

func TestM8WhoMayAttack(t *testing.T) {
	line := red("Red", foot, 50)
	start(t, line, farBlue).wantAsked("Red", ruleset.KindOrder, "attack", "prepare", "march", "no order")
	start(t, line.formed(unit.Column), farBlue).wantOffered("attack", false)
	start(t, line.facing(unit.East), farBlue).wantOffered("attack", false)

	g := disorderedRed(t).play("prepare", "6")
	g.MoveTo(g.ahead(0).Turned(180))
	g.play("no order").redFirst().wantStatus("Red", unit.Disordered).wantOffered("attack", false)
}

func TestM8AnAttackGoesForwardAndMayStopShort(t *testing.T) {
	line := red("Red", foot, 50)
	g := start(t, line, farBlue).play("attack", "6")
	sideways := g.ahead(0)
	sideways.At.X += in
	for _, to := range []unit.Pose{g.ahead(-in), sideways, g.ahead(0).Turned(180)} {
		wantError(t, g.try(to, unit.Line), ruleset.ErrIllegal)
	}
	wantError(t, g.try(g.ahead(in), unit.Column), ruleset.ErrIllegal)
	g.advance(5*in).wantAt(line, 5*in, unit.North)
}

func TestM9Rally(t *testing.T) {
	g := disorderedRed(t).play("rally", "6")
	g.wantMove(0, unit.Line)
	g.MoveTo(g.ahead(0).Turned(180))
	g.wantStatus("Red", unit.Steady).wantAt(red("Red", foot, 50), -12*in, unit.North)
	g.play("no order").redFirst().wantOffered("attack", true).wantOffered("rally", false)
}

func TestM9NoOrderTakesNoTestAndKeepsPosture(t *testing.T) {
	g := start(t, red("Red", foot, 50).formed(unit.Column), farBlue).play("no order").wantAsked("Blue", ruleset.KindOrder)
	wantEqual(t, "formation", g.Unit("Red").Formation, unit.Column)
}

func TestM10OrderTest(t *testing.T) {
	t.Run("a 1 fails and a 2 passes", func(t *testing.T) {
		column := red("Red", foot, 50).formed(unit.Column)
		start(t, column, farBlue).play("prepare", "2").wantAsked("Red", ruleset.KindMove)
		g := start(t, column, farBlue).play("prepare", "1").wantAsked("Blue", ruleset.KindOrder)
		wantEqual(t, "formation", g.Unit("Red").Formation, unit.Column)
	})
	t.Run("in disorder a 2 fails and a 3 passes", func(t *testing.T) {
		disorderedRed(t).play("rally", "3").wantStatus("Red", unit.Steady)
		g := disorderedRed(t).play("rally", "2").wantStatus("Red", unit.Disordered)
		wantEqual(t, "modifiers", g.modifiers(), map[string]int{"disordered": -1})
	})

	failed := func(t *testing.T, troops piece) game {
		t.Helper()
		return start(t, troops, blue("Blue", foot, 50, 3*in)).play("march", "1")
	}
	line := red("Red", foot, 50)
	t.Run("a unit in range may shoot but not charge, and the defender reacts", func(t *testing.T) {
		g := failed(t, line).wantAsked("Red", ruleset.KindFire, "fire first", letThemGoFirst, "do nothing")
		g.play(letThemGoFirst, "hold").wantAsked("Red", ruleset.KindAttack, "fire", "halt")
		failed(t, line).play("fire first", misses(3), "hold").wantAsked("Blue", ruleset.KindOrder)
	})
	t.Run("it need not shoot", func(t *testing.T) {
		failed(t, line).play("do nothing").wantAsked("Blue", ruleset.KindOrder)
	})
	t.Run("one that cannot shoot provokes nobody", func(t *testing.T) {
		failed(t, line.formed(unit.Column)).wantAsked("Blue", ruleset.KindOrder)
		failed(t, red("Red", horse, 50)).wantAsked("Blue", ruleset.KindOrder)
	})
}

func TestM11AGeneralStepsIn(t *testing.T) {
	// The general is behind the join of two units that act apart.
	failed := func(t *testing.T, away unit.Length) game {
		t.Helper()
		g := start(t, red("Left", foot, 48), red("Right", foot, 52), red("General", general, 50).shifted(0, -in-away), farBlue)
		return g.play("@Left", "march", "1")
	}
	t.Run("within 6 inches", func(t *testing.T) {
		failed(t, 6*in).wantAsked("General", ruleset.KindConfirm).play("yes", "2").wantAsked("Left", ruleset.KindMove)
		failed(t, 6*in+1).wantAsked("", ruleset.KindActivate)
	})
	t.Run("once a turn", func(t *testing.T) {
		g := failed(t, in).play("yes", "1", "@Right", "march", "1").wantAsked("General", ruleset.KindMove)
		g.play("stay", "no order").redFirst().play("@Left", "march", "1").wantAsked("General", ruleset.KindConfirm)
	})
	t.Run("he may save it for another", func(t *testing.T) {
		failed(t, in).play("no", "@Right", "march", "1").wantAsked("General", ruleset.KindConfirm)
	})
	t.Run("not for the enemy", func(t *testing.T) {
		g := start(t, red("Red", foot, 50), blue("General", general, 50, 2*in), farBlue)
		g.play("march", "1").wantAsked("", ruleset.KindActivate)
	})
}

func TestM12Posture(t *testing.T) {
	enemy := blue("Blue", foot, 50, 3*in)
	attacked := func(g game) game { return g.attack().play(letThemGoFirst) }
	t.Run("in column", func(t *testing.T) {
		g := start(t, red("Red", foot, 50), enemy).play("march", "6", "stay")
		attacked(g).wantAsked("Red", ruleset.KindReact, "hold", retreat, reform)
	})
	t.Run("at work, until it obeys another order", func(t *testing.T) {
		g := startOn(t, job(0), red("Red", pioneers, 50), enemy).play("work", "6")
		attacked(g).wantAsked("Red", ruleset.KindReact, "hold", retreat, reform).play("hold", "halt")
		attacked(g.redFirst().play("no order")).wantOffered("fire", false).play("hold", "halt")
		attacked(g.redFirst().play("prepare", "6", "stay")).wantOffered("fire", true).wantOffered(counterCharge, true)
	})
}
