package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/sandtable/sandtable/turn"
	"github.com/sandtable/sandtable/unit"
)

// A position is what anyone at the table can see of a battle.
type position struct {
	Units []stance `json:"units"`
	Work  []int    `json:"work,omitempty"`
}

type stance struct {
	Pose      unit.Pose      `json:"pose"`
	Formation unit.Formation `json:"formation,omitempty"`
	Status    unit.Status    `json:"status,omitempty"`
	Hits      int            `json:"hits,omitempty"`
}

func (b *Battle) position() *position {
	p := &position{make([]stance, len(b.units)), b.work}
	for i := range b.units {
		u := &b.units[i]
		p.Units[i] = stance{u.Pose, u.Formation, u.Status, u.Hits}
	}
	return p
}

func (b *Battle) setPosition(p *position) error {
	if err := b.field.checkPosition(p); err != nil {
		return err
	}
	for i, s := range p.Units {
		u := &b.units[i]
		u.Pose, u.Formation, u.Status, u.Hits = s.Pose, s.Formation, s.Status, s.Hits
	}
	return b.setWork(p.Work)
}

// checkPosition makes sure that a position can be read, not that it is legal.
func (f *field) checkPosition(p *position) (err error) {
	if len(p.Units) != len(f.Units) || p.Work != nil && len(p.Work) != len(f.Table.Terrain) {
		return fmt.Errorf("it has %d units and %d jobs, which is not what the scenario has", len(p.Units), len(p.Work))
	}
	for i, done := range p.Work {
		err = cmp.Or(err, CheckRange("work done", done, 0, f.Table.Terrain[i].Build+f.Table.Terrain[i].Clear))
	}
	for i, s := range p.Units {
		if !inBounds(s.Pose.At) || s.Hits < 0 || s.Hits > maxHits {
			return fmt.Errorf("unit %q is off the table, or has %d hits", f.Units[i].Name, s.Hits)
		}
	}
	return err
}

// A state is everything in a battle that changes, as a save holds it.
type state struct {
	Turn     int              `json:"turn"`
	Steps    int              `json:"steps"`
	Cursor   turn.Cursor      `json:"cursor"`
	Position position         `json:"position"`
	Memory   []memory         `json:"memory"` // by unit
	Sides    [2]unit.Counters `json:"sides"`
	Counters unit.Counters    `json:"counters"`
	Result   Result           `json:"result"`
	Events   int              `json:"events"` // how many lay behind
}

type memory struct {
	HasFired bool          `json:"hasFired,omitempty"`
	Turn     unit.Activity `json:"turn,omitzero"`
	Counters unit.Counters `json:"counters,omitzero"`
}

func (b *Battle) state() state {
	s := state{
		Turn: b.turn, Steps: b.steps, Cursor: b.cursor, Position: *b.position(),
		Sides: [2]unit.Counters(b.sides[1:]), Counters: b.Counters, Result: b.result, Events: b.events.Len(),
	}
	for i := range b.units {
		u := &b.units[i]
		s.Memory = append(s.Memory, memory{u.HasFired, u.Turn, u.Counters})
	}
	return s
}

// restore returns the battle in a state, which it checks. The receiver is the
// battle as deployed, with all the save's events.
func (b *Battle) restore(s state) (*Battle, error) {
	err := cmp.Or(
		CheckRange("turn", s.Turn, 1, b.LastTurn()), CheckRange("steps", s.Steps, 0, maxHits), CheckRange("steps of the phase", s.Cursor.Steps, 0, s.Steps),
		CheckRange("events", s.Events, 0, b.events.Len()), CheckRange("units", len(s.Memory), len(b.units), len(b.units)),
	)
	if err != nil {
		return nil, err
	}
	if s.Cursor.Phase != "" && !slices.Contains(b.rules.Sequence.Phases.Names(), s.Cursor.Phase) {
		return nil, fmt.Errorf("%w %.40q", turn.ErrNoPhase, s.Cursor.Phase)
	}
	if !s.Result.Over && s.Result != (Result{}) {
		return nil, errors.New("it has a result, but is not over")
	}
	r := b.Clone()
	r.turn, r.steps, r.cursor, r.Counters, r.result, r.events = s.Turn, s.Steps, s.Cursor, s.Counters, s.Result, b.events.First(s.Events)
	copy(r.sides[1:], s.Sides[:])
	for i, m := range s.Memory {
		u := &r.units[i]
		u.HasFired, u.Turn, u.Counters = m.HasFired, m.Turn, m.Counters
	}
	if err := r.setPosition(&s.Position); err != nil {
		return nil, err
	}
	return r, r.checkUnits()
}
