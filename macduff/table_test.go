package macduff_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable/sandtable/internal/tabletest"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

const (
	in = unit.Inch
	// redFront is where the front edge of every red unit starts. Red faces north.
	redFront = 40 * in

	letThemGoFirst = "let the defender go first"
	retreat        = "retreat in disorder"
	counterCharge  = "test and charge"
	reform         = "test and change formation or facing"
	inGoodOrder    = "fall back a pace in good order"
	outOfRange     = "fall back out of range in disorder"
)

var (
	foot        = macduff.Battalion{Figures: 16} // 8 files, so 4" by 1"
	militia     = macduff.Battalion{Figures: 16, Quality: macduff.Militia}
	elite       = macduff.Battalion{Figures: 16, Quality: macduff.Elite}
	wide        = macduff.Battalion{Figures: 32}
	pioneers    = macduff.Battalion{Type: macduff.Pioneers, Figures: 16}
	skirmishers = macduff.Battalion{Type: macduff.Skirmishers, Figures: 8}
	rifles      = macduff.Battalion{Figures: 16, Rifles: true}
	horse       = macduff.Battalion{Type: macduff.Cavalry, Figures: 8}
	general     = macduff.Battalion{Type: macduff.General}
	footGun     = gun(macduff.FootGun)
)

func gun(size macduff.Gun) macduff.Battalion {
	return macduff.Battalion{Type: macduff.Artillery, Gun: size, Figures: 4}
}

// A piece is a unit to put on the table.
type piece struct {
	ruleset.Deployment
	side unit.Side
}

func halfDepth(b macduff.Battalion) unit.Length {
	traits, _ := b.Traits() // a bad profile fails the game's start
	_, depth := traits.Size(unit.Line)
	return depth / 2
}

// red is a unit of the first side, with its centre x inches from the west edge.
func red(name string, b macduff.Battalion, x int) piece {
	at := unit.Point{X: unit.Length(x) * in, Y: redFront - halfDepth(b)}
	return piece{ruleset.Deployment{Name: name, Profile: b, At: at}, unit.First}
}

// blue is a unit of the second side, facing south across a gap from red's front.
func blue(name string, b macduff.Battalion, x int, gap unit.Length) piece {
	at := unit.Point{X: unit.Length(x) * in, Y: redFront + gap + halfDepth(b)}
	return piece{ruleset.Deployment{Name: name, Profile: b, At: at, Facing: unit.South}, unit.Second}
}

// farBlue is an enemy too far off to matter.
var farBlue = blue("Blue", foot, 50, 55*in)

func (p piece) of(brigade string) piece       { p.Group = brigade; return p }
func (p piece) formed(f unit.Formation) piece { p.Formation = f; return p }
func (p piece) facing(a unit.Angle) piece     { p.Facing = a; return p }
func (p piece) hit(n int) piece               { p.Hits = n; return p }

func (p piece) shifted(east, north unit.Length) piece {
	p.At = p.At.Add(unit.Point{X: east, Y: north})
	return p
}

// strip is terrain right across the table, between two distances north of red's front.
func strip(kind table.Terrain, from, to unit.Length) table.Feature {
	return table.Feature{Kind: kind, At: unit.Point{X: 50 * in, Y: redFront + (from+to)/2}, Width: 100 * in, Depth: to - from}
}

func field(terrain []table.Feature, pieces ...piece) ruleset.Scenario {
	sc := ruleset.Scenario{
		Name: "test", Turns: 9, Table: table.Layout{Width: 100 * in, Depth: 100 * in, Terrain: terrain},
		Armies: [2]ruleset.Army{{Name: "Reds"}, {Name: "Blues"}},
	}
	for _, p := range pieces {
		army := &sc.Armies[p.side-unit.First]
		army.Units = append(army.Units, p.Deployment)
	}
	return sc
}

// A game is played by hand. Its methods fail the test with the story so far.
type game struct {
	*tabletest.Game
	t *testing.T
}

// start begins a game on an open table, with red to give the first order.
func start(t *testing.T, pieces ...piece) game {
	t.Helper()
	return startUnder(t, macduff.Rules(), field(nil, pieces...))
}

func startOn(t *testing.T, terrain table.Feature, pieces ...piece) game {
	t.Helper()
	return startUnder(t, macduff.Rules(), field([]table.Feature{terrain}, pieces...))
}

func startUnder(t *testing.T, rules ruleset.Ruleset, sc ruleset.Scenario) game {
	t.Helper()
	return game{tabletest.Start(t, rules, sc, ""), t}.redFirst()
}

func withHouse(t *testing.T, house ...ruleset.HouseRule) ruleset.Ruleset {
	t.Helper()
	rules, err := macduff.Rules().With(house...)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// play answers questions in turn: a step that starts with a digit is a throw,
// "@name" activates that unit, and anything else names an option.
func (g game) play(steps ...string) game {
	g.t.Helper()
	for _, step := range steps {
		switch {
		case step[0] >= '0' && step[0] <= '9':
			g.Throw(step)
		case step[0] == '@':
			g.Choose("activate", step[1:])
		default:
			g.Choose(step)
		}
	}
	return g
}

func (g game) redFirst() game { g.t.Helper(); return g.play("6", "1") }

// attack orders an attack, passes the test, and opens it from where the unit stands.
func (g game) attack() game { g.t.Helper(); return g.play("attack", "6", "stay") }

// ahead returns the pose that is a distance in front of the unit that is asked.
func (g game) ahead(distance unit.Length) unit.Pose {
	q := g.Open()
	p := g.View(q.Side).Unit(q.Unit).Pose
	p.At = p.At.Toward(p.Facing, distance)
	return p
}

func (g game) advance(distance unit.Length) game {
	g.t.Helper()
	g.MoveTo(g.ahead(distance))
	return g
}

// try returns what the game would say to a move, without making it.
func (g game) try(to unit.Pose, f unit.Formation) error {
	return g.Clone().Answer(g.Open().MoveTo(to, f))
}

// wantMove checks that the unit may go exactly so far ahead, and no farther.
func (g game) wantMove(limit unit.Length, f unit.Formation) {
	g.t.Helper()
	if err := g.try(g.ahead(limit), f); err != nil {
		g.Failf("a move of %v: %v", limit, err)
	}
	wantError(g.t, g.try(g.ahead(limit+in/10), f), ruleset.ErrIllegal)
}

// wantAsked checks the unit and the kind of the open question and, if any are
// given, all its options.
func (g game) wantAsked(name string, kind ruleset.Kind, options ...string) game {
	g.t.Helper()
	q := g.Open()
	var names []string
	for _, o := range q.Options {
		names = append(names, o.Choice.Name)
	}
	if q.Kind != kind || g.View(q.Side).Unit(q.Unit).Name != name || options != nil && !slices.Equal(names, options) {
		g.Failf("want a question of kind %q for %q, with the options %q", kind, name, options)
	}
	return g
}

func (g game) wantOffered(name string, want bool) game {
	g.t.Helper()
	if _, got := g.Find(name); got != want {
		g.Failf("%q is offered: %v, want %v", name, got, want)
	}
	return g
}

func (g game) wantStatus(name string, want unit.Status) game {
	g.t.Helper()
	if got := g.Unit(name).Status; got != want {
		g.Failf("%s is %v, want %v", name, got, want)
	}
	return g
}

func (g game) wantHits(name string, want int) game {
	g.t.Helper()
	if got := g.Unit(name).Hits; got != want {
		g.Failf("%s has %d hits, want %d", name, got, want)
	}
	return g
}

// wantAt checks how far north of its starting place a piece is, to within
// rounding, and its facing.
func (g game) wantAt(p piece, north unit.Length, facing unit.Angle) game {
	g.t.Helper()
	got, want := g.Unit(p.Name).Pose, unit.Pose{At: p.shifted(0, north).At, Facing: facing}
	if got.At.Distance(want.At) > unit.Millimetre || got.Facing != facing {
		g.Failf("%s is at %v, want %v", p.Name, got, want)
	}
	return g
}

func (g game) wantStory(text string) game {
	g.t.Helper()
	if !strings.Contains(g.Story(), text) {
		g.Failf("the story lacks %q", text)
	}
	return g
}

// modifiers returns those of the last throw, by name.
func (g game) modifiers() map[string]int {
	rolls, found := g.Events(ruleset.Rolled), map[string]int{}
	for _, m := range rolls[len(rolls)-1].Throw.Modifiers {
		found[m.Name] = m.Value
	}
	return found
}

func (g game) between(a, b string) unit.Length {
	first, second := g.Unit(a), g.Unit(b)
	return g.View(unit.Neither).Table().Range(first.Footprint(), second.Footprint())
}

// misses is a volley of n dice that all miss.
func misses(n int) string { return strings.Repeat("1 ", n) }

// melee is the dice of so many pairs, of which the attacker wins some and the
// defender others whatever the modifiers. The rest show the given pair.
func melee(pairs, won, lost int, rest string) string {
	return strings.Repeat("6 1 ", won) + strings.Repeat("1 6 ", lost) + strings.Repeat(rest+" ", pairs-won-lost)
}

// tie is a pair that is level once the attacker has +1 for charging.
const tie = "3 4"

func wantEqual[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
