package ruleset

import (
	"fmt"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/turn"
	"github.com/sandtable/sandtable/unit"
)

// A Step is what a rule plays with: the battle, the dice, the players, and the
// actions that every ruleset shares. It is good only until the rule returns, and
// so are the slices that its methods return.
type Step struct {
	*Battle
	// Dice are thrown in the name of whoever [Step.For] last named. In a resolver
	// that is the firer (or, of several, their side), the attacker or the unit being judged.
	Dice dice.Roller

	driver  *driverStep // nil under odds
	thrower struct {
		side unit.Side
		unit unit.ID
	}
	plain                dice.Roller // Dice, without any twists
	twisted              twisted
	told, asked, nesting int
	barred               []Ban     // met since the last question
	also                 *[]Effect // where Also puts effects, in a Shoot or a Melee
	watch                *watch    // under odds

	listener func(*Battle, Event) // of Game.Observe
	heard    []string             // the house rules that it has been told of in this step

	ways map[unit.ID][]unit.Point // on hexes, those of the moves that were last asked for

	question Question
	open     open
	listing  listing
	*scratch
}

type (
	driver     = turn.Game[*Battle, *Question, Choice]
	driverStep = turn.Step[*Battle, *Question, Choice]
)

var driverRules = turn.Rules[*Battle, *Question, Choice]{
	Step: playStep, Thrown: tellThrow, Settled: tellDice, Blame: (*Battle).blame, Stopped: (*Battle).release, Ended: endBattle,
	Pieces: func(b *Battle) int { return len(b.units) },
}

func seatOf(side unit.Side) turn.Seat { return turn.Seat(side) - 1 }
func sideOf(seat turn.Seat) unit.Side { return unit.Side(seat + 1) }

// For names the unit whose dice are thrown next, and returns [Step.Dice]. The
// story tells the roll of that unit, and its player throws if dice are real.
func (s *Step) For(u *unit.Unit) dice.Roller {
	s.hand(u.Side, u.ID)
	if s.twisted.opponent == u.ID {
		s.Dice = s.twisted.opposing
	}
	return s.Dice
}

// ForSide is [Step.For] for a roll that belongs to a whole side.
func (s *Step) ForSide(side unit.Side) dice.Roller {
	s.hand(side, 0)
	return s.Dice
}

func (s *Step) hand(side unit.Side, id unit.ID) {
	s.thrower.side, s.thrower.unit = side, id
	if s.twisted.active {
		s.Dice = s.twisted.own
	}
	if s.driver == nil {
		return
	}
	s.driver.Thrower = max(seatOf(side), 0)
	if s.cups != nil && s.Unit(id) != nil {
		s.cups.pass(s, int(unit.Second)+int(id))
	} else if s.cups != nil {
		s.cups.pass(s, int(min(side, unit.Second)))
	}
}

// maxNesting stops a resolver that brings on combat without end, before the stack runs out.
const maxNesting = 200

// resolve calls a resolver, which may shoot, fight and land effects in its turn.
func resolve[In, Out any](s *Step, r Resolver[In, Out], in In) Out {
	s.nest("combat within combat")
	strict := s.relax()
	out := r.Resolve(s, in)
	strict.resume()
	s.mayHaveMoved()
	s.nesting--
	return out
}

func (s *Step) nest(what string) {
	if s.nesting++; s.nesting > maxNesting {
		s.Dice.Fail(fmt.Errorf("%s %w", what, dice.ErrEndless))
	}
}

// begin readies the step for a run with some dice.
func (s *Step) begin(r dice.Roller) {
	s.Dice, s.plain, s.told, s.asked, s.barred, s.heard = r, r, 0, 0, nil, s.heard[:0]
	s.ways = nil
	s.reset()
}

// require fails the step if a rule has broken its contract.
func (s *Step) require(err error) {
	if err != nil {
		s.Dice.Fail(fmt.Errorf("%w: %w", ErrRules, err))
	}
}

// Steps returns how many steps the present phase has taken before this one.
func (s *Step) Steps() int { return s.cursor.Steps }

// Initiative has each side throw a die, again on a tie, and returns the higher.
// With a die that can only tie, the first side has it without a throw.
func (s *Step) Initiative(d dice.Die, rule string) unit.Side {
	if onlyTies(d) {
		s.Tell(Event{Kind: Noted, Side: unit.First, Rule: rule, Text: "has the initiative, since the die can only tie"})
		return unit.First
	}
	throw := func(side unit.Side) int {
		return s.changed(s.ForSide(side), Roll{Key: InitiativeRoll, Side: side}, d).Total("initiative", 1, d)
	}
	for {
		first := throw(unit.First)
		second := throw(unit.Second)
		if first == second {
			continue
		}
		winner := unit.First
		if second > first {
			winner = unit.Second
		}
		if s.Recording() {
			s.Tell(Event{Kind: Noted, Side: winner, Rule: rule, Text: "wins the initiative"})
		}
		return winner
	}
}

func onlyTies(d dice.Die) bool {
	if dice.Check(d) != nil {
		return false // throwing it will say why
	}
	first, _ := d.Face(0).Number()
	for side := range d.Sides() {
		if n, numbered := d.Face(side).Number(); !numbered || n != first {
			return false
		}
	}
	return true
}

func tellThrow(b *Battle, pool dice.Pool, faces []dice.Face) {
	if !pool.Card { // who sees a card is for the rule to say
		tellDice(b, pool.Showing(faces))
	}
}

func tellDice(b *Battle, throw dice.Throw) {
	s := b.step
	s.tell(told{Event: Event{Kind: Rolled, Side: s.thrower.side, Unit: s.thrower.unit, Throw: &throw}})
}

// playStep plays one step of a battle under its rules.
func playStep(d *driverStep) (over bool) {
	b := d.State
	if b.step == nil {
		b.step, b.listen = &Step{Battle: b, driver: d, scratch: borrowScratch(), listener: b.listen}, nil
	}
	s := b.step
	s.begin(d.Dice)
	s.ForSide(unit.Neither)

	if b.deploying() {
		s.deploy()
		return false
	}
	if b.steps == 0 {
		s.beginTurn()
		s.arrivals()
	}
	if b.steps++; b.steps > 10_000+100*len(b.units) {
		s.failEndlessTurn()
	}
	turnOver := !b.rules.Sequence.Phases.Advance(s, &b.cursor)
	if b.resumed = 0; turnOver {
		s.recoverAll()
		s.departures()
		s.takeGround()
	}
	result := b.rules.Victory.Judge(b, turnOver)
	if !b.rules.judged || b.turn == MaxTurns {
		result = b.orDrawn(result, turnOver)
	}
	switch {
	case result.Over:
		s.require(result.check())
		b.result, b.cursor = result, turn.Cursor{}
		s.applied(s.houseNamed(result.Rule))
		s.Tell(Event{Kind: Ended, Side: result.Winner, Text: result.Reason, Rule: result.Rule})
	case turnOver:
		b.nextTurn()
	}
	return result.Over
}

// failEndlessTurn blames the phase that will not end, if one will not. Otherwise
// some loop of phases will not, and any house rule that changed them may be why.
func (s *Step) failEndlessTurn() {
	suspects := s.rules.phaseEditors
	if house, ok := s.rules.phaseHouse[s.cursor.Phase]; ok && s.cursor.Steps > s.steps/2 {
		suspects = []string{house}
	}
	if len(suspects) > 1 {
		s.Dice.Fail(fmt.Errorf("the turn %w; its phases were changed by the house rules %q", dice.ErrEndless, suspects))
	}
	if len(suspects) == 1 {
		s.house = suspects[0]
	}
	s.Dice.Fail(fmt.Errorf("the turn %w", dice.ErrEndless))
}

func (s *Step) beginTurn() {
	if s.listener != nil {
		s.notify(Event{Kind: TurnBegan})
		for _, h := range s.rules.house {
			if s.turn == 1 && h.alwaysApplies() {
				s.applied(h.name)
			}
		}
	}
	if !s.Recording() {
		return
	}
	began := told{Event: Event{Kind: TurnBegan}}
	if s.turn == 1 {
		for i, h := range s.rules.house {
			s.Tell(Event{Kind: Adopted, House: h.name, Text: s.rules.accounts[i]})
		}
	}
	if s.turn > 1 || s.field.deploys {
		s.shift = s.shifted()
		began.Position = s.shift
	}
	s.tell(began)
}

func (s *Step) recoverAll() {
	if s.rules.Morale.Recover == nil {
		return
	}
	for u := range s.Units() {
		if u.Troops() {
			s.For(u)
			s.rules.Morale.Recover(s, u)
		}
	}
}

func (b *Battle) nextTurn() {
	perTurn := func(c unit.Counter) bool { return c.PerTurn }
	for i := range b.units {
		u := &b.units[i]
		u.Turn, u.Counters = unit.Activity{}, u.Counters.Without(perTurn)
	}
	for side := range b.sides {
		b.sides[side] = b.sides[side].Without(perTurn)
	}
	b.Counters = b.Counters.Without(perTurn)
	b.turn, b.steps, b.lastTurn = b.turn+1, 0, max(b.lastTurn, b.turn+1)
}
