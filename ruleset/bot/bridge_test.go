package bot_test

import (
	"testing"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/playtest"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// river returns water right across the middle of the table, and a bridge that is off to one side.
func river(bridge unit.Length, skew unit.Angle) []table.Feature {
	middle := unit.Pose{At: unit.Inches(20, 20), Facing: skew}
	return []table.Feature{
		{Kind: table.Water, At: middle.At, Facing: skew, Width: 50 * unit.Inch, Depth: 2 * unit.Inch},
		{Kind: table.Bridge, At: middle.Global(unit.Point{X: 33 * unit.Inch / 10}), Facing: skew, Width: bridge, Depth: 5 * unit.Inch},
	}
}

func TestUnitsQueueAtABridge(t *testing.T) {
	const half = unit.Inch / 2
	for name, c := range map[string]struct {
		game
		bridge   unit.Length
		skew     unit.Angle
		measured bool
	}{
		"MacDuff in column":        {game: games[0], bridge: 5 * half},
		"MacDuff in column, askew": {game: games[0], bridge: 6 * half, skew: 15},
		"MacDuff in line":          {game: games[0], bridge: 14 * half},
		"Renatio":                  {game: games[1], bridge: 13 * half},
		"Renatio, askew":           {game: games[1], bridge: 14 * half, skew: 345},
		"HCG on hexes":             {game: games[2], bridge: 2 * half},
		"HCG in inches":            {game: games[2], bridge: 13 * half, skew: 10, measured: true},
	} {
		sc := c.scenario(50, at(8, 6, 20, 6, 32, 6, 14, 10, 26, 10), at(4, 36), river(c.bridge, c.skew)...)
		if c.measured {
			sc.Table = table.Layout{Width: 40 * unit.Inch, Depth: 40 * unit.Inch, Terrain: sc.Table.Terrain}
		}
		sc.Objectives = []ruleset.Objective{{Exit: table.NorthEdge, Army: "First"}}
		behind, bank := 0, unit.Pose{At: unit.Inches(20, 20), Facing: c.skew}
		for trial := range 10 {
			played, err := playtest.Plan{Rules: c.rules, Scenario: sc, Second: idle}.Replay(t.Context(), trial)
			if err != nil {
				t.Fatal(err)
			}
			end := played.View(unit.Neither)
			for u := range end.Units() {
				if end.Turn() == sc.Turns && u.Side == unit.First && u.Arm == unit.Foot && bank.Local(u.Pose.At).Y < 0 {
					behind++
				}
			}
		}
		if behind > 2 {
			t.Errorf("%s: %d of 50 units were still on their own bank when time ran out", name, behind)
		}
	}
}

func TestOnlyTheHeadOfAQueueIsToldToGoOn(t *testing.T) {
	// Both are in the way of the other's turn, and the first is the nearer.
	sc := games[1].scenario(2, at(21, 14, 28, 13), at(20, 36), river(7*unit.Inch, 0)...)
	bridge := unit.Pose{At: unit.Point{X: 233 * unit.Inch / 10, Y: 20 * unit.Inch}}
	marked := map[unit.ID]bool{}
	watcher := ruleset.PlayerFunc(func(v ruleset.View, q *ruleset.Question) (ruleset.Answer, error) {
		for _, o := range q.Options {
			if o.Passing == (unit.Pose{}) || q.Unit > 2 {
				continue
			}
			marked[q.Unit] = true
			if o.Passing != bridge {
				t.Errorf("%q passes %v, and the bridge is %v", o.Label, o.Passing, bridge)
			}
			if from := v.Unit(q.Unit).Pose.At; q.Unit == 2 && o.Choice.Intent == ruleset.Move && o.Choice.To.At.Distance(bridge.At) < from.Distance(bridge.At) {
				t.Errorf("the second in the queue is told %q", o.Label)
			}
		}
		return preferring(ruleset.Activate, ruleset.Pass)(0).Answer(v, q)
	})
	game, err := ruleset.NewGame(games[1].rules, sc, ruleset.Seed(1))
	if err == nil {
		err = game.Play(t.Context(), watcher, idle(0))
	}
	if err != nil || !marked[1] || !marked[2] {
		t.Errorf("steps were marked for %v, with error %v", marked, err)
	}
}

func TestArmiesThatMeetAtANarrowBridgeFightItOut(t *testing.T) {
	sc := games[0].scenario(50, at(8, 6, 20, 6, 32, 6, 20, 10), at(8, 34, 20, 34, 32, 34, 20, 30), river(3*unit.Inch, 0)...)
	if draws := run(t, playtest.Plan{Rules: games[0].rules, Scenario: sc, Trials: 20}).Winners[unit.Neither]; draws > 4 {
		t.Errorf("%d draws in 20", draws)
	}
}
