package ruleset_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/internal/tabletest"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/rulesettest"
	"github.com/sandtable/sandtable/scenarios"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// onBothTables runs a test under each ruleset, with Red at 4,10 or 20,38 and Blue far to the north.
func onBothTables(t *testing.T, test func(*testing.T, ruleset.Ruleset, ruleset.Scenario)) {
	for _, r := range readyGames() {
		for _, sc := range []ruleset.Scenario{duel(company, company, 18*in), hexDuel(company, company, 15)} {
			t.Run(fmt.Sprint(r.name, " hexed ", sc.Table.Hexed()), func(t *testing.T) { test(t, r.rules, sc) })
		}
	}
}

func under(name string, d ruleset.Deployment) table.Feature {
	return table.Feature{Name: name, Kind: table.Open, At: d.At, Width: in, Depth: in}
}

var idle = preferring(ruleset.Pass, ruleset.Hold)

func TestObjectivesScoreAtTheEndOrEachTurn(t *testing.T) {
	onBothTables(t, func(t *testing.T, rules ruleset.Ruleset, sc ruleset.Scenario) {
		red, blue := sc.Armies[0].Units, sc.Armies[1].Units
		sc.Table.Terrain = []table.Feature{under("Farm", red[0]), under("mill", blue[0]), under("tent", red[1])}
		for points, winner := range map[int]unit.Side{2: unit.Second, 3: unit.Neither, 4: unit.First} {
			sc.Objectives = []ruleset.Objective{{Hold: "farm", Points: points}, {Hold: "mill", EachTurn: true}, {Hold: "tent", Points: 9}, {Hold: "mill", Army: "Reds"}}
			v := load(t, saved(t, playOut(t, rules, sc, idle)), rules).View(unit.Neither)
			equal(t, "score", []int{v.After(0).Score(unit.First), v.After(1).Score(unit.Second), v.Score(unit.First), v.Score(unit.Second)}, []int{0, 1, points, 3})
			equal(t, "winner", v.Result().Winner, winner)
			equal(t, "a general holds nothing", v.Objectives()[2].Holder, unit.Neither)
		}
	})
}

func TestGroundIsHeldUntilTheEnemyHasItAlone(t *testing.T) {
	sc := duel(company, company, 18*in)
	sc.Turns, sc.Table.Terrain, sc.Objectives = 5, []table.Feature{{Name: "field", Kind: table.Open, At: unit.Inches(20, 40), Width: 9 * in, Depth: 9 * in}}, []ruleset.Objective{{Hold: "field"}}
	// Red alone; nobody; both; Blue and a routing Red; both.
	script := ruleset.AtTurnEnd(func(s *ruleset.Step) {
		red, blue := s.Unit(1), s.Unit(3)
		red.Pose.At.Y, blue.Pose.At.Y = [...]unit.Length{38, 30, 38, 38, 38}[s.Turn()-1]*in, [...]unit.Length{60, 60, 42, 42, 42}[s.Turn()-1]*in
		red.Status = map[int]unit.Status{4: unit.Routing}[s.Turn()]
	})
	v := playOut(t, with(t, macduff.Rules(), "script", script), sc, idle).View(unit.Neither)
	var holders []unit.Side
	for n := range 6 {
		holders = append(holders, v.After(n).Objectives()[0].Holder)
	}
	equal(t, "holders", holders, []unit.Side{unit.Neither, unit.First, unit.First, unit.First, unit.Second, unit.Second})
}

func TestAUnitThatLeavesByItsEdgeScoresAndIsNoLoss(t *testing.T) {
	onBothTables(t, func(t *testing.T, rules ruleset.Ruleset, sc ruleset.Scenario) {
		sc.Armies[0].Units[0].At.X = 2*in + in/2
		if sc.Table.Hexed() {
			sc.Armies[0].Units[0].At = table.Hex{Row: 10}.Centre()
		}
		for army, want := range map[string]string{"Reds": "departed 2 first", "Blues": "present 0 neither"} {
			sc.Objectives = []ruleset.Objective{{Exit: table.WestEdge, Army: army, Points: 2}}
			g := playOut(t, rules, sc, preferring(ruleset.Accept, ruleset.Pass, ruleset.Hold))
			v := g.View(unit.Neither)
			equal(t, army, fmt.Sprint(v.Unit(1).Away, v.Score(unit.First), v.Result().Winner), want)
			equal(t, "survivors", len(g.Survivors(unit.First).Units), 2)
		}
	})
}

func TestReservesArriveByTurnEdgeAndDie(t *testing.T) {
	onBothTables(t, func(t *testing.T, rules ruleset.Ruleset, sc ruleset.Scenario) {
		for i := range sc.Armies[0].Units {
			sc.Armies[0].Units[i].At, sc.Armies[0].Units[i].Arrives = unit.Point{}, ruleset.Arrival{Turn: 2, Edge: table.EastEdge, Needs: 4 * (1 - i)}
		}
		g := tabletest.StartWith(t, rules, sc, ruleset.OwnDice())
		for q := g.Question(); q != nil; q = g.Question() {
			switch v := g.View(q.Side); {
			case q.Kind == ruleset.KindRoll && v.Phase() == "arrivals":
				g.Throw(fmt.Sprint(v.Turn() + 1))
			case q.Kind == ruleset.KindRoll:
				g.Throw(fmt.Sprint(2 + int(q.Side)))
			case q.Kind == ruleset.KindPlace:
				wantError(t, g.Answer(q.MoveTo(v.Table().Snap(unit.Pose{At: unit.Inches(4, 5)}), unit.Line)), ruleset.ErrIllegal, "east edge")
				fallthrough
			default:
				a, _ := idle.Answer(v, q)
				equal(t, "error", g.Answer(a), nil)
			}
		}
		var came []string
		for _, e := range g.Events(ruleset.Entered) {
			came = append(came, fmt.Sprint(e.Turn, e.Unit, e.To.At.X > sc.Table.Size().X-2*in))
		}
		equal(t, "turn, unit, and at the edge", came, []string{"2 2 true", "3 1 true"})
		equal(t, "result", g.Result(), ruleset.Result{Over: true, Reason: "the last turn has ended"})
	})
}

func TestAReserveWithNoRoomWaitsAndAHouseRuleCanMakeSome(t *testing.T) {
	sc := duel(company, company, 18*in)
	sc.Table.Width, sc.Armies[1].Units[0].At.Y = 4*in, in/2
	for i := range 4 {
		sc.Armies[i/2].Units[i%2].At.X = 2 * in
	}
	sc.Armies[0].Units = append(sc.Armies[0].Units, ruleset.Deployment{Name: "Late", Profile: company, Arrives: ruleset.Arrival{Turn: 1, Edge: table.SouthEdge}})
	rules := with(t, macduff.Rules(), "recall", ruleset.AtTurnStart(func(s *ruleset.Step) {
		if s.Turn() == 1 {
			s.TakeOff(s.Unit(4), "", "is called away")
		} else {
			s.BringOn(s.Unit(4), table.NorthEdge)
		}
	}))
	story := (&tabletest.Game{Game: playOut(t, rules, sc, idle)}).Story()
	wantWords(t, story, "Late: has no room", "Blue: is called away [recall]", "Turn 2\n  Late: comes on at the south edge, at (2\", 0.5\")\n  Blue: comes on at the north edge", "A draw on turn 3")
}

func deploying(sc ruleset.Scenario) ruleset.Scenario {
	size := sc.Table.Size()
	for i := range sc.Armies {
		sc.Armies[i].Deploy = ruleset.Zone{At: unit.Point{X: size.X / 2, Y: size.Y * unit.Length(1+2*i) / 4}, Width: 8 * in, Depth: 6 * in}
		sc.Armies[i].Units[0].At, sc.Armies[i].Units[1].At = unit.Point{}, unit.Point{}
	}
	return sc
}

func TestDeploymentIsSecretUntilBothHaveFinished(t *testing.T) {
	onBothTables(t, func(t *testing.T, rules ruleset.Ruleset, sc ruleset.Scenario) {
		g := tabletest.StartWith(t, rules, deploying(sc))
		zone, _ := g.View(unit.First).Zone(unit.First)
		snap := g.View(unit.First).Table().Snap
		before := asJSON(t, g.View(unit.Second).Unit(1))
		wantError(t, g.Answer(g.Open().MoveTo(snap(unit.Pose{At: zone.At.Toward(unit.North, 4*in)}), unit.Line)), ruleset.ErrIllegal, "zone")
		chosen := snap(unit.Pose{At: zone.At, Facing: 60})
		g.MoveTo(chosen)
		g.Game = load(t, saved(t, g.Game), rules)
		for _, side := range []unit.Side{unit.First, unit.Second, unit.Second} {
			equal(t, "asked", g.Open().Side, side)
			equal(t, "to its own side", g.View(unit.First).Unit(1).Pose, chosen)
			equal(t, "to others", asJSON(t, g.View(unit.Second).Unit(1))+asJSON(t, *g.View(unit.Neither).Battle().Unit(1)), before+before)
			equal(t, "error", g.Answer(g.Open().Choose(0)), nil)
		}
		v := g.View(unit.Second)
		equal(t, "afterwards", []unit.Pose{v.Unit(1).Pose, v.After(0).Unit(1).Pose}, []unit.Pose{chosen, chosen})
		equal(t, "Blue faces Red", v.Unit(3).Pose.Facing, unit.South)
		equal(t, "it is no march", v.Unit(1).Turn.Moved, false)
	})
}

func TestAZoneJustLargeEnoughIsFilledInLine(t *testing.T) {
	sc := deploying(duel(company, company, in))
	sc.Armies[0].Deploy.Depth = 2 * in
	for _, name := range []string{"B", "C", "D"} {
		sc.Armies[0].Units = append(sc.Armies[0].Units, ruleset.Deployment{Name: name, Profile: company})
	}
	v := playOut(t, macduff.Rules(), sc, idle).View(unit.First)
	equal(t, "places", fmt.Sprint(v.Unit(1).Pose.At, v.Unit(3).Pose.At, v.Unit(4).Pose.At, v.Unit(5).Pose.At), `(18", 20.5") (22", 20.5") (18", 19.5") (22", 19.5")`)
	sc.Armies[0].Deploy.Depth -= in / 10
	wantError(t, sc.Check(), ruleset.ErrScenario, `"Reds"`, "too small", `"C"`)
}

func TestAScenarioThatCannotBePlayedIsRefusedWithTheCause(t *testing.T) {
	late := func(a ruleset.Arrival) func(*ruleset.Scenario) {
		return func(sc *ruleset.Scenario) { sc.Armies[0].Units[0].At, sc.Armies[0].Units[0].Arrives = unit.Point{}, a }
	}
	aim := func(o ruleset.Objective) func(*ruleset.Scenario) {
		return func(sc *ruleset.Scenario) { sc.Objectives = []ruleset.Objective{o} }
	}
	for cause, spoil := range map[string]func(*ruleset.Scenario){
		`named "the nowhere"`:       aim(ruleset.Objective{Hold: "the nowhere"}),
		`no edge "up"`:              aim(ruleset.Objective{Exit: "up"}),
		`no army is named "Greens"`: aim(ruleset.Objective{Exit: table.EastEdge, Army: "Greens"}),
		`"hold" or "exit"`:          aim(ruleset.Objective{}),
		"after the last turn":       late(ruleset.Arrival{Turn: 4, Edge: table.EastEdge}),
		"needs 7":                   late(ruleset.Arrival{Turn: 3, Edge: table.EastEdge, Needs: 7}),
		"no zone":                   late(ruleset.Arrival{}),
		"both a place and an": func(sc *ruleset.Scenario) {
			sc.Armies[0].Units[0].Arrives = ruleset.Arrival{Turn: 1, Edge: table.EastEdge}
		},
		"zones meet": func(sc *ruleset.Scenario) { *sc = deploying(*sc); sc.Armies[1].Deploy = sc.Armies[0].Deploy },
		"anywhere on the east edge": func(sc *ruleset.Scenario) {
			late(ruleset.Arrival{Turn: 1, Edge: table.EastEdge})(sc)
			sc.Table.Terrain = []table.Feature{{Kind: table.Water, Path: []unit.Point{unit.Inches(39, 0), unit.Inches(39, 80)}, Width: 2 * in}}
		},
	} {
		sc := duel(company, company, 4*in)
		spoil(&sc)
		wantError(t, sc.Check(), ruleset.ErrScenario, cause)
	}
}

func TestGunsOnAHillFireOverFriends(t *testing.T) {
	for _, r := range readyGames() {
		for _, sc := range []ruleset.Scenario{duel(macduff.Battalion{Type: macduff.Artillery, Figures: 4}, company, 6*in), hexDuel(hcg.Regiment{Type: hcg.FootGuns}, company, 6)} {
			gun := sc.Armies[0].Units[0]
			sc.Armies[0].Units = append(sc.Armies[0].Units, ruleset.Deployment{Name: "Friend", Profile: company, At: gun.At.Toward(unit.North, 3*in)})
			for height := range 2 {
				sc.Table.Terrain = []table.Feature{{Kind: table.Hill, Height: height, At: gun.At, Width: 3 * in, Depth: 3 * in}}
				v := newGame(t, r.rules, sc, 1).View(unit.First)
				b := v.Battle()
				up, down := b.Unit(1), b.Unit(4)
				equal(t, fmt.Sprint(r.name, " on hexes: ", sc.Table.Hexed(), ": it can shoot, and be seen"), []bool{v.CanShoot(1), b.Sees(down, down.AllFiles(), up)}, []bool{height > 0, height > 0})
				fight := b.Engage(down, down.Pose, up, true)
				equal(t, "who is above", []int{b.Aim(up, up.AllFiles(), down, in).Above, fight.Attacker.Above, fight.Defender.Above}, []int{height, -height, height})
			}
		}
	}
}

func written(t interface{ Fatal(...any) }, sc ruleset.Scenario) string {
	var text strings.Builder
	if err := ruleset.WriteScenario(&text, sc); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestWhatIsWrittenReadsBackAsTheSameGame(t *testing.T) {
	all := []ruleset.Scenario{hcg.Turnpike1862(), macduff.Action1759()}
	for _, name := range scenarios.Names() {
		sc, err := scenarios.Read(name, hcg.Rules().Profiles, renatio.Rules().Profiles, macduff.Rules().Profiles)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, sc)
	}
	for _, sc := range all {
		back, err := readScenario(written(t, sc))
		equal(t, fmt.Sprint(sc.Name, err), written(t, back), written(t, sc))
		equal(t, "its units", back.Armies, sc.Armies)
	}
	wantWords(t, written(t, macduff.Action1759()),
		"\n        {\"name\": \"Béarn\", \"group\": \"the French brigade\", \"quality\": \"regular\", \"figures\": 24, \"ranks\": 3, \"at\": [18, 18], \"facing\": \"north\"},\n")
	rapid.Check(t, func(r *rapid.T) {
		sc := rulesettest.Missions().Draw(r, "scenario")
		back, err := readScenario(written(r, sc))
		if err != nil || saved(t, newGame(t, hcg.Rules(), back, 1)) != saved(t, newGame(t, hcg.Rules(), sc, 1)) {
			r.Fatalf("%v\n%s", err, written(r, sc))
		}
	})
}

func TestVersion1KeepsItsOwnKindOfBridge(t *testing.T) {
	for version, want := range map[string]unit.Ground{``: unit.Obstacle, `"version": 1,`: unit.Obstacle, `"version": 2,`: unit.Obstacle | unit.Crossing} {
		sc, err := readScenario(`{` + version + `"game": "hcg", "turns": 1, "table": {"columns": 9, "rows": 9, "terrain": [{"kind": "bridge", "ground": "obstacle", "hexes": [[5, 5]]}]},
			"armies": [{"units": [{"name": "A", "hex": [1, 1], "facing": 0}]}, {"units": [{"name": "B", "hex": [1, 5], "facing": 0}]}]}`)
		back, again := readScenario(written(t, sc))
		equal(t, fmt.Sprint(version, err, again), []unit.Ground{sc.Table.Terrain[0].Effect(), back.Table.Terrain[0].Effect()}, []unit.Ground{want, want})
	}
}

func TestSurvivorsFightTheNextBattle(t *testing.T) {
	g := newGame(t, macduff.Rules(), macduff.Action1812(), 3)
	advance(t, g, toTheEnd)
	for _, g := range []*ruleset.Game{g, load(t, saved(t, g), macduff.Rules())} {
		next := macduff.Action1759()
		next.Armies[1] = g.Survivors(unit.Second)
		next.Armies[1].Deploy = ruleset.Zone{At: unit.Inches(18, 44), Width: 34 * in, Depth: 12 * in}
		next, err := readScenario(written(t, next))
		if err != nil {
			t.Fatal(err)
		}
		strengths := func(v ruleset.View) (all []string) {
			for u := range v.Units() {
				if u.Side == unit.Second && u.Strength() > 0 {
					all = append(all, fmt.Sprint(u.Name, u.Strength()))
				}
			}
			return all
		}
		equal(t, "strengths", strengths(newGame(t, macduff.Rules(), next, 1).View(unit.First)), strengths(g.View(unit.First)))
	}
}
