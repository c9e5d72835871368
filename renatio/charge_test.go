package renatio_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sandtable/sandtable/internal/tabletest"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

func TestR24WhoMayCharge(t *testing.T) {
	near := facing("a", 2, "P")
	for name, c := range map[string]struct {
		diagram string
		options []option
		want    bool
	}{
		"foot at its full move":  {facing("a", 6, "P"), nil, true},
		"a hair beyond":          {facing("a", 6, "P"), []option{nudge("a", 0, hair)}, false},
		"horse at its full move": {facing("a", 10, "P"), []option{retyped("P", renatio.Horse)}, true},
		"skirmishers":            {near, []option{retyped("P", renatio.Skirmishers)}, false},
		"guns":                   {near, []option{retyped("P", renatio.Guns)}, false},
		"in disorder":            {near, []option{disordered}, false},
		"at an enemy behind":     {facing("P", 2, "a"), nil, false},
		"through friends": {`
			aaaaaa
			......
			QQQQQQ
			PPPPPP`, nil, false},
		"out of a combat": {`
			..aaaaaa
			........
			bbPPPPPP`, nil, false},
	} {
		t.Run(name, func(t *testing.T) {
			equal(t, "offered", start(t, c.diagram, c.options...).offers("charge", "P", "a"), c.want)
		})
	}
	t.Run("once it is charged", func(t *testing.T) {
		for choice, want := range map[string]bool{"no more charges": true, "charge": false} {
			g := start(t, near)
			g.Choose(choice)
			equal(t, "after "+choice, g.offers("charge", "a", "P"), want)
		}
	})
}

// Foot move 6 hexes, and a charge ends in the hex next to its target.
func TestR24OnHexesAChargeReachesAsFarEveryWay(t *testing.T) {
	centre := table.Hex{Column: 10, Row: 10}.Centre()
	for facing := unit.North; facing < 360; facing += 60 {
		for hexes, want := range map[unit.Length]bool{7: true, 8: false} {
			sc := ruleset.Scenario{Turns: 1, Table: table.Layout{Columns: 21, Rows: 21}}
			for side, at := range []unit.Point{centre, centre.Toward(facing, hexes*unit.Inch)} {
				sc.Armies[side].Units = []ruleset.Deployment{
					{Name: fmt.Sprint("pikes ", side), Profile: renatio.TUG{Type: renatio.Pike, Bases: 6}, At: at, Facing: facing},
					{Name: fmt.Sprint("general ", side), Profile: renatio.TUG{Type: renatio.General, Cards: 2}, At: at},
				}
			}
			_, offered := tabletest.Start(t, renatio.Rules(), sc, "red red red red").Find("charge")
			equal(t, fmt.Sprintf("a charge of %d hexes at %d°", hexes, facing), offered, want)
		}
	}
}

func TestR27AChargeKeepsItsFacing(t *testing.T) {
	g := start(t, `
		.......aaaaaa
		.............
		.............
		PPPPPP.......`, edit("a", func(d *ruleset.Deployment, _ *renatio.TUG) { d.Facing = 190 })).charge("P", "a")
	equal(t, "they fight", g.asking("charge combat"), true)
	equal(t, "facings", []unit.Angle{g.Unit("P").Pose.Facing, g.Unit("a").Pose.Facing}, []unit.Angle{0, 190})
}

func TestR27AChargerThatIsCaughtStands(t *testing.T) {
	// In the second turn e declares first, but P moves first and takes it in the flank.
	g := start(t, `
		..ee...QQ
		..ee...QQ
		.........
		PPPPPP...`, turns(2)).until("moving").until("declare charges")
	g.Choose("charge", "e", "Q").Choose("charge", "P", "e")
	g.until("moving")
	equal(t, "it is told", g.told("e: is caught before it can charge, and stands (R27)"), true)
	equal(t, "it falls short", g.told("falls short"), false)
	equal(t, "moves", len(g.Events(ruleset.Moved)), 1)
	equal(t, "fights", len(g.Events(ruleset.Fought)), 1)
}

func TestR27AChargerWithNoRoomStands(t *testing.T) {
	// e moves first, and ends across the front of r.
	g := start(t, `
		....rr...
		ee.....QQ
		ee.....QQ
		....PP...`).charge("e", "Q", "r", "P")
	equal(t, "it is told", g.told("r: has no room to charge, and stands (R27)"), true)
	equal(t, "moves", len(g.Events(ruleset.Moved)), 1)
}

func TestR27AChargeIsCalledOff(t *testing.T) {
	// In the second turn a declares first, and the reply breaks it before P can reach it.
	g := start(t, `
		..aaaaaaaa..bb..cc
		..................
		SSSSSSPPPP........`, wounded("a", 6), turns(2)).until("moving").until("declare charges")
	g.Choose("charge", "a", "S").Choose("charge", "P", "a")
	g.until("reply to charges").Choose("shoot").Throw("X blank blank")
	equal(t, "it is told", g.told("P: calls off its charge (R27)"), true)
	equal(t, "it has moved", g.north("P"), 0)
}

// combat returns the dice of the attacker and of the defender in the next fight.
func (g game) combat() string {
	g.t.Helper()
	attacker := g.pool()
	g.pass()
	return attacker + " v " + g.pool()
}

func TestR20Claims(t *testing.T) {
	const front = `
		aa
		..
		PP`
	rear := strings.ReplaceAll(front, "a", "n")
	elite, horse := quality("P", unit.Elite), retyped("P", renatio.Horse)
	for _, c := range []arcCase{
		{name: "charging", diagram: front, want: "green v white"},
		{name: "charging better troops", diagram: front, options: []option{quality("a", unit.Elite)}, want: "green v green"},
		{name: "charging worse", diagram: front, options: []option{quality("a", unit.Poor)}, want: "yellow v white"},
		{name: "two grades are one claim", diagram: front, options: []option{elite, quality("a", unit.Poor)}, want: "yellow v white"},
		{name: "horse against pike", diagram: front, options: []option{horse}, want: "green v green"},
		{name: "against better pike", diagram: front, options: []option{horse, quality("a", unit.Elite)}, want: "white v green"},
		{name: "against shot", diagram: front, options: []option{horse, retyped("a", renatio.Shot)}, want: "green v white"},
		{name: "into the rear of pike", diagram: rear, options: []option{horse}, want: "yellow v black"},
		{name: "four ahead", diagram: rear, options: []option{elite}, want: "red v black"},
		{name: "into the flank", want: "yellow v black", diagram: `
			.e
			.e
			..
			PP`},
		{name: "the level colour is a setting", diagram: front, want: "yellow v green",
			options: []option{house(ruleset.Set(func(m *renatio.MeleeSettings) { m.Level = renatio.Yellow }))}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := start(t, c.diagram, c.options...)
			g.Choose("charge", "P")
			equal(t, "dice", g.until("charge combat").combat(), c.want)
		})
	}
}

func TestR20FilesAndOverlaps(t *testing.T) {
	for _, c := range []arcCase{
		{name: "level", want: "green green green v green green green", diagram: `
			aaaaaa
			PPPPPP`},
		{name: "one overlap each", want: "green green white v green green white", diagram: `
			..aaaaaa
			PPPPPP..`},
		{name: "one at each end, however wide", want: "green white white v green", diagram: `
			....aa....
			PPPPPPPPPP`},
		{name: "none from a file with its own fight", want: "green green v green green", diagram: `
			aaaabb
			PPPPPP`},
	} {
		t.Run(c.name, func(t *testing.T) { equal(t, "dice", start(t, c.diagram).until("fighting").combat(), c.want) })
	}
}

func TestR20TwoRoundsInATurn(t *testing.T) {
	g := start(t, facing("a", 2, "P")).charge("P", "a")
	g.Throw("skull X S").Throw("X S S")
	equal(t, "wounds from the charge", []int{g.Unit("P").Hits, g.Unit("a").Hits}, []int{1, 3})
	equal(t, "an S moves nobody", []unit.Length{g.north("P"), g.north("a")}, []unit.Length{bw, 0})
	equal(t, "the fighting phase has no claim for charging", g.until("fighting").combat(), "green green green v green green green")
}
