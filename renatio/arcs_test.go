package renatio_test

import (
	"strings"
	"testing"

	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// An arcCase is a table, and what each file of its one shooter may shoot at.
type arcCase struct {
	name, diagram, want string
	options             []option
}

func testArcs(t *testing.T, cases []arcCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			equal(t, "targets", start(t, c.diagram, c.options...).until("aim").arcs("aim"), c.want)
		})
	}
}

func TestR8StraightAhead(t *testing.T) {
	const onTheLine = `
		aaaa......
		..........
		....SSSSSS`
	testArcs(t, []arcCase{
		{name: "each file has its own lane", want: "a - b", diagram: `
			aaaa..bbbb
			..........
			..SSSSSS..`},
		{name: "touching the line is outside", want: "", diagram: onTheLine},
		{name: "a hair over the line is inside", want: "a - -", diagram: onTheLine, options: []option{nudge("a", hair, 0)}},
		{name: "the nearest enemy hides the next", want: "a - -", diagram: `
			bbbb....
			........
			aaaa....
			........
			..SSSSSS`},
		{name: "a friend masks the files behind it", want: "- - a", diagram: `
			aaaaaa
			......
			PPPP..
			......
			SSSSSS`},
		{name: "a friend in part of a lane masks it", want: "", diagram: `
			..aaaa
			......
			.PP...
			......
			..SS..`},
		{name: "a general masks nothing", want: "a a a", diagram: `
			aaaaaa
			......
			......
			SSSSSS`, options: []option{edit("Blue general", func(d *ruleset.Deployment, _ *renatio.TUG) { d.At = unit.Inches(23, 22) })}},
		{name: "woods mask the files behind them", want: "- - a", diagram: `
			aaaaaa
			......
			####..
			......
			SSSSSS`},
		{name: "a marsh masks nothing", want: "a a a", diagram: `
			aaaaaa
			......
			%%%%%%
			......
			SSSSSS`},
		{name: "nothing behind", want: "", diagram: `
			SSSSSS
			......
			aaaaaa`},
	})
}

func TestR9CentreFile(t *testing.T) {
	testArcs(t, []arcCase{
		{name: "its neighbours share its target", want: "a a a", diagram: `
			..aa..
			......
			SSSSSS`},
		{name: "an outside file's target is not shared", want: "a - -", diagram: `
			aa....
			......
			SSSSSS`},
		{name: "a neighbour may keep its own target", want: "ab a a", diagram: `
			bbaa..
			......
			SSSSSS`},
		{name: "a masked neighbour still shares", want: "a a a", diagram: `
			aaaaaa
			......
			PP....
			......
			SSSSSS`},
		{name: "a masked centre has nothing to share", want: "a - a", diagram: `
			aaaaaa
			......
			..PP..
			......
			SSSSSS`},
		{name: "no farther than the neighbours", want: "- a a a -", diagram: `
			....aa....
			..........
			SSSSSSSSSS`},
		{name: "the left middle of four", want: "a a a -", diagram: `
			..aa....
			........
			SSSSSSSS`},
		{name: "the right middle of four", want: "- a a a", diagram: `
			....aa..
			........
			SSSSSSSS`},
		{name: "the outside of four", want: "- - - a", diagram: `
			......aa
			........
			SSSSSSSS`},
		{name: "either of two", want: "a a", diagram: `
			..aa
			....
			SSSS`},
		{name: "R2 a file in contact does not share", want: "- a a", diagram: `
			..aa..
			bb....
			SSSSSS`},
		{name: "R2 files that overlap a combat do not shoot into it", want: "", diagram: `
			..aa..
			SSSSSS`},
		{name: "R16 an empty file does not share", want: "- a a", options: []option{wounded("S", 3)}, diagram: `
			..aa..
			......
			SSSSSS`},
	})
}

func TestR10ReplyToACharge(t *testing.T) {
	const oneBaseWidth = `
		....aaaa
		bb......
		........
		........
		SSSSSS..`
	for _, c := range []arcCase{
		{name: "every file, whatever is ahead of it", want: "a a a a a", diagram: `
			........aaaa
			............
			SSSSSSSSSS..`},
		{name: "except one that is fighting", want: "- a a", diagram: `
			....aaaa
			........
			bb......
			SSSSSS..`},
		{name: "except one with an enemy 1 BW ahead", want: "- a a", diagram: oneBaseWidth},
		{name: "an enemy a hair farther is no matter", want: "a a a", diagram: oneBaseWidth, options: []option{nudge("b", 0, hair)}},
		{name: "the distance is a setting", want: "a a a", diagram: oneBaseWidth,
			options: []option{house(ruleset.Set(func(s *renatio.SequenceSettings) { s.Distraction = in }))}},
		{name: "nor is a close enemy that only touches the line", want: "a a a", diagram: `
			......aaaa
			bb........
			..........
			..SSSSSS..`},
		{name: "nor is the charger itself", want: "a a a", diagram: `
			aaaaaa
			......
			SSSSSS`},
	} {
		t.Run(c.name, func(t *testing.T) {
			equal(t, "targets", start(t, c.diagram, c.options...).charge("a", "S").arcs("reply to charges"), c.want)
		})
	}
	for charger, diagram := range map[string]string{
		"e": `
			......aaaaaa
			ee..........
			ee....SSSSSS
			ee....SSSSSS
			ee..........`,
		"n": `
			aaaaaa
			......
			SSSSSS
			......
			nnnnnn`,
	} {
		t.Run("no file bears to flank or rear: "+charger, func(t *testing.T) {
			g := start(t, diagram).charge(charger, "S")
			equal(t, "phase", g.View(unit.Neither).Phase(), "charge combat")
			equal(t, "volleys", len(g.Events(ruleset.Fired)), 0)
		})
	}
	t.Run("at short range from any distance", func(t *testing.T) {
		g := start(t, facing("r", 10, "S")).charge("r", "S") // past a musket's 8 inches
		g.Choose("shoot")
		equal(t, "dice", g.pool(), "green green green")
	})
}

func TestR11Artillery(t *testing.T) {
	const twoAside = `
		aa........
		..........
		......GGGG`
	testArcs(t, []arcCase{
		{name: "each gun has 2 BW to either side", want: "a b", diagram: `
			aa..........bb
			..............
			.....GGGG.....`},
		{name: "touching that line is outside", want: "", diagram: twoAside},
		{name: "a hair over it is inside", want: "a -", diagram: twoAside, options: []option{nudge("a", hair, 0)}},
		{name: "the width is a setting", want: "a -", diagram: twoAside,
			options: []option{house(ruleset.Set(func(s *renatio.SequenceSettings) { s.GunArc = 3 * bw }))}},
		{name: "muskets have none", want: "", diagram: `
			aa.......
			.........
			...SSSSSS`},
		{name: "R28 a gun may pass over the nearest for another that it sees", want: "ab", diagram: `
			bb....
			......
			....aa
			......
			....GG`},
		{name: "woods are still in the way", want: "", diagram: `
			aa....
			......
			######
			......
			....GG`},
		{name: "and so are friends", want: "", diagram: `
			aa....
			......
			PPPPPP
			......
			....GG`},
	})
}

// facing draws two units of six bases, front to front and some inches apart.
func facing(enemy string, gap int, own string) string {
	rows := func(letter string, n int) string { return strings.Repeat(strings.Repeat(letter, 6)+"\n", n) }
	return rows(enemy, 2) + rows(".", gap) + rows(own, 2)
}

func TestR12Ranges(t *testing.T) {
	for weapon, r := range map[unit.Weapon]struct{ short, long int }{ // in base widths
		unit.Pistol: {1, 2}, unit.Musket: {2, 4}, unit.Rifle: {3, 6}, unit.Repeater: {3, 6}, unit.Cannon: {6, 12},
	} {
		t.Run(weapon.String(), func(t *testing.T) {
			pool := func(baseWidths int, more unit.Length) string {
				g := start(t, facing("a", 2*baseWidths, "S"), nudge("a", 0, more),
					edit("S", func(_ *ruleset.Deployment, g *renatio.TUG) { g.Weapon = weapon })).volley()
				if !g.asking("shoot") {
					return "none"
				}
				return g.pool()
			}
			equal(t, "dice at and past each limit", []string{pool(r.short, 0), pool(r.short, hair), pool(r.long, 0), pool(r.long, hair)},
				[]string{"green green green", "white white white", "white white white", "none"})
		})
	}
	t.Run("they are settings", func(t *testing.T) {
		longer := ruleset.Set(func(f *renatio.FireSettings) { f.Musket = renatio.Range{Short: 5 * bw, Long: 6 * bw} })
		equal(t, "dice", start(t, facing("a", 10, "S"), house(longer)).volley().pool(), "green green green")
	})
}

func TestR28RangeIsByFile(t *testing.T) {
	// The target slants away to the right: about 3.3, 4.1 and 4.8 inches from the three files.
	g := start(t, `
		aaaaaaaaaaaa
		............
		............
		............
		............
		...SSSSSS...
		...SSSSSS...`, nudge("a", 0, in/2), edit("a", func(d *ruleset.Deployment, _ *renatio.TUG) { d.Facing = 160 }))
	equal(t, "dice", g.volley().pool(), "green white white")
}

func TestR28ASharedTargetIsAtTheCentresRange(t *testing.T) {
	g := start(t, `
		...aa.
		......
		......
		......
		......
		SSSSSS
		SSSSSS`) // from the left file it is more than 2 BW
	equal(t, "dice", g.volley().pool(), "green green green")
}
