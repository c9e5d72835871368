package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// Limits on a scenario's objectives.
const (
	maxObjectives = 100
	maxPoints     = 1_000
)

// An Objective is something to fight for: ground to hold, or an edge to leave by. An
// army that is beaten loses whatever the score. Otherwise, when the last turn ends,
// more points win.
type Objective struct {
	// Hold names a feature, or several. A side holds it from the end of a turn in
	// which only its standing troops are in it, until the enemy does the same. It
	// scores when the battle ends or, with EachTurn, whenever a turn does.
	Hold     string `json:"hold,omitempty"`
	EachTurn bool   `json:"eachTurn,omitempty"`
	// Exit scores for each body of troops that leaves by that edge. One that is at the
	// edge when a turn ends, standing and not in contact, may choose to. It is no loss.
	Exit   table.Edge `json:"exit,omitempty"`
	Army   string     `json:"army,omitempty"`   // the one army that can score by it; both unless set
	Points int        `json:"points,omitempty"` // 1 unless set
}

// String returns the feature's name, or the edge's.
func (o Objective) String() string { return cmp.Or(o.Hold, "the "+string(o.Exit)+" edge") }

// An ObjectiveState is how an objective stands.
type ObjectiveState struct {
	Objective
	For    unit.Side `json:"for,omitempty"`    // the side of its Army, or Neither for both
	Holder unit.Side `json:"holder,omitempty"` // of ground
	// Scored is what the first side and the second would have by it if the battle ended now.
	Scored [2]int `json:"scored"`
}

// A claim is the part of an objective's state that changes.
type claim struct {
	Holder unit.Side `json:"holder,omitempty"`
	Banked [2]int    `json:"banked,omitzero"`
}

// Objectives returns how the scenario's objectives stand, in its order.
func (b *Battle) Objectives() []ObjectiveState {
	if len(b.field.Objectives) == 0 {
		return nil
	}
	all := make([]ObjectiveState, len(b.field.Objectives))
	for i := range all {
		all[i] = b.stateOf(i)
	}
	return all
}

func (b *Battle) stateOf(i int) ObjectiveState {
	return ObjectiveState{b.field.Objectives[i], b.field.aims[i].side, b.holder(i), [2]int{b.scoreBy(i, unit.First), b.scoreBy(i, unit.Second)}}
}

func (b *Battle) holder(objective int) unit.Side {
	if b.claims == nil {
		return unit.Neither
	}
	return b.claims[objective].Holder
}

func (b *Battle) scoreBy(objective int, side unit.Side) (points int) {
	if b.claims == nil {
		return 0
	}
	c, o := &b.claims[objective], &b.field.Objectives[objective]
	if points = c.Banked[side-1]; !o.EachTurn && c.Holder == side && b.serves(objective, side) {
		points += o.Points
	}
	return points
}

// serves reports whether a side can score by an objective.
func (b *Battle) serves(objective int, side unit.Side) bool {
	only := b.field.aims[objective].side
	return side.Enemy() != unit.Neither && (only == unit.Neither || only == side)
}

// Score returns the points that a side would have if the battle ended now.
func (b *Battle) Score(side unit.Side) (points int) {
	for i := 0; i < len(b.field.Objectives) && side.Enemy() != unit.Neither; i++ {
		points += b.scoreBy(i, side)
	}
	return points
}

// An aim is what follows from an objective and the rest of its scenario.
type aim struct {
	side   unit.Side
	ground []unit.Footprint // as the battle began
}

func (f *field) groundFor(o Objective, terrain []table.Feature) (ground []unit.Footprint) {
	if o.Hold == "" {
		return f.groundOf(f.Table.Along(o.Exit))
	}
	key := nameKey(o.Hold)
	for _, feature := range terrain {
		if feature.Name != "" && nameKey(feature.Name) == key {
			ground = append(ground, f.groundOf(feature)...)
		}
	}
	return ground
}

// groundOfObjective goes by the terrain as it stands.
func (b *Battle) groundOfObjective(i int) []unit.Footprint {
	if b.edits == nil {
		return b.field.aims[i].ground
	}
	return b.field.groundFor(b.field.Objectives[i], b.terrain)
}

func (f *field) takeAim(o Objective) (a aim, err error) {
	_, isEdge := o.Exit.Outward()
	switch i := slices.IndexFunc(f.Armies[:], func(name string) bool { return nameKey(name) == nameKey(o.Army) }); {
	case (o.Hold == "") == (o.Exit == ""):
		return a, errors.New(`it needs "hold" or "exit", and not both`)
	case o.Hold == "" && !isEdge:
		return a, errNoEdge(o.Exit)
	case o.Hold == "" && o.EachTurn:
		return a, errors.New("only ground scores each turn")
	case o.Army != "" && i < 0:
		return a, fmt.Errorf("no army is named %.40q: want %q or %q", o.Army, f.Armies[0], f.Armies[1])
	case o.Army != "":
		a.side = unit.Side(i + 1)
	}
	if a.ground = f.groundFor(o, f.Table.Terrain); a.ground == nil {
		var names []string
		for _, feature := range f.Table.Terrain {
			if feature.Name != "" && len(names) < 20 {
				names = append(names, feature.Name)
			}
		}
		return a, fmt.Errorf("no feature that covers any ground is named %.40q; the names are %.40q", o.Hold, names)
	}
	return a, CheckRange("points", o.Points, 1, maxPoints)
}

// spelling returns a feature's name as the terrain has it.
func (f *field) spelling(name string) string {
	if i := slices.IndexFunc(f.Table.Terrain, func(t table.Feature) bool { return nameKey(t.Name) == nameKey(name) }); i >= 0 && name != "" {
		return f.Table.Terrain[i].Name
	}
	return name
}

func errNoEdge(e table.Edge) error {
	return fmt.Errorf("there is no edge %.40q: want north, east, south or west", e)
}

// departures asks each unit that could score by leaving whether it does.
func (s *Step) departures() {
	for i, o := range s.field.Objectives {
		for u := range s.Units() {
			if o.Exit == "" || !u.Troops() || !u.Standing() || !s.serves(i, u.Side) || !s.on(u, s.field.aims[i].ground) || s.Engaged(u) {
				continue
			}
			s.stage = "departures"
			c := s.Ask(Ask{Unit: u.ID, Kind: KindConfirm, Prompt: s.Textf("leave by %v, for %s?", o, count(o.Points, "point", "points")), Untold: true}, func(offer *Offer) {
				offer.Choice(Choice{Intent: Accept, Name: "leave"})
				offer.Choice(Choice{Intent: Pass, Name: "stay"})
			})
			if c.Intent == Accept {
				s.TakeOff(u, "", s.Textf("leaves by %v", o))
				s.earn(i, u.Side)
			}
		}
	}
	s.stage = ""
}

// takeGround settles who holds what as a turn ends.
func (s *Step) takeGround() {
	for i, o := range s.field.Objectives {
		if o.Hold == "" {
			continue
		}
		var in [3]bool
		ground := s.groundOfObjective(i)
		for u := range s.Units() {
			in[u.Side] = in[u.Side] || u.Troops() && u.Standing() && s.on(u, ground)
		}
		for _, side := range [...]unit.Side{unit.First, unit.Second} {
			if in[side] && !in[side.Enemy()] && s.holder(i) != side {
				s.claim(i).Holder = side
				s.Tell(Event{Kind: Took, Side: side, Objective: i + 1, Text: s.Textf("takes %v", o)})
			}
		}
		if o.EachTurn && s.serves(i, s.holder(i)) {
			s.earn(i, s.holder(i))
		}
	}
}

func (s *Step) earn(objective int, side unit.Side) {
	o := s.field.Objectives[objective]
	s.claim(objective).Banked[side-1] += o.Points
	s.Tell(Event{Kind: Earned, Side: side, Objective: objective + 1, Points: o.Points, Text: s.Textf("scores %d for %v, and has %d", o.Points, o, s.Score(side))})
}

// claim returns a claim to be changed.
func (b *Battle) claim(objective int) *claim {
	claims := make([]claim, len(b.field.Objectives))
	copy(claims, b.claims)
	b.claims = claims
	return &claims[objective]
}

func (f *field) checkClaims(claims []claim) (err error) {
	if claims != nil && len(claims) != len(f.Objectives) {
		return fmt.Errorf("it has %d objectives, and the scenario %d", len(claims), len(f.Objectives))
	}
	const most = MaxTurns * maxPoints
	for _, c := range claims {
		err = cmp.Or(err, CheckRange("points", c.Banked[0], 0, most), CheckRange("points", c.Banked[1], 0, most))
	}
	return err
}

// onPoints is the result of a battle that has run its course.
func (b *Battle) onPoints() Result {
	r, first, second := Result{Over: true, Reason: "the last turn has ended"}, b.Score(unit.First), b.Score(unit.Second)
	switch {
	case first > second:
		r.Winner = unit.First
	case second > first:
		r.Winner = unit.Second
	}
	if r.Winner != unit.Neither {
		r.Reason = "it has more points"
	}
	return r
}
