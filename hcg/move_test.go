package hcg_test

import (
	"errors"
	"testing"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// reaches checks that the unit being asked can go up column 4 to a row, and no farther.
func (g game) reaches(row int) {
	g.t.Helper()
	if err := g.try(4, row); err != nil {
		g.t.Errorf("to row %d: %v", row, err)
	}
	if err := g.try(4, row+1); !errors.Is(err, ruleset.ErrIllegal) {
		g.t.Errorf("to row %d: got %v, want ErrIllegal", row+1, err)
	}
}

func mover(r hcg.Regiment, others ...piece) ruleset.Scenario {
	return field(append(others, french("Mover", r, 4, 10), austrian("Uhlans", horse, 28, 39))...)
}

func TestH17Moves(t *testing.T) {
	faster := setting(t, func(c *hcg.SequenceSettings) {
		c.Foot, c.FootGuns, c.Officer, c.Skirmishers, c.HeavyCavalry, c.LightCavalry, c.HorseGuns = 6, 7, 8, 9, 10, 11, 12
	})
	for kind, hexes := range map[hcg.Type]struct{ standard, set int }{
		hcg.Foot: {2, 6}, hcg.FootGuns: {2, 7}, hcg.Officer: {3, 8}, hcg.Skirmishers: {3, 9},
		hcg.HeavyCavalry: {4, 10}, hcg.LightCavalry: {5, 11}, hcg.HorseGuns: {5, 12},
	} {
		t.Run(string(kind), func(t *testing.T) {
			sc := mover(hcg.Regiment{Type: kind}, french("Hussars", horse, 28, 0))
			start(t, sc).mark("Mover").wins(france).reaches(10 + hexes.standard)
			startUnder(t, faster, sc).mark("Mover").wins(france).reaches(10 + hexes.set)
		})
	}
}

func TestH17RoughGround(t *testing.T) {
	// The marsh is seven columns wide, so there is no quicker way round.
	marsh := func(r hcg.Regiment, rows ...int) ruleset.Scenario {
		sc := mover(r)
		for column := 1; column <= 7; column++ {
			sc = with(sc, table.Marsh, column, rows...)
		}
		return sc
	}
	start(t, marsh(foot, 11)).mark("Mover").wins(france).reaches(11)
	start(t, marsh(foot, 12)).mark("Mover").wins(france).reaches(11)
	start(t, marsh(horse, 11, 12)).mark("Mover").wins(france).reaches(13)
	startUnder(t, setting(t, func(c *hcg.SequenceSettings) { c.RoughCost = 3 }), marsh(horse, 11)).mark("Mover").wins(france).reaches(13)
}

func TestH17TurningIsFree(t *testing.T) {
	g := start(t, mover(foot)).mark("Mover").wins(france)
	to := unit.Pose{At: centre(4, 8), Facing: 120}
	g.MoveTo(to)
	same(t, "pose", g.Unit("Mover").Pose, to)
}

func TestH17AUnitStopsNextToAnEnemy(t *testing.T) {
	// Hex 5,12 is next to 4,12 and 4,13. Row 15 is the Mover's whole move straight on.
	g := start(t, mover(horse, austrian("Dragoons", horse, 5, 12))).mark("Mover").wins(france)
	if err := g.try(4, 12); err != nil {
		t.Errorf("into contact: %v", err)
	}
	if err := g.try(4, 15); !errors.Is(err, ruleset.ErrIllegal) {
		t.Errorf("past the enemy: got %v, want ErrIllegal", err)
	}
}

func TestH16OneUnitToAHex(t *testing.T) {
	g := start(t, mover(foot, french("Guard", foot, 4, 11), french("General", officer, 4, 9))).mark("Mover", "General").wins(france)
	g.Choose("move", "Mover")
	if err := g.try(4, 11); !errors.Is(err, ruleset.ErrIllegal) {
		t.Errorf("onto a friend: got %v, want ErrIllegal", err)
	}
	g.goTo(4, 9).goTo(4, 11).is("Mover", unit.Steady, 0, 4, 9).is("General", unit.Steady, 0, 4, 11)
}

func TestH30AUnitInContactMayFireAndLeave(t *testing.T) {
	g := start(t, mover(foot, austrian("Dragoons", horse, 4, 11)))
	g.Throw("Blue").Throw("Blue")
	g.mark("Mover").wins(france).Choose("fire", "Mover", "Dragoons")
	g.goTo(4, 8).is("Dragoons", unit.Steady, 4, 4, 11).is("Mover", unit.Steady, 1, 4, 8).asks("markers")
}
