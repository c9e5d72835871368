package renatio_test

import (
	"testing"

	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// A pushCase is a volley, the faces of each pool, and how far north it drives a.
type pushCase struct {
	name, diagram string
	options       []option
	throws        []string
	want          unit.Length
}

var threeS = []string{"S S S"}

func testPushes(t *testing.T, cases []pushCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			g := start(t, c.diagram, c.options...)
			before := g.Unit("a").Pose
			g.volley()
			for _, faces := range c.throws {
				g.Throw(faces)
			}
			equal(t, "pose", g.Unit("a").Pose, unit.Pose{At: before.At.Add(unit.Point{Y: c.want}), Facing: before.Facing})
		})
	}
}

func TestR13DriveBack(t *testing.T) {
	const twoOnOne = `
		aaaaaaaaaaaa
		aaaaaaaaaaaa
		............
		SSSSSSTTTTTT
		SSSSSSTTTTTT`
	const backed = `
		bbbbbb
		......
		aaaaaa
		aaaaaa
		......
		SSSSSS`
	six := []string{"S S S S S S"}
	testPushes(t, []pushCase{
		{name: "added up over the phase", diagram: twoOnOne, throws: []string{"S blank blank blank blank S"}, want: 2 * bw},
		{name: "up to the move of foot", diagram: twoOnOne, throws: six, want: 3 * bw},
		{name: "of horse", diagram: twoOnOne, options: []option{retyped("a", renatio.Horse)}, throws: six, want: 5 * bw},
		{name: "the distance is a setting", diagram: facing("a", 4, "S"), throws: threeS, want: 3 * in,
			options: []option{house(ruleset.Set(func(f *renatio.FireSettings) { f.DriveBack = in }))}},
		{name: "it stops at a unit", diagram: backed, throws: threeS, want: in},
		{name: "at impassable ground", throws: threeS, want: in, diagram: `
			~~~~~~
			......
			aaaaaa
			......
			SSSSSS`},
		{name: "at the table's edge", diagram: facing("a", 4, "S"), throws: threeS, want: 3 * in,
			options: []option{func(s *setup) { s.scenario.Table.Depth = 31 * in }}},
	})

	// S shoots at a, and T at b, which stands in a's way.
	const echelon = `
		....bbbbbbbb
		....bbbbbbbb
		............
		aaaaaa......
		aaaaaa......
		............
		SSSSSSTTTTTT
		SSSSSSTTTTTT`
	testPushes(t, []pushCase{
		{name: "in the scenario's order", diagram: echelon, throws: []string{"S S S", "S S S"}, want: in},
		{name: "after the broken are removed", diagram: echelon, options: []option{wounded("b", 12)}, throws: []string{"S S S", "X S S"}, want: 3 * bw},
	})
}

func TestR13AChargerIsPushedBeforeItMoves(t *testing.T) {
	for faces, reaches := range map[string]bool{"S blank blank": true, "S S blank": false} {
		g := start(t, facing("a", 4, "S")).charge("a", "S")
		g.Choose("shoot").Throw(faces)
		equal(t, faces+": they fight", g.asking("charge combat"), reaches)
		equal(t, faces+": it falls short", g.told("a: falls short (R13)"), !reaches)
		equal(t, faces+": ground gained", g.north("a"), map[bool]unit.Length{true: -2 * bw, false: -bw}[reaches])
	}
}

func TestR14DriveBackIsLessened(t *testing.T) {
	const deep = `
		aaaaaa
		aaaaaa
		aaaaaa
		......
		SSSSSS`
	const crossfire = `
		TT..aaaaaa
		TT..aaaaaa
		..........
		....SSSSSS`
	intoTheFlank := []option{edit("T", func(d *ruleset.Deployment, _ *renatio.TUG) { d.Facing = unit.East })}
	elite := quality("a", unit.Elite)
	testPushes(t, []pushCase{
		{name: "elite troops ignore one", diagram: facing("a", 4, "S"), options: []option{elite}, throws: threeS, want: 2 * bw},
		{name: "poor troops take no more", diagram: facing("a", 4, "S"), options: []option{quality("a", unit.Poor)}, throws: []string{"S blank blank"}, want: bw},
		{name: "three ranks ignore one", diagram: deep, throws: threeS, want: 2 * bw},
		{name: "while the middle file has three", diagram: deep, options: []option{wounded("a", 8)}, throws: threeS, want: 2 * bw},
		{name: "and no longer", diagram: deep, options: []option{wounded("a", 9)}, throws: threeS, want: 3 * bw},
		{name: "both together", diagram: deep, options: []option{elite}, throws: threeS, want: bw},
		{name: "never past none", diagram: deep, options: []option{elite}, throws: []string{"S blank blank"}},
		{name: "they are settings", diagram: facing("a", 4, "S"), throws: threeS, want: bw, options: []option{elite,
			house(ruleset.Set(func(f *renatio.FireSettings) { f.EliteIgnores, f.DeepIgnores, f.DeepRanks = 0, 2, 2 }))}},
		{name: "R28 a unit in combat may be shot at, and ignores all", throws: threeS, diagram: `
			aaaaaaaa
			aaaaaaaa
			......PP
			SSSSSS..`},
		{name: "so does one behind defences", throws: threeS, diagram: `
			aaaaaa
			======
			......
			SSSSSS`},
		{name: "a hedge is no defences", throws: threeS, want: 3 * bw, diagram: `
			aaaaaa
			------
			......
			SSSSSS`},
		{name: "half on the flank", diagram: crossfire, options: intoTheFlank, throws: []string{"S blank blank", "S"}},
		{name: "less than half on the flank", diagram: crossfire, options: intoTheFlank, throws: []string{"S S blank", "S"}, want: 3 * bw},
	})
}

func TestR15WoundsWithNoTable(t *testing.T) {
	for _, c := range []struct {
		Bases, Taken, Left, Marked int
		Broken                     bool
	}{
		{6, 0, 6, 0, false}, {6, 2, 6, 2, false}, {6, 3, 5, 0, false}, {6, 9, 3, 0, false}, {6, 10, 3, 1, true},
		{3, 4, 2, 1, false}, {3, 5, 2, 2, true}, {6, 20, 0, 0, true}, {6, -1, 6, 0, false},
	} {
		w, got := renatio.Wounds{Bases: c.Bases, Taken: c.Taken}, c
		got.Left, got.Marked, got.Broken = w.BasesLeft(), w.Marked(), w.Broken()
		equal(t, "wounds", got, c)
	}
}

func TestR15BreakingOnTheTable(t *testing.T) {
	shot := func(wounds int, options ...option) unit.Unit {
		g := start(t, facing("a", 4, "S"), append(options, wounded("a", wounds))...).volley()
		g.Throw("X blank blank")
		return g.Unit("a")
	}
	ninth := shot(8)
	equal(t, "the ninth wound", ninth.Status, unit.Steady)
	equal(t, "bases left", ninth.Stands(), 3)
	equal(t, "the tenth", shot(9).Status, unit.Lost)
	third := house(ruleset.Set(func(m *renatio.MoraleSettings) { m.Breaks = ruleset.Share{Num: 1, Den: 3} }))
	equal(t, "the seventh, if a third breaks it", shot(6, third).Status, unit.Lost)
}
