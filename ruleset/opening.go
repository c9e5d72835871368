package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/sandtable/sandtable/internal/move"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// An opening is a scenario with its profiles read. Saves hold it, so that they
// need no game's words and outlast any change to them.
type opening struct {
	Name     string        `json:"name"`
	Turns    int           `json:"turns"`
	Era      Era           `json:"era"`
	Table    table.Layout  `json:"table"`
	Armies   [2]string     `json:"armies"`
	Units    []unit.Unit   `json:"units"`
	Counters unit.Counters `json:"counters,omitzero"`

	Briefing   string      `json:"briefing,omitempty"`
	Objectives []Objective `json:"objectives,omitempty"`
	Zones      [2]Zone     `json:"zones,omitzero"`
	Reserves   []reserve   `json:"reserves,omitempty"` // in order of unit
}

// A field is all of a battle that never changes.
type field struct {
	opening
	bare      unit.Table     // before any terrain has changed
	groups    [3][][]unit.ID // by side
	firstArmy int            // how many units it has; they come before the second's
	groupOf   []int          // by unit, its place in groups
	// radius is, by unit, the most that any part of it can lie from its centre.
	// It lets a search pass over distant units cheaply.
	radius   []unit.Length
	touching unit.Length // a range that takes in every unit in contact
	// These count each side's units, for a victory that goes by losses.
	troops, battleUnits [3]int

	aims       []aim            // by objective
	cover      []unit.Footprint // as the battle began
	deploys    bool             // some units are placed before turn 1
	landscapes landscapes       // a cache, and so no change
	profiles   []unit.Profile   // by unit; nil in a game that was loaded
}

// battle checks the opening, and returns the battle that it begins on the table
// that its layout makes.
func (o opening) battle(bare unit.Table) (*Battle, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	o = o.undirected()
	f := &field{opening: o, bare: bare, groupOf: make([]int, 0, len(o.Units)), radius: make([]unit.Length, 0, len(o.Units))}
	type groupKey struct {
		side unit.Side
		name string
	}
	places := map[groupKey]int{}
	for i := range o.Units {
		u := &o.Units[i]
		if u.Side == unit.First {
			f.firstArmy++
		}
		f.troops[u.Side] += countIf(u.Arm != unit.Leader)
		f.battleUnits[u.Side] += countIf(battleUnit(u))
		f.deploys = f.deploys || u.Away == unit.Undeployed
		key := groupKey{u.Side, u.Group}
		place, known := places[key]
		if !known || u.Group == "" {
			place = len(f.groups[u.Side])
			places[key], f.groups[u.Side] = place, append(f.groups[u.Side], nil)
		}
		f.groups[u.Side][place] = append(f.groups[u.Side][place], u.ID)
		f.groupOf, f.radius = append(f.groupOf, place), append(f.radius, radiusOf(u, o.Table))
	}
	for i, objective := range o.Objectives {
		a, err := f.takeAim(objective)
		if err != nil {
			return nil, fmt.Errorf("objective %d: %w", i+1, err)
		}
		f.aims, f.Objectives[i].Hold = append(f.aims, a), f.spelling(objective.Hold)
	}
	if f.cover, f.touching = f.coverOf(o.Table.Terrain), unit.Millimetre; o.Table.Hexed() {
		f.touching = unit.Inch
	}
	b := f.newBattle()
	return b, cmp.Or(f.checkZones(), b.checkUnits())
}

func (f *field) newBattle() *Battle {
	return (&Battle{field: f, Counters: f.Counters, units: f.Units, terrain: f.Table.Terrain, cover: f.cover, table: f.bare, turn: 1, lastTurn: f.Turns}).Clone()
}

func radiusOf(u *unit.Unit, layout table.Layout) (radius unit.Length) {
	if layout.Hexed() {
		return 0
	}
	for _, f := range []unit.Formation{unit.Line, unit.Column, unit.Square} {
		width, depth := u.Size(f)
		radius = max(radius, unit.Point{}.Distance(unit.Point{X: min(width, unit.MaxLength) / 2, Y: min(depth, unit.MaxLength) / 2})+1)
	}
	return radius
}

func (o opening) check() error {
	err := cmp.Or(
		checkName("the scenario's name", cmp.Or(o.Name, "unnamed")),
		CheckRange("turns", o.Turns, 1, MaxTurns),
		CheckRange("units", len(o.Units), 0, MaxUnits), checkCount(len(o.Objectives), "objectives", maxObjectives), checkBriefing(o.Briefing),
		checkName("an army's name", o.Armies[0]), checkName("an army's name", o.Armies[1]),
	)
	for _, f := range o.Table.Terrain {
		err = cmp.Or(err, checkFeatureNames(f))
	}
	switch {
	case err != nil:
		return err
	case o.Era != Smoothbore && o.Era != Rifled:
		return fmt.Errorf("unknown era %.40q: want %s or %s", o.Era, Smoothbore, Rifled)
	case strings.EqualFold(o.Armies[0], o.Armies[1]):
		return fmt.Errorf("both armies are named %q", o.Armies[0])
	}
	names, troops := map[string]bool{}, [3]bool{}
	for i, u := range o.Units {
		_, badTraits := u.Traits.Traits()
		if err := cmp.Or(checkName("its name", u.Name), checkName("its group", cmp.Or(u.Group, "none")), badTraits); err != nil {
			return fmt.Errorf("unit %d (%.40q): %w", i+1, u.Name, err)
		}
		switch key := strings.ToLower(u.Name); {
		case names[key]:
			return fmt.Errorf("unit %q is repeated: every unit needs a name of its own", u.Name)
		case u.ID != unit.ID(i+1) || u.Side.Enemy() == unit.Neither || i > 0 && u.Side < o.Units[i-1].Side:
			return fmt.Errorf("unit %q is out of order, or on no side", u.Name)
		case u.Away == unit.Undeployed && !o.Zones[u.Side-1].given(), u.Away == unit.Placed:
			return fmt.Errorf("unit %q has no place, and its army has no zone to deploy in", u.Name)
		default:
			names[key], troops[u.Side] = true, troops[u.Side] || u.Arm != unit.Leader
		}
	}
	for i, r := range o.Reserves {
		if r.Unit < 1 || int(r.Unit) > len(o.Units) || i > 0 && r.Unit <= o.Reserves[i-1].Unit {
			return fmt.Errorf("a reserve is of %w %d, or out of order", ErrUnknownUnit, r.Unit)
		}
		if err := r.check(o.Turns); err != nil {
			return fmt.Errorf("unit %q: %w", o.Units[r.Unit-1].Name, err)
		}
	}
	for i, name := range o.Armies {
		if !troops[i+1] {
			return fmt.Errorf("army %q has no troops", name)
		}
	}
	return nil
}

var errOffTable = move.ErrOffTable

// inBounds keeps a point from outside away from arithmetic that could overflow.
func inBounds(p unit.Point) bool {
	return -unit.MaxLength <= min(p.X, p.Y) && max(p.X, p.Y) <= unit.MaxLength
}

// maxHits keeps sums of hits far from overflow.
const maxHits = 10_000_000

// checkUnits says why the units cannot stand as they do, if they cannot.
func (b *Battle) checkUnits() error {
	for i := range b.units {
		if err := b.checkUnit(&b.units[i]); err != nil {
			return fmt.Errorf("unit %q: %w", b.units[i].Name, err)
		}
	}
	for u := range b.Units() {
		if other := b.overlapped(u); other != nil {
			return fmt.Errorf("units %q and %q overlap", u.Name, other.Name)
		}
	}
	return nil
}

func (b *Battle) checkUnit(u *unit.Unit) error {
	switch {
	case u.Formation > unit.Square || u.Status > unit.Lost:
		return fmt.Errorf("it is in %v and %v", u.Formation, u.Status)
	case !inBounds(u.Pose.At):
		return errOffTable
	case u.Away == unit.Present && u.Pose != b.table.Snap(u.Pose):
		return fmt.Errorf("no unit can stand at %v", u.Pose)
	}
	err := cmp.Or(CheckRange("hits", u.Hits, 0, maxHits), CheckRange("hits this turn", u.Turn.Hits, 0, maxHits), CheckRange("shots", u.Turn.Shots, 0, maxHits/1000))
	if err == nil && u.InPlay() {
		err = move.Standable(b.table, u.Footprint())
	}
	if f, l := u.Footprint(), b.field.Table; errors.Is(err, errOffTable) && l.Hexed() {
		return fmt.Errorf("%w: it is in %v, and the table has %d columns and %d rows, counted from 0", err, table.HexAt(u.Pose.At), l.Columns, l.Rows)
	} else if errors.Is(err, errOffTable) {
		return fmt.Errorf("%w: it is %v by %v with its centre at %v, and the table is %v by %v", err, f.Width, f.Depth, u.Pose.At, l.Width, l.Depth)
	}
	return err
}
