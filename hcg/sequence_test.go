package hcg_test

import (
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

func TestH3H9H25TheOrderOfAnActivation(t *testing.T) {
	g := start(t, field(french("Line", foot, 4, 2), french("Column", foot, 8, 2),
		austrian("Grenzers", foot, 4, 8), austrian("Landwehr", foot, 8, 8)))
	g.mark("Column", "Landwehr").wins(austria)
	same(t, "questions", g.until("markers"), []string{
		"A's window: Austria H3", "A's window: France H3",
		"A fires before moving: Austria H6", "A moves: Austria H17", "A fires after moving: Austria H8",
		"B's window: Austria H3", "B's window: France H3",
		"B fires before moving: France H6", "B moves: France H17", "B fires after moving: France H8",
		"last window: Austria H3", "last window: France H3",
	})
}

func TestH3AWindowLastsUntilBothPass(t *testing.T) {
	g := start(t, field(french("Line", foot, 4, 2), austrian("Grenzers", foot, 4, 6), austrian("Landwehr", foot, 5, 5)))
	g.mark().wins(france).asks("A's window", france).Choose("pass")
	g.asks("A's window", austria).Choose("fire", "Grenzers")
	g.asks("A's window", france).Choose("pass") // one pass is not final
	g.asks("A's window", austria).Choose("pass")
	g.asks("B's window", france)
}

func TestH3HoldersOfAnyGroupFire(t *testing.T) {
	t.Run("before it activates, which reveals it", func(t *testing.T) {
		g := start(t, hiddenGuns()).mark().wins(france).offers("Guns>Grenzers")
		seen := func() hcg.Marker { return hcg.MarkerOf(g.View(austria).Unit(g.Unit("Guns").ID)) }
		same(t, "before firing", seen(), hcg.Unknown)
		g.Choose("fire", "Guns")
		same(t, "after firing", seen(), hcg.Hold)
	})
	t.Run("after it is done", func(t *testing.T) {
		g := start(t, hiddenGuns()).mark().wins(france)
		g.until("initiative")
		g.wins(austria).asks("A's window", austria).offers("Grenzers>Guns")
	})
}

func TestH2Shots(t *testing.T) {
	repeaters := hcg.Regiment{Weapon: unit.Repeater}
	for name, c := range map[string]struct {
		rules ruleset.Ruleset
		era   ruleset.Era
		firer hcg.Regiment
		want  int
	}{
		"smoothbore era":            {hcg.Rules(), ruleset.Smoothbore, foot, 1},
		"rifled era":                {hcg.Rules(), ruleset.Rifled, foot, 2},
		"guns in the rifled era":    {hcg.Rules(), ruleset.Rifled, guns, 2},
		"rifles in any era":         {hcg.Rules(), ruleset.Smoothbore, rifles, 2},
		"H29 repeaters are rifles":  {hcg.Rules(), ruleset.Smoothbore, repeaters, 2},
		"H29 rifled guns are not":   {hcg.Rules(), ruleset.Smoothbore, hcg.Regiment{Type: hcg.FootGuns, Rifled: true}, 1},
		"as set":                    {setting(t, func(c *hcg.SequenceSettings) { c.Shots = 3 }), ruleset.Smoothbore, foot, 3},
		"as set for the rifled era": {setting(t, func(c *hcg.SequenceSettings) { c.RifledShots = 1 }), ruleset.Rifled, rifles, 1},
	} {
		t.Run(name, func(t *testing.T) {
			sc := field(french("Line", c.firer, 4, 2), austrian("Uhlans", horse, 4, 10), austrian("Dragoons", horse, 28, 39))
			sc.Era = c.era
			g := startUnder(t, c.rules, with(sc, "fence", 4, 10)) // cover keeps every shot a roll
			for turn := 1; turn <= 2; turn++ {
				shots := 0
				for g.mark().wins(france); g.View(france).Turn() == turn; shots++ {
					if g.Choose("fire"); c.firer.Type == hcg.FootGuns {
						g.Throw("Red") // it needs Blue
					} else {
						g.Throw("Blue") // it needs CnC
					}
				}
				same(t, "shots in a turn", shots, c.want)
			}
		})
	}
}

func TestH2AMoversShots(t *testing.T) {
	sc := field(french("Line", foot, 4, 2), austrian("Uhlans", horse, 4, 6))
	t.Run("one is before or after", func(t *testing.T) {
		g := start(t, sc).mark("Line").wins(france)
		g.Choose("fire").Throw("Red")
		same(t, "questions", g.until("markers"), []string{"A moves: France H17"})
	})
	t.Run("two are one before and one after", func(t *testing.T) {
		g := start(t, rifledEra(sc)).mark("Line").wins(france)
		g.Choose("fire").Throw("Red")
		g.asks("A moves").Choose("stay")
		g.asks("A fires after moving").Choose("fire").Throw("Red")
		g.asks("markers")
	})
	t.Run("never both after", func(t *testing.T) {
		g := start(t, rifledEra(sc)).mark("Line").wins(france)
		g.until("A fires after moving")
		g.Choose("fire").Throw("Red")
		g.asks("markers")
	})
}

func TestH5Initiative(t *testing.T) {
	sc := field(french("Line", foot, 4, 2), french("Guard", foot, 6, 2).in("the reserve"),
		austrian("Grenzers", foot, 4, 30), austrian("Landwehr", foot, 6, 30).in("the reserve"))
	g := start(t, sc).mark("Grenzers")
	g.Throw("3").Throw("3")
	same(t, "revealed after a tie", g.told(ruleset.Revealed), nil)
	g.Throw("3").Throw("4")
	same(t, "revealed", g.told(ruleset.Revealed), []string{"Grenzers shows MOVE", "Line shows HOLD"})
	g.asks("A moves", austria)

	g = startUnder(t, setting(t, func(c *hcg.SequenceSettings) { c.Initiative = dice.D(10) }), sc).mark()
	g.Throw("10").Throw("9")
	same(t, "revealed with a d10", g.told(ruleset.Revealed), []string{"Line shows HOLD", "Grenzers shows HOLD"})
}

// The same units, markers and shot; only the initiative differs. The Grenzers are
// a red hit from routing, and the Line's shot from the second band needs Blue.
func TestH6H9FireBeforeMoving(t *testing.T) {
	shoot := func(t *testing.T, winner unit.Side, phase string) game {
		g := start(t, reserved(french("Line", foot, 4, 10), austrian("Grenzers", foot, 4, 14).hits(6))).mark("Line").wins(winner)
		g.until(phase)
		g.Choose("fire", "Line", "Grenzers").Throw("Blue")
		return g
	}
	t.Run("A routs the target before it replies", func(t *testing.T) {
		g := shoot(t, france, "A fires before moving").is("Grenzers", unit.Routing, 0, 4, 17)
		same(t, "questions", g.until("markers"), []string{"A moves: France H17"})
		g.is("Line", unit.Steady, 0, 4, 10)
	})
	t.Run("B does not", func(t *testing.T) {
		g := shoot(t, austria, "B fires before moving").is("Grenzers", unit.Steady, 6, 4, 14)
		g.asks("B fires before moving", austria).Choose("fire", "Grenzers", "Line")
		g.is("Line", unit.Steady, 3, 4, 10).is("Grenzers", unit.Routing, 0, 4, 17)
	})
	t.Run("a target that survives A's shot replies", func(t *testing.T) {
		g := start(t, field(french("Line", foot, 4, 10), austrian("Grenzers", foot, 4, 14))).mark("Line").wins(france)
		g.until("A fires before moving")
		g.Choose("fire").Throw("Blue")
		g.is("Grenzers", unit.Steady, 3, 4, 14).asks("A fires before moving", austria).offers("Grenzers>Line")
	})
	t.Run("B's hits land even if the reply routs the firer", func(t *testing.T) {
		g := start(t, reserved(french("Line", foot, 4, 10).hits(6), austrian("Grenzers", foot, 4, 14))).mark("Line").wins(austria)
		g.until("B fires before moving")
		g.Choose("fire").Throw("Blue").Choose("fire", "Grenzers")
		g.is("Line", unit.Routing, 0, 4, 7).is("Grenzers", unit.Steady, 3, 4, 14)
	})
	t.Run("H25 B's hits after moving land at once", func(t *testing.T) {
		shoot(t, austria, "B fires after moving").is("Grenzers", unit.Routing, 0, 4, 17)
	})
}

// From the second band a stationary firer hits without a roll, and a mover needs Blue.
func TestH8AMoverIsNeverStationary(t *testing.T) {
	for name, from := range map[string]int{"after its whole move": 8, "after going nowhere": 10} {
		t.Run(name, func(t *testing.T) {
			g := start(t, field(french("Line", foot, 4, from), austrian("Uhlans", horse, 4, 14))).mark("Line").wins(france)
			if g.until("A moves"); from == 10 {
				g.Choose("stay")
			} else {
				g.goTo(4, 10)
			}
			g.asks("A fires after moving").Choose("fire").Throw("Red")
			g.is("Uhlans", unit.Steady, 0, 4, 14)
		})
	}
}

func TestH10GroupsGoInPairsUntilAllHaveGone(t *testing.T) {
	g := start(t, field(french("Line", foot, 4, 2).in("the left"),
		austrian("Grenzers", foot, 4, 30).in("the van"), austrian("Landwehr", foot, 10, 30).in("the main body"),
		austrian("Uhlans", horse, 20, 30).in("the horse"), french("Guard", foot, 20, 2).in("the right")))
	g.mark().wins(france).wins(austria).asks("markers") // the horse has no roll to make
	same(t, "activations", g.notes("H5"), []string{
		"wins the initiative", "activates the left as A", "activates the van as B",
		"wins the initiative", "activates the main body as A", "activates the right as B",
		"activates the horse as A",
	})
	same(t, "turn", g.View(france).Turn(), 2)
}

func TestH10AGroupWithNobodyLeftIsPassedOver(t *testing.T) {
	g := start(t, reserved(french("Line", foot, 4, 35), austrian("Grenzers", horse, 4, 38).hits(6).in("the picket")))
	g.mark().wins(france).Choose("fire", "Line", "Grenzers") // they run off the table
	before := len(g.notes("H5"))
	g.mark().wins(france).asks("markers")
	same(t, "activations", g.notes("H5")[before:], []string{"wins the initiative", "activates the van as A", "activates the van as B"})
}

func TestH11OfficerHits(t *testing.T) {
	under := func(t *testing.T, at piece) game {
		return start(t, field(french("Line", foot, 4, 4), austrian("Uhlans", horse, 4, 10), at)).mark().wins(france)
	}
	general := austrian("General", officer, 4, 10)
	for face, want := range map[string]unit.Status{"Blue": unit.Steady, "Red": unit.Steady, "CnC": unit.Lost} {
		t.Run("by fire, on "+face, func(t *testing.T) {
			g := under(t, general)
			g.Choose("fire").Throw("Blue").Throw(face)
			g.is("General", want, 0, 4, 10).asks("markers")
		})
	}
	t.Run("not on a miss", func(t *testing.T) {
		g := under(t, general)
		g.Choose("fire").Throw("Red")
		g.asks("markers")
	})
	t.Run("H26 not in the next hex, where he is no target either", func(t *testing.T) {
		g := under(t, austrian("General", officer, 4, 9)).offers("Line>Uhlans")
		g.Choose("fire").Throw("Blue")
		g.is("Uhlans", unit.Steady, 3, 4, 10).asks("markers")
	})
	t.Run("H26 not with the enemy's unit", func(t *testing.T) {
		g := start(t, field(french("Line", foot, 4, 4), french("General", officer, 4, 10), austrian("Uhlans", horse, 4, 10))).mark().wins(france)
		g.Choose("fire").Throw("Blue")
		g.is("Uhlans", unit.Steady, 3, 4, 10).asks("markers")
	})
	t.Run("H26 by the hit that routs his unit, which leaves him behind", func(t *testing.T) {
		g := start(t, reserved(french("Line", foot, 4, 6), austrian("Horse", horse, 4, 10).hits(6), general)).mark().wins(france)
		g.Choose("fire").Throw("Red")
		g.is("Horse", unit.Routing, 0, 4, 13).is("General", unit.Steady, 0, 4, 10)
	})
	t.Run("in melee, on both sides", func(t *testing.T) {
		g := start(t, field(french("Hussars", horse, 4, 9), french("Marshal", officer, 4, 9), austrian("Uhlans", horse, 4, 10), general))
		g.Throw("Blue").Throw("Blue").Throw("CnC").Throw("CnC")
		g.is("General", unit.Lost, 0, 4, 10).is("Marshal", unit.Lost, 0, 4, 9)
	})
}
