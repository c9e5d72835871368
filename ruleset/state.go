package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/sandtable/sandtable/internal/journal"
	"github.com/sandtable/sandtable/turn"
	"github.com/sandtable/sandtable/unit"
)

// A state is everything in a battle that changes, as a save holds it.
type state struct {
	Turn     int              `json:"turn"`
	LastTurn int              `json:"lastTurn"` // absent from version 1
	Steps    int              `json:"steps"`
	Cursor   turn.Cursor      `json:"cursor"`
	Position position         `json:"position"`
	Memory   []memory         `json:"memory"` // by unit
	Sides    [2]unit.Counters `json:"sides"`
	Counters unit.Counters    `json:"counters"`
	Result   Result           `json:"result"`
	Events   int              `json:"events"` // how many lay behind
	Resumed  int              `json:"resumed,omitempty"`
}

type memory struct {
	HasFired bool          `json:"hasFired,omitempty"`
	Turn     unit.Activity `json:"turn,omitzero"`
	Counters unit.Counters `json:"counters,omitzero"`
}

func (b *Battle) state() state {
	s := state{
		Turn: b.turn, LastTurn: b.lastTurn, Steps: b.steps, Cursor: b.cursor, Position: *b.position(),
		Sides: [2]unit.Counters(b.sides[1:]), Counters: b.Counters, Result: b.result, Events: b.events.Len(), Resumed: b.resumed,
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
		CheckRange("last turn", s.LastTurn, 1, MaxTurns), CheckRange("turn", s.Turn, 1, s.LastTurn), CheckRange("steps", s.Steps, 0, maxHits), CheckRange("steps of the phase", s.Cursor.Steps, 0, s.Steps),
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
	r.shift, r.resumed, r.lastTurn = lastShift(r.events), s.Resumed, s.LastTurn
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

func lastShift(events journal.List[told]) *shift {
	for t := range events.Backward() {
		if t.Position != nil {
			return t.Position
		}
	}
	return nil
}
