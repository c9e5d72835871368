package renatio_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable/sandtable/internal/tabletest"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

const (
	in   = unit.Inch
	bw   = unit.BaseWidth
	hair = unit.Millimetre
)

// Tests draw their tables. A character is a square inch, so a base is two
// characters side by side and a base width of range is two rows. A unit is named
// by its letter, and each army is in alphabetical order.
//
// Capitals are the first side, and the rest the second.
var (
	troops = map[rune]struct {
		kind   renatio.Type
		facing unit.Angle
	}{
		'S': {renatio.Shot, unit.North}, 'T': {renatio.Shot, unit.North},
		'P': {renatio.Pike, unit.North}, 'Q': {renatio.Pike, unit.North},
		'H': {renatio.Horse, unit.North}, 'G': {renatio.Guns, unit.North}, 'K': {renatio.Skirmishers, unit.North},
		'a': {renatio.Pike, unit.South}, 'b': {renatio.Pike, unit.South}, 'c': {renatio.Pike, unit.South},
		'e': {renatio.Pike, unit.East}, 'n': {renatio.Pike, unit.North},
		'm': {renatio.Shot, unit.South}, 'r': {renatio.Horse, unit.South},
	}
	terrain = map[rune]table.Terrain{'#': table.Woods, '~': table.Water, '%': table.Marsh, '=': table.Earthwork, '-': table.Fence}
)

// A setup is a drawn table and its rules. Each side also has a general with two
// cards, "Blue general" and "Red general", well out of the way.
type setup struct {
	scenario ruleset.Scenario
	changes  []ruleset.Change
	cards    string
}

type option func(*setup)

func draw(diagram string, options ...option) setup {
	type box struct{ left, right, low, high int }
	boxes := map[rune]box{}
	rows := strings.Fields(diagram)
	for row, text := range rows {
		for column, letter := range text {
			x, y := 20+column, 20+len(rows)-1-row
			b, seen := boxes[letter]
			if !seen {
				b = box{x, x, y, y}
			}
			boxes[letter] = box{min(b.left, x), max(b.right, x+1), min(b.low, y), max(b.high, y+1)}
		}
	}
	delete(boxes, '.')
	s := setup{scenario: ruleset.Scenario{
		Turns: 1, Table: table.Layout{Width: 80 * in, Depth: 80 * in},
		Armies: [2]ruleset.Army{{Name: "Blue"}, {Name: "Red"}},
	}}
	for _, letter := range slices.Sorted(maps.Keys(boxes)) {
		b := boxes[letter]
		at := unit.Point{X: unit.Length(b.left+b.right) * in / 2, Y: unit.Length(b.low+b.high) * in / 2}
		width, depth := b.right-b.left, b.high-b.low
		if kind, ok := terrain[letter]; ok {
			s.scenario.Table.Terrain = append(s.scenario.Table.Terrain,
				table.Feature{Kind: kind, At: at, Width: unit.Length(width) * in, Depth: unit.Length(depth) * in})
			continue
		}
		if troops[letter].facing == unit.East {
			width, depth = depth, width
		}
		army := &s.scenario.Armies[0]
		if unicode.IsLower(letter) {
			army = &s.scenario.Armies[1]
		}
		army.Units = append(army.Units, ruleset.Deployment{
			Name: string(letter), At: at, Facing: troops[letter].facing,
			Profile: renatio.TUG{Type: troops[letter].kind, Files: width / 2, Bases: width / 2 * depth, BaseDepth: in},
		})
	}
	for i := range s.scenario.Armies {
		army := &s.scenario.Armies[i]
		army.Units = append(army.Units, general(army.Name+" general", "", 2))
	}
	for _, o := range options {
		o(&s)
	}
	return s
}

func general(name, command string, cards int) ruleset.Deployment {
	return ruleset.Deployment{Name: name, Group: command, At: unit.Inches(60, 20), Profile: renatio.TUG{Type: renatio.General, Cards: cards}}
}

// edit changes a unit that has been drawn.
func edit(name string, change func(*ruleset.Deployment, *renatio.TUG)) option {
	return func(s *setup) {
		for _, army := range s.scenario.Armies {
			for i := range army.Units {
				if d := &army.Units[i]; d.Name == name {
					g := d.Profile.(renatio.TUG)
					change(d, &g)
					d.Profile = g
					return
				}
			}
		}
		panic("no unit is drawn as " + name)
	}
}

func nudge(name string, east, north unit.Length) option {
	return edit(name, func(d *ruleset.Deployment, _ *renatio.TUG) { d.At = d.At.Add(unit.Point{X: east, Y: north}) })
}

func wounded(name string, wounds int) option {
	return edit(name, func(d *ruleset.Deployment, _ *renatio.TUG) { d.Hits = wounds })
}

func quality(name string, q unit.Quality) option {
	return edit(name, func(_ *ruleset.Deployment, g *renatio.TUG) { g.Quality = q })
}

func retyped(name string, kind renatio.Type) option {
	return edit(name, func(_ *ruleset.Deployment, g *renatio.TUG) { g.Type = kind })
}

func profile(name string, p unit.Profile) option {
	return func(s *setup) {
		var found *ruleset.Deployment
		edit(name, func(d *ruleset.Deployment, _ *renatio.TUG) { found = d })(s)
		found.Profile = p
	}
}

func join(side unit.Side, units ...ruleset.Deployment) option {
	return func(s *setup) { s.scenario.Armies[side-1].Units = append(s.scenario.Armies[side-1].Units, units...) }
}

func turns(n int) option { return func(s *setup) { s.scenario.Turns = n } }

// cards gives the first cards to be drawn. The rest are green.
func cards(colours string) option { return func(s *setup) { s.cards = colours } }

func house(changes ...ruleset.Change) option {
	return func(s *setup) { s.changes = append(s.changes, changes...) }
}

func (s setup) rules() (ruleset.Ruleset, error) {
	if s.changes == nil {
		return renatio.Rules(), nil
	}
	return renatio.Rules().With(ruleset.NewHouseRule("test", s.changes...))
}

type game struct {
	*tabletest.Game
	t *testing.T
}

func start(t *testing.T, diagram string, options ...option) game {
	t.Helper()
	s := draw(diagram, options...)
	rules, err := s.rules()
	if err != nil {
		t.Fatal(err)
	}
	return game{tabletest.Start(t, rules, s.scenario, s.cards+strings.Repeat(" green", 40)), t}
}

// asking reports whether the open question is in a phase.
func (g game) asking(phase string) bool {
	return g.Question() != nil && g.View(unit.Neither).Phase() == phase
}

// pass declines the open question, or throws the worst that its dice can show.
func (g game) pass() {
	g.t.Helper()
	q := g.Open()
	if q.Kind == ruleset.KindRoll {
		var faces []string
		for _, d := range q.Dice {
			faces = append(faces, string(d.Faces[len(d.Faces)-1]))
		}
		g.Throw(strings.Join(faces, " "))
		return
	}
	i := slices.IndexFunc(q.Options, func(o ruleset.Option) bool { return o.Choice.Intent == ruleset.Pass })
	if err := g.Answer(q.Choose(i)); err != nil {
		g.Failf("%v", err)
	}
}

// until passes until a question is asked in a phase, or the game ends.
func (g game) until(phase string) game {
	g.t.Helper()
	for g.Question() != nil && !g.asking(phase) {
		g.pass()
	}
	return g
}

// charge declares charges, given as pairs of charger and target, and no others.
func (g game) charge(pairs ...string) game {
	g.t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		for g.Open().Side != g.Unit(pair[0]).Side {
			g.pass()
		}
		g.Choose("charge", pair...)
	}
	for g.asking("declare charges") {
		g.pass()
	}
	return g
}

// volley has every unit shoot in the shooting phase, and stops at the first roll.
func (g game) volley() game {
	g.t.Helper()
	for g.until("aim"); g.asking("aim"); {
		g.Choose("shoot")
	}
	return g
}

// pool returns the colours of the dice that are to be thrown now.
func (g game) pool() string {
	g.t.Helper()
	var colours []string
	for _, d := range g.Open().Dice {
		colours = append(colours, d.Name)
	}
	return strings.Join(colours, " ")
}

// arcs returns what each file may shoot at, from the left, as in "a ab -". It is
// empty unless the game is asking about that in the phase.
func (g game) arcs(phase string) string {
	if !g.asking(phase) {
		return ""
	}
	view, q := g.View(unit.Neither), g.Question()
	firer := view.Unit(q.Unit)
	files := make([]string, firer.Front())
	for file := range files {
		var targets []string
		for _, o := range q.Options {
			for _, shot := range o.Shots {
				if shot.Files.First == file {
					targets = append(targets, view.Unit(shot.Target).Name)
				}
			}
		}
		slices.Sort(targets)
		if files[file] = strings.Join(slices.Compact(targets), ""); files[file] == "" {
			files[file] = "-"
		}
	}
	return strings.Join(files, " ")
}

// north returns how far north of where it was deployed a unit stands.
func (g game) north(name string) unit.Length {
	g.t.Helper()
	u := g.Unit(name)
	return u.Pose.At.Y - g.View(unit.Neither).After(0).Unit(u.ID).Pose.At.Y
}

func (g game) offers(name string, units ...string) bool {
	g.t.Helper()
	if g.Question() == nil {
		return false
	}
	_, ok := g.Find(name, units...)
	return ok
}

func (g game) told(text string) bool { return strings.Contains(g.Story(), text) }

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
