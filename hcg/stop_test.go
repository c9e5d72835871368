package hcg_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// ride has the French Horse, as A, set off up column 4.
func ride(t *testing.T, rules ruleset.Ruleset, sc ruleset.Scenario, row int, otherMovers ...string) game {
	t.Helper()
	g := startUnder(t, rules, sc).mark(append(otherMovers, "Horse")...).wins(france)
	g.until("A moves")
	return g.goTo(4, row)
}

func (g game) stretches() (stretches []string) {
	for _, e := range g.Events(ruleset.Moved) {
		stretches = append(stretches, fmt.Sprintf("%d-%d", table.HexAt(e.From.At).Row, table.HexAt(e.To.At).Row))
	}
	return stretches
}

func TestH7StopIsOfferedInEachHexEntered(t *testing.T) {
	// Muskets in row 21 reach to row 13.
	g := ride(t, hcg.Rules(), field(french("Horse", horse, 4, 10), austrian("Grenzers", foot, 4, 21)), 15)
	for row := 13; row <= 15; row++ {
		g.is("Horse", unit.Steady, 0, 4, row).asks("A moves", austria).offers("Grenzers>Horse").Choose("let it go on")
	}
	g.asks("B's window")
	same(t, "moves told", g.stretches(), []string{"10-13", "13-14", "14-15"})
}

func TestH7AMoveThatNobodyCanStopIsToldOnce(t *testing.T) {
	g := ride(t, hcg.Rules(), field(french("Horse", horse, 4, 10), austrian("Grenzers", foot, 4, 24)), 15)
	same(t, "moves told", g.asks("markers").stretches(), []string{"10-15"})
}

func TestH7ASurvivorGoesOnWithWhatItHadLeft(t *testing.T) {
	sc := field(french("Horse", horse, 4, 10), austrian("Guns", guns, 4, 19))
	for name, c := range map[string]struct {
		sc       ruleset.Scenario
		farthest int
	}{
		"in the open":      {sc, 15},
		"out of the marsh": {with(sc, table.Marsh, 4, 11), 14},
	} {
		t.Run(name, func(t *testing.T) {
			g := ride(t, hcg.Rules(), c.sc, 13)
			g.Choose("let it go on").Choose("STOP and fire")
			g.is("Horse", unit.Steady, 3, 4, 12).asks("A moves", france)
			if err := g.try(4, c.farthest+1); !errors.Is(err, ruleset.ErrIllegal) {
				t.Errorf("a hex too far: %v", err)
			}
			g.goTo(4, c.farthest).is("Horse", unit.Steady, 3, 4, c.farthest).asks("markers")
		})
	}
	t.Run("which may be nothing", func(t *testing.T) {
		g := ride(t, hcg.Rules(), field(french("Horse", horse, 4, 10), austrian("Grenzers", foot, 4, 23)), 15)
		g.Choose("STOP and fire").Throw("Blue")
		g.asks("markers")
	})
}

func TestH7HitsAtAStopCountAtOnce(t *testing.T) {
	g := ride(t, hcg.Rules(), reserved(french("Horse", horse, 4, 10).hits(6), austrian("Guns", guns, 4, 19)), 15)
	g.Choose("STOP and fire")
	g.is("Horse", unit.Routing, 0, 4, 8).asks("markers")
}

func TestH7OnlyHoldersFireAtAStop(t *testing.T) {
	sc := field(french("Horse", horse, 4, 10), french("Line", foot, 8, 12),
		austrian("Grenzers", foot, 4, 18), austrian("Landwehr", foot, 6, 18), austrian("Jägers", foot, 2, 18))
	g := ride(t, hcg.Rules(), sc, 12, "Jägers")
	g.offers("Grenzers>Horse", "Landwehr>Horse").Choose("STOP and fire", "Grenzers").Throw("Blue")
	// Then comes a window for both sides, A first, at any target.
	g.asks("A moves", france).offers("Line>Grenzers", "Line>Landwehr").Choose("pass")
	g.asks("A moves", austria).offers("Landwehr>Horse", "Landwehr>Line")
}

func TestH7NobodyFiresTwiceAtOneMover(t *testing.T) {
	sc := rifledEra(field(french("Horse", horse, 4, 10), french("Chasseurs", horse, 6, 11), austrian("Grenzers", foot, 4, 18)))
	t.Run("at the STOP, in its window or farther on", func(t *testing.T) {
		g := ride(t, hcg.Rules(), sc, 13)
		g.Choose("STOP and fire").Throw("Blue")
		g.offers("Grenzers>Chasseurs").Choose("pass")
		g.goTo(4, 15).asks("B's window").offers("Grenzers>Horse", "Grenzers>Chasseurs")
	})
	t.Run("having fired at it before it moved", func(t *testing.T) {
		g := start(t, sc).mark("Horse").wins(france)
		g.Choose("fire", "Grenzers", "Horse").Throw("Blue").Choose("pass")
		g.goTo(4, 15).asks("B's window")
	})
	t.Run("having fired at another is no bar", func(t *testing.T) {
		g := start(t, sc).mark("Horse").wins(france)
		g.Choose("fire", "Grenzers", "Chasseurs").Throw("Blue").Choose("pass")
		g.goTo(4, 15).asks("A moves", austria).offers("Grenzers>Horse")
	})
	t.Run("unless that was its only shot", func(t *testing.T) {
		smoothbore := sc
		smoothbore.Era = ruleset.Smoothbore
		g := start(t, smoothbore).mark("Horse").wins(france)
		g.Choose("fire", "Grenzers", "Chasseurs").Throw("Blue")
		g.goTo(4, 15).asks("markers")
	})
}

func TestH7FireTwiceAtCavalry(t *testing.T) {
	option := rulesWith(t, hcg.FireTwiceAtCavalry())
	for name, c := range map[string]struct {
		rules        ruleset.Ruleset
		mover, firer hcg.Regiment
		again        bool
	}{
		"foot at horse":        {option, horse, rifles, true},
		"skirmishers at horse": {option, horse, hcg.Regiment{Type: hcg.Skirmishers}, true},
		"without the option":   {hcg.Rules(), horse, rifles, false},
		"foot at foot":         {option, foot, rifles, false},
		"guns at horse":        {option, horse, guns, false},
	} {
		t.Run(name, func(t *testing.T) {
			g := ride(t, c.rules, rifledEra(field(french("Horse", c.mover, 4, 10), austrian("Firer", c.firer, 4, 15))), 12)
			g.Choose("STOP and fire")
			same(t, "a second shot is offered", g.Open().Side == austria, c.again)
		})
	}
}

func TestH9AStopsBsMovers(t *testing.T) {
	g := start(t, field(french("Horse", horse, 4, 10), austrian("Guns", guns, 4, 19))).mark("Horse").wins(austria)
	g.until("B moves")
	g.goTo(4, 15).asks("B moves", austria).Choose("STOP and fire")
	g.is("Horse", unit.Steady, 3, 4, 11)
}

func TestH27AMoverFacesAsItWillAtTheEnd(t *testing.T) {
	g := start(t, field(french("Horse", horse, 4, 10), austrian("Guns", guns, 4, 19))).mark("Horse").wins(france)
	g.until("A moves")
	g.MoveTo(unit.Pose{At: centre(4, 13), Facing: unit.South})
	stop, _ := g.is("Horse", unit.Steady, 0, 4, 11).Find("STOP and fire")
	same(t, "the side struck", stop.Shots[0].Aspect, unit.Rear)
}

func TestH27TurningOnTheSpotAndOfficersCannotBeStopped(t *testing.T) {
	g := start(t, field(french("Horse", horse, 4, 10), french("General", officer, 6, 10), austrian("Guns", guns, 4, 19)))
	g.mark("Horse", "General").wins(france).until("A moves")
	g.Choose("move", "General")
	g.goTo(6, 13).MoveTo(unit.Pose{At: centre(4, 10), Facing: 60})
	g.asks("B's window")
}
