package ruleset

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/sandtable/sandtable/internal/journal"
	"github.com/sandtable/sandtable/turn"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// A View is what one side, or an onlooker, knows of a battle. It holds no seed
// and no enemy secret, and everything that it returns is a copy. The zero View is
// of an empty table.
type View struct {
	battle  *Battle
	side    unit.Side
	waiting unit.Side
	survey  *survey // the battle's, if it was up to date when the view was lent

	// These are for Imagine.
	whole *Battle // as it is played, where battle may be a copy
	trail *trail  // in a simulation
}

func viewOf(b *Battle, side unit.Side) View {
	if side > unit.Second {
		side = unit.Neither
	}
	if b.deploying() {
		return View{battle: b.knownTo(side), side: side, whole: b}
	}
	return View{battle: b, side: side, whole: b}
}

var noBattle = func() *Battle {
	bare, _ := table.New(table.Layout{Width: unit.Inch, Depth: unit.Inch})
	return &Battle{field: &field{bare: bare}, rules: new(assembled), table: bare}
}()

func (v View) b() *Battle {
	if v.battle == nil {
		return noBattle
	}
	return v.battle
}

// Side returns whose view it is: [unit.Neither] for an onlooker's.
func (v View) Side() unit.Side { return v.side }

// Waiting returns the side that has a question to answer, or [unit.Neither].
func (v View) Waiting() unit.Side { return v.waiting }

// Scenario returns the scenario's name.
func (v View) Scenario() string { return v.b().field.Name }

// Rules returns the names of the rules in force.
func (v View) Rules() Names { return v.b().rules.Names() }

// ArmyName returns the name of a side's army.
func (v View) ArmyName(side unit.Side) string {
	if side.Enemy() == unit.Neither {
		return ""
	}
	return v.b().field.Armies[side-1]
}

// Turn returns the number of the turn, from 1.
func (v View) Turn() int { return v.b().turn }

// LastTurn returns the number of the last turn: the scenario's, unless a rule has moved it.
func (v View) LastTurn() int { return v.b().LastTurn() }

// Era returns the scenario's era.
func (v View) Era() Era { return v.b().Era() }

// Phase returns the name of the phase being played.
func (v View) Phase() string { return v.b().Phase() }

// Briefing returns what the scenario tells the players.
func (v View) Briefing() string { return v.b().field.Briefing }

// Objectives returns how the scenario's objectives stand, in its order.
func (v View) Objectives() []ObjectiveState { return v.b().Objectives() }

// Score returns the points that a side would have if the battle ended now.
func (v View) Score(side unit.Side) int { return v.b().Score(side) }

// Result returns how the battle stands.
func (v View) Result() Result { return v.b().result }

// Layout returns the table's size and terrain as they stand.
func (v View) Layout() table.Layout { return v.b().Layout() }

// Table returns the table, for questions of geometry.
func (v View) Table() unit.Table { return v.b().table }

// Unit returns a unit, in play or not. An unknown ID gives a lost unit whose ID is 0.
func (v View) Unit(id unit.ID) (seen unit.Unit) {
	u := v.b().Unit(id)
	if u == nil {
		seen.Status = unit.Lost
		return seen
	}
	if seen = *u; u.Side != v.side {
		seen.Counters = u.Counters.Public()
	}
	return seen
}

// Units yields every unit, the lost and those away included, in the scenario's order.
func (v View) Units() iter.Seq[unit.Unit] {
	return func(yield func(unit.Unit) bool) {
		for i := range v.b().units {
			if !yield(v.Unit(unit.ID(i + 1))) {
				return
			}
		}
	}
}

// Army yields one side's [View.Units].
func (v View) Army(side unit.Side) iter.Seq[unit.Unit] {
	return func(yield func(unit.Unit) bool) {
		army := v.b().army(side)
		for i := range army {
			if !yield(v.Unit(army[i].ID)) {
				return
			}
		}
	}
}

// Counters returns a side's counters or, for [unit.Neither], the battle's.
func (v View) Counters(of unit.Side) unit.Counters {
	if of.Enemy() == unit.Neither {
		return v.known(v.b().Counters, unit.Neither)
	}
	return v.known(v.b().sides[of], of)
}

func (v View) known(cs unit.Counters, owner unit.Side) unit.Counters {
	return seenBy(v.side, cs, owner)
}

func seenBy(viewer unit.Side, cs unit.Counters, owner unit.Side) unit.Counters {
	if owner == viewer && owner != unit.Neither {
		return cs
	}
	return cs.Public()
}

// redact zeroes the counters that a side cannot see.
func (b *Battle) redact(viewer unit.Side) {
	first, end := b.span(viewer.Enemy())
	for i := first; i < end; i++ {
		b.units[i].Counters = b.units[i].Counters.Public()
	}
	b.redactSides(b, viewer)
}

// redactSides gives b the counters of another battle and of its sides, as a viewer sees them.
func (b *Battle) redactSides(of *Battle, viewer unit.Side) {
	for side := range b.sides {
		b.sides[side] = seenBy(viewer, of.sides[side], unit.Side(side))
	}
	b.Counters = of.Counters.Public()
}

// Battle returns the battle as the viewer knows it, with the enemy's secret counters
// at zero. It answers whatever a rule can ask: who sees whom, where a charge would
// end, or how things would be with a unit elsewhere. It is the caller's own copy,
// for one goroutine, and changing it changes no game.
func (v View) Battle() *Battle {
	known := v.b().Clone()
	known.redact(v.side)
	known.events, known.shift = journal.List[told]{}, nil
	known.step = &Step{Battle: known, scratch: new(scratch)}
	return known
}

// NearestEnemy returns the enemy troops whose centre is closest to a unit's, or 0.
func (v View) NearestEnemy(id unit.ID) unit.ID {
	u := v.b().Unit(id)
	switch {
	case u == nil:
		return 0
	case v.survey != nil && v.survey.fresh:
		return idOf(v.battle.nearestEnemy(u, v.survey.sieves[u.Side.Enemy()]))
	}
	return idOf(v.battle.nearestEnemy(u, nil))
}

// Reach returns how far a unit shoots.
func (v View) Reach(id unit.ID) Reach { return askRule(v.b(), id, (*Battle).Reach) }

// CanShoot reports whether a unit, standing where it is, has some enemy in its
// arc, in reach and in sight. When it may fire is up to the sequence.
func (v View) CanShoot(id unit.ID) bool { return askAside(v.b(), id, (*Battle).CanShoot) }

// CanShoot is [View.CanShoot].
func (b *Battle) CanShoot(u *unit.Unit) bool {
	if bears := b.rules.Sequence.Bears; bears != nil {
		defer b.relax().resume()
		return bears(b, u)
	}
	reach := b.Reach(u).Max
	for enemy := range b.Enemies(u, reach) {
		if reach > 0 && b.Within(u, enemy, reach) && b.Faces(u, enemy) && b.Sees(u, u.AllFiles(), enemy) && !b.forbids(Shoot, u.ID, enemy.ID) {
			return true
		}
	}
	return false
}

// Forbids is [Battle.Forbids], by what the viewer knows. It says why something is
// not on offer, even when no question is asked.
func (v View) Forbids(c Choice) (ban Ban, forbidden bool) {
	if v.b().rules.hooks.bans == nil {
		return Ban{}, false
	}
	ban = askSafely(v.Battle(), c.Unit, func(b *Battle, _ *unit.Unit) Ban {
		ban, _ := b.Forbids(c)
		return ban
	})
	return ban, ban.Reason != ""
}

// Pace returns a unit's ordinary move.
func (v View) Pace(id unit.ID) unit.Pace { return askRule(v.b(), id, (*Battle).Pace) }

// Events returns the events that the viewer knows of, leaving out the first
// from. A host that passes on the news keeps count of how many it has had, and
// starts again after an undo. The cost is that of the events returned.
func (v View) Events(from int) []Event {
	var events []Event
	for t := range v.b().events.Backward() {
		if t.seen[v.side] <= from {
			break
		}
		if t.knownTo(v.side) {
			events = append(events, t.clone())
		}
	}
	slices.Reverse(events)
	return events
}

// After returns the view as it was when an earlier turn ended, or with 0 as the
// armies deployed. It has the table and the units' places, hits and statuses, but
// no counters. For the present turn or later, it returns v.
func (v View) After(n int) View {
	b := v.b()
	if n >= b.turn || v.battle == nil {
		return v
	}
	then := b.field.newBattle()
	then.rules, then.turn, then.lastTurn, then.events = b.rules, max(n, 0), b.lastTurn, b.events
	length := b.events.Len()
	for t := range b.events.Backward() {
		length--
		if t.Kind == TurnBegan && t.Turn == then.turn+1 {
			then.events = b.events.First(length)
			if t.Position != nil {
				_ = then.setPosition(b.field.positionAfter(t.Position)) // it was checked when it was loaded
			}
			break
		}
	}
	then.Counters, then.cursor = unit.Counters{}, turn.Cursor{}
	for i := range then.units {
		then.units[i].Counters = unit.Counters{}
	}
	return View{battle: then, side: v.side}
}

// UnmarshalJSON always fails, so that nobody takes an empty view for the one that
// was sent: a view needs its rules. Package host has a view that can be read.
func (*View) UnmarshalJSON([]byte) error {
	return fmt.Errorf("%w: a View cannot be read from JSON; send a host.View instead", errors.ErrUnsupported)
}

// MarshalJSON writes the whole view, its events included.
func (v View) MarshalJSON() ([]byte, error) {
	type army struct {
		Name     string        `json:"name"`
		Counters unit.Counters `json:"counters,omitzero"`
		Score    int           `json:"score,omitempty"`
		Deploy   Zone          `json:"deploy,omitzero"`
	}
	armyOf := func(side unit.Side) army {
		zone, _ := v.Zone(side)
		return army{v.ArmyName(side), v.Counters(side), v.Score(side), zone}
	}
	return json.Marshal(struct {
		Side       unit.Side        `json:"side"`
		Waiting    unit.Side        `json:"waiting"`
		Scenario   string           `json:"scenario"`
		Era        Era              `json:"era"`
		Rules      Names            `json:"rules"`
		Turn       int              `json:"turn"`
		LastTurn   int              `json:"lastTurn"`
		Phase      string           `json:"phase"`
		Result     Result           `json:"result"`
		Table      table.Layout     `json:"table"`
		Armies     [2]army          `json:"armies"`
		Units      []unit.Unit      `json:"units"`
		Counters   unit.Counters    `json:"counters,omitzero"`
		Events     []Event          `json:"events"`
		Briefing   string           `json:"briefing,omitempty"`
		Objectives []ObjectiveState `json:"objectives,omitempty"`
	}{
		v.side, v.waiting, v.Scenario(), v.Era(), v.Rules(), v.Turn(), v.LastTurn(), v.Phase(), v.Result(), v.Layout(),
		[2]army{armyOf(unit.First), armyOf(unit.Second)}, slices.Collect(v.Units()), v.Counters(unit.Neither), v.Events(0), v.Briefing(), v.Objectives(),
	})
}
