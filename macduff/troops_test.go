package macduff_test

import (
	"testing"

	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

func TestMoves(t *testing.T) {
	for name, c := range map[string]struct {
		troops macduff.Battalion
		move   unit.Length
	}{
		"M1 foot":        {foot, 12 * in},
		"M2 skirmishers": {skirmishers, 12 * in},
		"M2 cavalry":     {horse, 18 * in},
		"M2 light gun":   {gun(macduff.LightGun), 12 * in},
		"M2 foot gun":    {footGun, 8 * in},
		"M2 heavy gun":   {gun(macduff.HeavyGun), 8 * in},
	} {
		t.Run(name, func(t *testing.T) {
			start(t, red("Red", c.troops, 50), farBlue).play("attack", "6").wantMove(c.move, unit.Line)
			marsh := strip(table.Marsh, in, 2*in)
			startOn(t, marsh, red("Red", c.troops, 50), farBlue).play("attack", "6").wantMove(c.move/2, unit.Line)
		})
	}
}

func TestM2ASquareDoesNotMove(t *testing.T) {
	start(t, red("Red", foot, 50).formed(unit.Square), farBlue).play("attack", "6").wantMove(0, unit.Square)
}

func TestRanges(t *testing.T) {
	for name, c := range map[string]struct {
		troops macduff.Battalion
		reach  unit.Length
	}{
		"M1 muskets":   {foot, 8 * in},
		"M1 rifles":    {rifles, 16 * in},
		"M2 light gun": {gun(macduff.LightGun), 24 * in},
		"M2 foot gun":  {gun(""), 32 * in},
		"M2 heavy gun": {gun(macduff.HeavyGun), 40 * in},
	} {
		t.Run(name, func(t *testing.T) {
			start(t, red("Red", c.troops, 50), blue("Blue", horse, 50, c.reach)).attack().wantOffered("fire first", true)
			start(t, red("Red", c.troops, 50), blue("Blue", horse, 50, c.reach+1)).attack().wantAsked("Blue", ruleset.KindOrder)
		})
	}
}

func TestM2AFigureIsHalfAnInchWide(t *testing.T) {
	for _, c := range []struct {
		troops macduff.Battalion
		want   [2]unit.Length
	}{
		{wide, [2]unit.Length{8 * in, in}},
		{macduff.Battalion{Figures: 24, Ranks: 3}, [2]unit.Length{4 * in, 3 * in / 2}},
		{macduff.Battalion{Figures: 8, Frontage: in}, [2]unit.Length{4 * in, in}},
		{skirmishers, [2]unit.Length{4 * in, in / 2}},
		{horse, [2]unit.Length{4 * in, in}},
		{footGun, [2]unit.Length{2 * in, 3 * in / 2}},
		{general, [2]unit.Length{in, in}},
	} {
		traits, err := c.troops.Traits()
		if width, depth := traits.Size(unit.Line); err != nil || [2]unit.Length{width, depth} != c.want {
			t.Errorf("%+v covers %v by %v (%v), want %v", c.troops, width, depth, err, c.want)
		}
	}
}

func TestM31Formations(t *testing.T) {
	t.Run("only close-order foot form square", func(t *testing.T) {
		for troops, can := range map[macduff.Battalion]bool{foot: true, pioneers: true, skirmishers: false, horse: false, footGun: false} {
			g := start(t, red("Red", troops, 50), farBlue).play("prepare", "6")
			if err := g.try(g.ahead(0), unit.Square); (err == nil) != can {
				t.Errorf("%+v forming square: %v", troops, err)
			}
		}
	})
	t.Run("a unit keeps its ground as it loses figures", func(t *testing.T) {
		u := start(t, red("Red", foot, 50).hit(13), farBlue).Unit("Red")
		wantEqual(t, "footprint", u.Footprint(), unit.Footprint{Pose: u.Pose, Width: 4 * in, Depth: in})
	})
	t.Run("a square fires one face, in any direction", func(t *testing.T) {
		square := blue("Blue", wide, 50, 3*in).formed(unit.Square).facing(unit.North)
		start(t, red("Red", horse, 50), square).attack().play("fire", misses(3)) // 8 figures, at first fire
	})
	t.Run("a square that prepares stays where it is", func(t *testing.T) {
		start(t, red("Red", foot, 50).formed(unit.Square), farBlue).play("prepare", "6").wantMove(0, unit.Line)
	})
}

func TestM32Moving(t *testing.T) {
	t.Run("only a charge touches the enemy", func(t *testing.T) {
		g := start(t, red("Red", foot, 50), blue("Blue", foot, 50, 5*in)).play("attack", "6")
		wantError(t, g.try(g.ahead(5*in), unit.Line), ruleset.ErrIllegal)
		g.advance(5*in - in/10)
	})
	t.Run("troops do not pass through friends", func(t *testing.T) {
		g := start(t, red("Red", foot, 50), red("Ahead", foot, 50).shifted(0, 4*in), farBlue)
		g.play("@Red", "attack", "6").wantMove(3*in, unit.Line)
		wantError(t, g.try(g.ahead(8*in), unit.Line), ruleset.ErrIllegal)
	})
	t.Run("nor enter impassable ground", func(t *testing.T) {
		startOn(t, strip(table.Water, 3*in, 4*in), red("Red", foot, 50), farBlue).play("attack", "6").wantMove(3*in, unit.Line)
	})
}
