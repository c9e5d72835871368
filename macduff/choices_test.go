package macduff_test

import (
	"strings"
	"testing"

	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// at puts a unit's centre at a point, in tenths of an inch.
func (p piece) at(x, y unit.Length) piece {
	p.At = unit.Point{X: x * in / 10, Y: y * in / 10}
	return p
}

// aimed lists the files that an option's shots give to each target.
func (g game) aimed(o ruleset.Option) map[string]int {
	files := map[string]int{}
	for _, shot := range o.Shots {
		files[g.View(unit.Neither).Unit(shot.Target).Name] += shot.Files.Count
	}
	return files
}

func (g game) option(name string, units ...string) ruleset.Option {
	g.t.Helper()
	o, ok := g.Find(name, units...)
	if !ok {
		g.Failf("there is no option %q %q", name, units)
	}
	return o
}

func TestM13TheAttackerPicksItsTarget(t *testing.T) {
	aside := func() game {
		return start(t, red("Red", wide, 0).at(400, 100), blue("Gun", footGun, 0, 0).at(400, 390), blue("Near", foot, 0, 0).at(461, 140)).attack()
	}
	g := aside().wantAsked("Red", ruleset.KindFire, letThemGoFirst, "fire first", letThemGoFirst)
	wantEqual(t, "files", g.aimed(g.option("fire first", "Near")), map[string]int{"Near": 16})
	g.Choose(letThemGoFirst, "Near")
	g.wantAsked("Near", ruleset.KindReact).play("hold").wantAsked("Red", ruleset.KindAttack, "fire", "charge", "halt")
	aside().play(letThemGoFirst).wantAsked("Gun", ruleset.KindReact)

	t.Run("only one that is close enough, in its arc and in sight", func(t *testing.T) {
		for name, other := range map[string]piece{
			"too far": blue("Other", foot, 54, 8*in+1), "behind": blue("Other", foot, 50, -4*in), "hidden": blue("Other", foot, 50, 6*in),
		} {
			if _, ok := start(t, redLine, blueLine, other).attack().Find(letThemGoFirst, "Other"); ok {
				t.Errorf("it may pick one that is %s", name)
			}
		}
	})
	t.Run("M10 after a failed test too", func(t *testing.T) {
		g := start(t, redLine, blue("Gun", footGun, 50, 20*in), blue("Near", foot, 55, 3*in)).play("attack", "1")
		g.wantAsked("Red", ruleset.KindFire, "do nothing", "fire first", letThemGoFirst)
	})
}

func TestM19SplittingAndMassing(t *testing.T) {
	west, east := blue("West", foot, 48, 3*in), blue("East", foot, 52, 3*in)
	t.Run("a gun never splits", func(t *testing.T) {
		g := start(t, red("Red", footGun, 0).at(400, 100), blue("West", wide, 0, 0).at(360, 150), blue("East", wide, 0, 0).at(440, 150)).attack()
		wantEqual(t, "files", g.aimed(g.option("fire first")), map[string]int{"West": 4})
		wantEqual(t, "files", g.aimed(g.option("fire first", "East")), map[string]int{"East": 4})
		g.play("fire first", misses(1)) // half of 8 figures, 3 to a die
	})
	t.Run("an attacker may mass its fire, or its charge", func(t *testing.T) {
		g := start(t, red("Red", wide, 50), west, east).attack().play(letThemGoFirst, "hold", "hold")
		wantEqual(t, "split", g.aimed(g.option("fire")), map[string]int{"West": 8, "East": 8})
		wantEqual(t, "massed", g.aimed(g.option("fire", "East")), map[string]int{"East": 16})
		wantEqual(t, "charged", g.option("charge", "East").Fights[0].Defender.Unit, g.Unit("East").ID)
	})
	t.Run("so may a defender", func(t *testing.T) {
		g := start(t, red("A", foot, 48).of("b"), red("B", foot, 52).of("b"), blue("Blue", wide, 50, 3*in)).attack().play(letThemGoFirst)
		g.option(counterCharge, "B")
		g.Choose("fire", "B")
		g.play("6 "+misses(10)).wantHits("B", 2).wantHits("A", 0) // 32 figures, 3 to a die
	})
	t.Run("a share too small for a die joins its neighbour", func(t *testing.T) {
		for files, want := range map[unit.Length]map[string]int{1: {"West": 8}, 2: {"West": 6, "East": 2}} {
			by := 2*in - files*in/2 // at half effect a file is one figure, and two earn a die on first fire
			g := start(t, redLine, blue("West", wide, 46, 3*in).shifted(by, 0), blue("East", wide, 54, 3*in).shifted(by, 0)).attack()
			wantEqual(t, "files", g.aimed(g.option("fire first")), want)
		}
	})
	t.Run("a defender's option shows its own files alone", func(t *testing.T) {
		g := start(t, red("Red", wide, 50), west, east).attack().play(letThemGoFirst, "fire")
		wantEqual(t, "files", g.aimed(g.option("fire")), map[string]int{"Red": 8})
		g.play("fire").wantStory(`West and East: fire together at Red (8 files, 3") and (8 files, 3")`)
		wantEqual(t, "prompt", g.Open().Prompt, "11 dice, Blues' volley")
	})
}

func TestM18AVolleyOfNoDiceKeepsTheFirstFire(t *testing.T) {
	for figures, spent := range map[int]bool{2: false, 4: true} {
		g := start(t, red("Red", macduff.Battalion{Figures: figures}, 50), blueLine).attack().play("fire first")
		if spent {
			g.play("1")
		}
		wantEqual(t, "has fired", g.Unit("Red").HasFired, spent)
	}
}

func TestM16OnlyAFightForbidsSquare(t *testing.T) {
	const miss = "1 1 1"
	for name, c := range map[string]struct {
		first piece
		steps []string
		may   bool
	}{
		"a feint":                      {red("First", footGun, 48).shifted(0, -27*in), []string{letThemGoFirst, "hold", "halt"}, true},
		"a distant gun":                {red("First", footGun, 48).shifted(0, -5*in-1), []string{letThemGoFirst, "hold", "fire", miss}, true},
		"a gun within musket range":    {red("First", footGun, 48).shifted(0, -5*in), []string{letThemGoFirst, "hold", "fire", miss}, false},
		"nobody fired":                 {red("First", foot, 48), []string{letThemGoFirst, "hold", "halt"}, true},
		"a melee":                      {red("First", foot, 48), []string{letThemGoFirst, "hold", "charge", melee(8, 0, 0, tie), inGoodOrder}, false},
		"an enemy that has since gone": {red("First", foot, 48), []string{"fire first", miss, "fire", "6 6 " + misses(9)}, true},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t, c.first, red("Horse", horse, 53), blue("Blue", wide, 50, 3*in)).play("@First").attack().play(c.steps...)
			g.attack().wantAsked("Blue", ruleset.KindReact).wantOffered(reform, c.may).wantOffered(counterCharge, c.may)
		})
	}
}

func TestM15TurningDoesNotCancelACharge(t *testing.T) {
	g := start(t, red("Horse", horse, 50), blue("Blue", wide, 0, 0).facing(unit.East).at(500, 0).shifted(0, redLine.At.Y+11*in/2)).attack()
	wantEqual(t, "gap", g.between("Horse", "Blue"), in)
	g.play(reform, "6").MoveTo(g.Unit("Blue").Pose.Turned(90))
	wantEqual(t, "gap", g.between("Horse", "Blue"), 9*in/2)
	g.wantOffered("charge", true)
}

func TestM5AnyUnitOfABrigadeMayActAlone(t *testing.T) {
	g := startUnder(t, macduff.Rules(), macduff.Action1759()).play("no order")
	before := g.Unit("43rd Foot").Pose
	g.Choose("activate alone", "47th Foot")
	g.wantAsked("47th Foot", ruleset.KindOrder, "attack", "prepare", "march", "no order").play("prepare", "6").advance(2 * in)
	wantEqual(t, "the 43rd", g.Unit("43rd Foot").Pose, before)
	g.wantAsked("43rd Foot", ruleset.KindOrder)
}

func TestARetreatOffTheTableSaysSo(t *testing.T) {
	for room, warned := range map[unit.Length]bool{12 * in: false, 12*in - in/10: true} {
		sc := field(nil, redLine, blueLine)
		sc.Table.Depth = blueLine.At.Y + in/2 + room
		label := startUnder(t, macduff.Rules(), sc).attack().play(letThemGoFirst).option(retreat).Label
		wantEqual(t, label, strings.Contains(label, "off the table"), warned)
	}
}

func TestLikeBattalionsPastAHouseBothFire(t *testing.T) {
	like := macduff.Battalion{Figures: 24}
	house := table.Feature{Kind: table.Buildings, At: unit.Point{X: 14 * in, Y: 25 * in / 2}, Width: 2 * in, Depth: in}
	g := startOn(t, house, red("Red", like, 0).at(140, 100), blue("Blue", like, 0, 0).at(160, 170)).attack()
	g.wantOffered("fire first", true).play(letThemGoFirst).wantOffered("fire", true)
}

func TestM28AGeneralRidesOutFromUnderAnEnemyButNotThrough(t *testing.T) {
	g := start(t, red("Far", foot, 10), red("General", general, 50), blue("Blue", wide, 50, -unit.Millimetre/10)).play("@General")
	wantError(t, g.try(g.ahead(6*in), unit.Line), ruleset.ErrIllegal)
	g.advance(-6 * in)
}

// Each "may", "can" and "or" of the article, with the steps that come to it.
func TestEveryChoiceInTheArticleIsOffered(t *testing.T) {
	const attack = "attack|6|stay|"
	pair := []piece{redLine, blueLine}
	for name, c := range map[string]struct {
		pieces        []piece
		steps, offers string
	}{
		"M5 units can act as one, or not":   {[]piece{redLine.of("b"), red("Next", foot, 54).of("b"), blueLine}, "", "attack|activate alone"},
		"M6-M8 any of the orders, or none":  {pair, "", "march|prepare|attack|no order"},
		"M7 it may move, or stay":           {pair, "prepare|6", "move|stay"},
		"M8 it may stop short":              {pair, "attack|6", "move|stay"},
		"M10 a unit in range may shoot":     {pair, "prepare|1", "fire first|do nothing"},
		"M11 a general may intervene":       {[]piece{redLine, red("General", general, 56), blueLine}, "@Red|attack|1", "yes|no"},
		"M13 shoot first, or wait":          {pair, attack, "fire first|" + letThemGoFirst},
		"M14 the five reactions":            {pair, attack + letThemGoFirst, "hold|fire|" + retreat + "|" + counterCharge + "|" + reform},
		"M15 it may shoot, or charge":       {pair, attack + letThemGoFirst + "|hold", "fire|charge|halt"},
		"M15 it may charge after it shoots": {pair, attack + "fire first|1 1 1|hold", "charge|halt"},
		"M24 either way of falling back":    {pair, attack + letThemGoFirst + "|hold|charge|" + melee(8, 0, 0, tie), inGoodOrder + "|" + outOfRange},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t, c.pieces...).play(strings.FieldsFunc(c.steps, func(r rune) bool { return r == '|' })...)
			for option := range strings.SplitSeq(c.offers, "|") {
				g.wantOffered(option, true)
			}
		})
	}
	t.Run("M7 in any direction, with a new facing or formation", func(t *testing.T) {
		g := start(t, redLine, farBlue).play("prepare", "6")
		for way := unit.Angle(0); way < 360; way += 45 {
			if err := g.try(unit.Pose{At: redLine.At.Toward(way, 6*in), Facing: way}, unit.Square); err != nil {
				t.Error(err)
			}
		}
	})
}
