package hcg_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/internal/tabletest"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// In these tests the French are the first side and face north, and the Austrians
// face south. Within a column of hexes, range is the difference of the rows.
const (
	france  = unit.First
	austria = unit.Second
)

var (
	foot    = hcg.Regiment{}
	rifles  = hcg.Regiment{Weapon: unit.Rifle}
	horse   = hcg.Regiment{Type: hcg.LightCavalry}
	guns    = hcg.Regiment{Type: hcg.FootGuns}
	officer = hcg.Regiment{Type: hcg.Officer}
)

// A piece is a unit to deploy.
type piece struct {
	side unit.Side
	ruleset.Deployment
}

func centre(column, row int) unit.Point { return table.Hex{Column: column, Row: row}.Centre() }

func french(name string, r hcg.Regiment, column, row int) piece {
	return piece{france, ruleset.Deployment{Name: name, Group: "the van", Profile: r, At: centre(column, row), Facing: unit.North}}
}

func austrian(name string, r hcg.Regiment, column, row int) piece {
	return piece{austria, ruleset.Deployment{Name: name, Group: "the van", Profile: r, At: centre(column, row), Facing: unit.South}}
}

func (p piece) hits(n int) piece          { p.Hits = n; return p }
func (p piece) facing(a unit.Angle) piece { p.Facing = a; return p }
func (p piece) in(group string) piece     { p.Group = group; return p }

func field(pieces ...piece) ruleset.Scenario {
	sc := ruleset.Scenario{Turns: 5, Table: table.Layout{Columns: 30, Rows: 40}, Armies: [2]ruleset.Army{{Name: "France"}, {Name: "Austria"}}}
	for _, p := range pieces {
		army := &sc.Armies[p.side-1]
		army.Units = append(army.Units, p.Deployment)
	}
	return sc
}

// reserved adds two unarmed units a side, far from the rest, so that one loss
// does not end the battle.
func reserved(pieces ...piece) ruleset.Scenario {
	return field(append(pieces, french("Hussars", horse, 28, 0), french("Lancers", horse, 29, 0),
		austrian("Uhlans", horse, 28, 39), austrian("Dragoons", horse, 29, 39))...)
}

func with(sc ruleset.Scenario, kind table.Terrain, column int, rows ...int) ruleset.Scenario {
	f := table.Feature{Kind: kind}
	for _, row := range rows {
		f.Hexes = append(f.Hexes, table.Hex{Column: column, Row: row})
	}
	sc.Table.Terrain = append(slices.Clone(sc.Table.Terrain), f)
	return sc
}

func rifledEra(sc ruleset.Scenario) ruleset.Scenario {
	sc.Era = ruleset.Rifled
	return sc
}

func rulesWith(t *testing.T, house ...ruleset.HouseRule) ruleset.Ruleset {
	t.Helper()
	rules, err := hcg.Rules().With(house...)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func setting[T any](t *testing.T, change func(*T)) ruleset.Ruleset {
	t.Helper()
	return rulesWith(t, ruleset.NewHouseRule("test", ruleset.Set(change)))
}

// A game is played by hand, with every die given where it falls.
type game struct {
	*tabletest.Game
	t *testing.T
}

func start(t *testing.T, sc ruleset.Scenario) game {
	t.Helper()
	return startUnder(t, hcg.Rules(), sc)
}

func startUnder(t *testing.T, rules ruleset.Ruleset, sc ruleset.Scenario) game {
	t.Helper()
	return game{tabletest.Start(t, rules, sc, ""), t}
}

func (g game) name(id unit.ID) string { return g.View(unit.Neither).Unit(id).Name }

// mark places the turn's markers: MOVE on the named units and HOLD on the rest.
func (g game) mark(movers ...string) game {
	g.t.Helper()
	g.asks("markers")
	for q := g.Open(); q != nil && q.Kind == ruleset.KindOrder; q = g.Question() {
		if slices.Contains(movers, g.name(q.Unit)) {
			g.Choose("MOVE")
		} else {
			g.Choose("HOLD")
		}
	}
	return g
}

// wins throws the initiative for a side.
func (g game) wins(side unit.Side) game {
	g.t.Helper()
	g.asks("initiative")
	if side == france {
		g.Throw("6").Throw("1")
	} else {
		g.Throw("1").Throw("6")
	}
	return g
}

// asks checks the phase of the open question and, if one is given, its side.
func (g game) asks(phase string, side ...unit.Side) game {
	g.t.Helper()
	if q, got := g.Open(), g.View(unit.Neither).Phase(); got != phase || len(side) > 0 && q.Side != side[0] {
		g.Failf("side %v is asked in %q, want %v in %q", q.Side, got, side, phase)
	}
	return g
}

// decline passes on the open question, and describes it.
func (g game) decline() string {
	g.t.Helper()
	q, v := g.Open(), g.View(unit.Neither)
	i := slices.IndexFunc(q.Options, func(o ruleset.Option) bool { return o.Choice.Intent == ruleset.Pass })
	if i < 0 && q.Kind != ruleset.KindActivate {
		g.Failf("there is no way to pass")
	}
	if err := g.Answer(q.Choose(max(i, 0))); err != nil {
		g.Failf("%v", err)
	}
	return fmt.Sprintf("%s: %s %s", v.Phase(), v.ArmyName(q.Side), q.Rule)
}

// until passes on every question before the first in a phase, and describes them.
func (g game) until(phase string) (asked []string) {
	g.t.Helper()
	for g.Open(); g.View(unit.Neither).Phase() != phase; g.Open() {
		asked = append(asked, g.decline())
	}
	return asked
}

// goTo moves the unit that is being asked, keeping its facing.
func (g game) goTo(column, row int) game {
	g.t.Helper()
	g.MoveTo(unit.Pose{At: centre(column, row), Facing: g.View(unit.Neither).Unit(g.Open().Unit).Pose.Facing})
	return g
}

// try is goTo on a copy of the game, and returns the error.
func (g game) try(column, row int) error {
	q := g.Open()
	to := unit.Pose{At: centre(column, row), Facing: g.View(unit.Neither).Unit(q.Unit).Pose.Facing}
	return g.Clone().Answer(q.MoveTo(to, unit.Line))
}

// shots lists the shots on offer, as "firer>target".
func (g game) shots() (shots []string) {
	g.t.Helper()
	for _, o := range g.Open().Options {
		if o.Choice.Intent == ruleset.Shoot {
			shots = append(shots, g.name(o.Choice.Unit)+">"+g.name(o.Choice.Target))
		}
	}
	return shots
}

func (g game) offers(shots ...string) game {
	g.t.Helper()
	if diff := cmp.Diff(shots, g.shots()); diff != "" {
		g.Failf("shots on offer (-want +got):\n%s", diff)
	}
	return g
}

// told lists the onlookers' events of a kind, as "unit text", or "unit>other".
func (g game) told(kind ruleset.EventKind) (told []string) {
	for _, e := range g.Events(kind) {
		if e.Other != 0 {
			told = append(told, g.name(e.Unit)+">"+g.name(e.Other))
		} else {
			told = append(told, g.name(e.Unit)+" "+e.Text)
		}
	}
	return told
}

func (g game) notes(rule string) (notes []string) {
	for _, e := range g.Events(ruleset.Noted) {
		if e.Rule == rule {
			notes = append(notes, e.Text)
		}
	}
	return notes
}

// is checks a unit's status, hits and hex.
func (g game) is(name string, status unit.Status, hits, column, row int) game {
	g.t.Helper()
	u := g.Unit(name)
	if at := table.HexAt(u.Pose.At); u.Status != status || u.Hits != hits || at != (table.Hex{Column: column, Row: row}) {
		g.Failf("%s is %v with %d hits in %v, want %v with %d in hex %d,%d", name, u.Status, u.Hits, at, status, hits, column, row)
	}
	return g
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
