package ruleset

import (
	"iter"
	"slices"

	"github.com/sandtable/sandtable/internal/journal"
	"github.com/sandtable/sandtable/turn"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// A Battle is the whole state of a game, secrets included, as rules see it.
// Hosts and players get a [View] instead, and from it [View.Battle].
//
// The units that it hands out are its own, and a rule may set their counters and
// [unit.Activity] directly. To move, hit or remove one, use the methods of
// [Step], which keep the table sound and tell the story. To ask how things would
// be with a unit elsewhere, use [Battle.Suppose].
type Battle struct {
	Counters unit.Counters // those of the battle itself

	field *field
	rules *assembled

	units    []unit.Unit
	sides    [3]unit.Counters
	edits    *edits           // nil if there have been none
	terrain  []table.Feature  // as they leave it; replaced, never changed
	cover    []unit.Footprint // of that terrain
	lastTurn int
	claims   []claim // by objective, or nil; replaced, never changed
	table    unit.Table
	turn     int
	steps    int // taken this turn
	cursor   turn.Cursor
	result   Result
	// resumed is the version of the older save that this step began in, or 0.
	resumed int
	events  journal.List[told]
	shift   *shift // the last among the events

	// These last for a step, and are no part of the state.
	house string // the house rule that is running
	stage string // what the core is doing outside the sequence's phases, if anything
	step  *Step
	// imagining is set in a drawn game, until it comes to the viewer's question.
	imagining *imagining
	cups      *cups                // in a drawn game
	listen    func(*Battle, Event) // until the first step takes it
}

// Clone returns an independent copy, on which a rule may try things out.
func (b *Battle) Clone() *Battle {
	clone := *b
	clone.units, clone.house, clone.step = slices.Clone(b.units), "", nil
	return &clone
}

// Suppose calls look with one unit as it might be, and then puts it back. The unit
// is a changed copy of the battle's own, such as one that stands elsewhere. Look
// must only ask questions of the battle, and may suppose other units in its turn.
func (b *Battle) Suppose(as unit.Unit, look func()) {
	u := b.Unit(as.ID)
	was := *u
	*u = as
	b.moved(u)
	look()
	*u = was // not deferred: a battle that a failure unwinds is thrown away
	b.moved(u)
}

// Turn returns the number of the turn, from 1.
func (b *Battle) Turn() int { return b.turn }

// LastTurn returns the number of the last turn: the scenario's, unless a rule has
// moved it.
func (b *Battle) LastTurn() int { return b.lastTurn }

// Era returns the scenario's era.
func (b *Battle) Era() Era { return b.field.Era }

// Table returns the table, with its terrain as it stands.
func (b *Battle) Table() unit.Table { return b.table }

// SideCounters returns a side's own counters.
func (b *Battle) SideCounters(side unit.Side) *unit.Counters { return &b.sides[side] }

// Unit returns the unit with an ID, in play or not, or nil if there is none.
func (b *Battle) Unit(id unit.ID) *unit.Unit {
	if uint(id-1) >= uint(len(b.units)) {
		return nil
	}
	return &b.units[id-1]
}

// Units yields every unit in play, leaders included, in the scenario's order.
func (b *Battle) Units() iter.Seq[*unit.Unit] {
	return func(yield func(*unit.Unit) bool) {
		for i := range b.units {
			if u := &b.units[i]; u.InPlay() && !yield(u) {
				return
			}
		}
	}
}

// Army yields one side's [Battle.Units].
func (b *Battle) Army(side unit.Side) iter.Seq[*unit.Unit] {
	return func(yield func(*unit.Unit) bool) {
		army := b.army(side)
		for i := range army {
			if u := &army[i]; u.InPlay() && !yield(u) {
				return
			}
		}
	}
}

func (b *Battle) army(side unit.Side) []unit.Unit {
	if side.Enemy() == unit.Neither {
		return nil
	}
	first, end := b.span(side)
	return b.units[first:end]
}

// span returns the indexes of a side's units or, for Neither, of all.
func (b *Battle) span(side unit.Side) (first, end int) {
	switch side {
	case unit.First:
		return 0, b.field.firstArmy
	case unit.Second:
		return b.field.firstArmy, len(b.units)
	}
	return 0, len(b.units)
}

// Groups returns how many groups a side began with.
func (b *Battle) Groups(side unit.Side) int { return len(b.field.groups[side]) }

// GroupOf returns the number of a unit's group within its side, from 0.
func (b *Battle) GroupOf(u *unit.Unit) int { return b.field.groupOf[u.ID-1] }

// Group yields the units in play of a side's n-th group, if it has one.
func (b *Battle) Group(side unit.Side, n int) iter.Seq[*unit.Unit] {
	return func(yield func(*unit.Unit) bool) {
		if n < 0 || n >= b.Groups(side) {
			return
		}
		for _, id := range b.field.groups[side][n] {
			if u := &b.units[id-1]; u.InPlay() && !yield(u) {
				return
			}
		}
	}
}

// Pace returns a unit's ordinary move under the sequence and the house rules in force.
func (b *Battle) Pace(u *unit.Unit) (pace unit.Pace) {
	strict := b.relax()
	if b.rules.hooks.pace == nil {
		pace = b.rules.Sequence.Pace(b, u)
	} else {
		pace, _ = b.housePace(u)
	}
	strict.resume()
	return pace
}

// Reach returns how far a unit shoots under the fire rule and the house rules in force.
func (b *Battle) Reach(u *unit.Unit) (reach Reach) {
	if u.Weapon == unit.Unarmed || u.Arm == unit.Leader {
		return Reach{}
	}
	strict := b.relax()
	if b.rules.hooks.reach == nil {
		reach = b.rules.Fire.Reach(b, u)
	} else {
		reach, _ = b.houseReach(u)
	}
	strict.resume()
	return reach
}

// FireModifiers returns the fire rule's modifiers, with house rules applied.
func (b *Battle) FireModifiers() Modifiers[Shot] { return b.rules.Fire.Modifiers }

// MeleeModifiers returns the melee rule's modifiers, with house rules applied.
func (b *Battle) MeleeModifiers() Modifiers[Matchup] { return b.rules.Melee.Modifiers }

// As runs f in the name of a house rule: what f tells goes under that name, and
// so does the blame if it fails. A [Change] sees to this by itself. As is for a
// ruleset that lets house rules put functions in its settings.
func (b *Battle) As(house string, f func()) {
	outer, strict := b.house, b.relax()
	b.house = house
	f()
	b.house = outer // not deferred: a failure must leave the name for the error
	strict.resume()
	b.mayHaveMoved()
}
