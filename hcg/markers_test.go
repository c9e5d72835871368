package hcg_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

func TestH1EveryUnitGetsAHiddenMarkerEachTurn(t *testing.T) {
	g := start(t, field(french("Line", foot, 4, 2), french("General", officer, 4, 0), austrian("Grenzers", foot, 4, 30)))
	seenBy := func(side unit.Side) (markers []string) {
		for u := range g.View(side).Units() {
			markers = append(markers, hcg.MarkerOf(u).String())
		}
		return markers
	}
	g.mark("General", "Grenzers")
	same(t, "France sees", seenBy(france), []string{"HOLD", "MOVE", "unknown"})
	same(t, "Austria sees", seenBy(austria), []string{"unknown", "unknown", "MOVE"})
	same(t, "onlookers see", seenBy(unit.Neither), []string{"unknown", "unknown", "unknown"})

	g.wins(france)
	same(t, "once revealed, onlookers see", seenBy(unit.Neither), []string{"HOLD", "MOVE", "MOVE"})

	g.until("markers")
	same(t, "next turn, France sees", seenBy(france), []string{"unknown", "unknown", "unknown"})
}

// The French guns are in the second group, with the Austrians in range all
// through the first activation.
func hiddenGuns() ruleset.Scenario {
	return field(french("Line", foot, 10, 2), french("Guns", guns, 4, 2).in("the reserve"),
		austrian("Grenzers", foot, 4, 10), austrian("Uhlans", horse, 28, 39).in("the reserve"))
}

func TestH1H4AHiddenMarkerChangesNothingForTheEnemy(t *testing.T) {
	// known returns all that Austria knows at each question, until the guns' group activates.
	known := func(marker string) (known []string, last string) {
		g := start(t, hiddenGuns())
		note := func() string {
			q := g.Open()
			if q.Side != austria {
				q = nil
			}
			data, err := json.Marshal([]any{q, g.View(austria), g.View(austria).Events(0), g.View(unit.Neither)})
			if err != nil {
				t.Fatal(err)
			}
			return string(data)
		}
		for _, m := range []string{"HOLD", marker, "MOVE", "HOLD"} {
			g.Choose(m)
			known = append(known, note())
		}
		stops := 0
		for g.wins(austria); g.Open().Kind != ruleset.KindRoll; {
			known = append(known, note())
			switch g.Open().Kind {
			case ruleset.KindMove:
				g.goTo(4, 8)
			case ruleset.KindReact:
				stops++
				fallthrough
			default:
				g.decline()
			}
		}
		same(t, "chances to call STOP", stops, 2)
		known = append(known, note())
		g.wins(france)
		return known, note()
	}
	holding, heldShown := known("HOLD")
	moving, moveShown := known("MOVE")
	if diff := cmp.Diff(holding, moving); diff != "" {
		t.Errorf("Austria can tell HOLD from MOVE (-HOLD +MOVE):\n%s", diff)
	}
	if heldShown == moveShown {
		t.Error("Austria cannot tell HOLD from MOVE even after the reveal")
	}
}

func TestH4WhoIsAsked(t *testing.T) {
	t.Run("a hidden MOVE is asked, and can only pass", func(t *testing.T) {
		g := start(t, hiddenGuns()).mark("Guns").wins(france).asks("A's window", france)
		same(t, "options", g.Open().Len(), 1)
		g.Choose("pass")
	})
	// In each of these the Austrians are unarmed, so any question would be for France.
	for name, c := range map[string]struct {
		firer  piece
		movers []string
		want   []string
	}{
		"in range":        {french("Line", foot, 4, 2), nil, []string{"A's window: France H3", "B's window: France H3", "last window: France H3"}},
		"out of range":    {french("Line", foot, 4, 1), nil, nil},
		"facing away":     {french("Line", foot, 4, 2).facing(unit.South), nil, nil},
		"unarmed":         {french("Line", horse, 4, 2), nil, nil},
		"a revealed MOVE": {french("Line", foot, 4, 2), []string{"Line"}, []string{"A fires before moving: France H6", "A moves: France H17", "A fires after moving: France H8"}},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t, field(c.firer, austrian("Uhlans", horse, 4, 10))).mark(c.movers...).wins(france)
			same(t, "questions", g.until("markers"), c.want)
		})
	}
	t.Run("no shot left", func(t *testing.T) {
		g := start(t, field(french("Line", foot, 4, 6), austrian("Uhlans", horse, 4, 10))).mark().wins(france)
		g.Choose("fire")
		same(t, "questions", g.until("markers"), nil)
	})
}
