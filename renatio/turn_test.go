package renatio_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// before returns a house rule that does something just before a phase.
func before(phase string, do func(*ruleset.Step)) option {
	return house(ruleset.InsertBefore(phase, ruleset.NewPhase("before "+phase, func(s *ruleset.Step) bool {
		do(s)
		return false
	})))
}

func TestR1TheTurn(t *testing.T) {
	want := []string{"cards", "charge", "shooting", "moving", "fighting", "end of turn"}
	var options []option
	for _, phase := range want {
		options = append(options, before(phase, func(s *ruleset.Step) { s.Note(nil, "mark", phase) }))
	}
	g := start(t, `
		aaaaaa..bbbbbb
		..............
		SSSSSS..TTTTTT`, options...).charge("a", "S")
	var asked []string
	for g.Question() != nil {
		if asked = append(asked, g.View(unit.Neither).Phase()); g.offers("shoot") {
			g.Choose("shoot")
		} else {
			g.pass()
		}
	}
	var got []string
	for _, e := range g.Events(ruleset.Noted) {
		if e.Rule == "mark" {
			got = append(got, e.Text)
		}
	}
	equal(t, "phases", got, want)
	equal(t, "questions after the charges are declared", slices.Compact(asked),
		[]string{"reply to charges", "charge combat", "aim", "shoot", "moving", "fighting"})
}

func TestR2OnePhaseOrTheOther(t *testing.T) {
	// The charge only catches the right file, so the others still have b to shoot at.
	const diagram = `
		bbbb....
		....aaaa
		........
		SSSSSS..`
	equal(t, "uncharged", start(t, diagram).until("aim").arcs("aim"), "b b ab")
	for _, reply := range []string{"shoot", "hold fire"} {
		g := start(t, diagram).charge("a", "S")
		g.Choose(reply)
		equal(t, "after it chose to "+reply, g.until("aim").arcs("aim"), "")
	}
	t.Run("next turn the free files shoot again", func(t *testing.T) {
		g := start(t, diagram, turns(2)).charge("a", "S")
		g.Choose("shoot")
		equal(t, "targets", g.until("aim").arcs("aim"), "b b -")
		equal(t, "turn", g.View(unit.Neither).Turn(), 2)
	})
	t.Run("a charger that falls short may shoot", func(t *testing.T) {
		g := start(t, facing("m", 6, "S")).charge("m", "S")
		g.Choose("shoot").Throw("S blank blank")
		equal(t, "targets", g.arcs("aim"), "S S S")
	})
}

func TestR2ChargedTwiceItRepliesOnce(t *testing.T) {
	g := start(t, `
		aaaabbbb
		........
		........
		........
		SSSSSSSS`).charge("a", "S", "b", "S")
	equal(t, "targets", g.arcs("reply to charges"), "ab ab ab ab")
	g.Choose("shoot", "b").Throw("blank blank blank blank")
	equal(t, "the next phase to ask", g.View(unit.Neither).Phase(), "charge combat")
}

func TestR21AnArmyBreaks(t *testing.T) {
	// reserve adds units to the second army, far from the fighting. Those that are
	// to be lost go at the start of the turn.
	reserve := func(kind renatio.Type, n, lost int) option {
		return func(s *setup) {
			for i := range n {
				d := ruleset.Deployment{Name: fmt.Sprint(kind, i), At: unit.Inches(2+3*i, 70), Profile: renatio.TUG{Type: kind, Bases: 1}}
				if kind != renatio.Pike {
					d.At.Y += 5 * in
				}
				if i < lost {
					d.Hits = 1
				}
				join(unit.Second, d)(s)
			}
		}
	}
	losses := before("cards", func(s *ruleset.Step) {
		for u := range s.Units() {
			if u.Hits == 1 {
				s.Become(u, unit.Lost, "", "")
			}
		}
	})
	for name, c := range map[string]struct {
		reserves []option
		over     bool
	}{
		"one of two":          {[]option{reserve(renatio.Pike, 1, 0)}, true},
		"one of three":        {[]option{reserve(renatio.Horse, 2, 0)}, false},
		"eight of twenty":     {[]option{reserve(renatio.Pike, 19, 7)}, false},
		"nine of twenty":      {[]option{reserve(renatio.Pike, 19, 8)}, true},
		"guns are no help":    {[]option{reserve(renatio.Pike, 1, 0), reserve(renatio.Guns, 3, 0)}, true},
		"skirmishers no loss": {[]option{reserve(renatio.Pike, 2, 0), reserve(renatio.Skirmishers, 3, 3)}, false},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t, facing("a", 4, "S"), append(c.reserves, losses, wounded("a", 9))...).volley()
			g.Throw("X blank blank")
			equal(t, "over before the moving phase", g.Result().Over, c.over)
			equal(t, "the first side wins", g.Result().Winner == unit.First, c.over)
		})
	}
	t.Run("both at once is a draw", func(t *testing.T) {
		g := start(t, facing("m", 4, "S"), wounded("m", 9), wounded("S", 9)).volley()
		g.Throw("X blank blank").Throw("X blank blank")
		equal(t, "result", g.Result(), ruleset.Result{Over: true, Reason: "both armies are beaten", Rule: "R21"})
	})
	t.Run("so is the last turn", func(t *testing.T) {
		g := start(t, facing("a", 20, "P"), turns(2)).until("the end")
		equal(t, "winner", g.Result().Winner, unit.Neither)
		equal(t, "turn", g.View(unit.Neither).Turn(), 2)
	})
}
