package ruleset

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/sandtable/sandtable/turn"
	"github.com/sandtable/sandtable/unit"
)

// Observe is [Game.Simulate], and calls listen as things happen, for a caller that wants
// to count them. Listen is lent the whole battle, secrets and all, and must change nothing.
//
// It is given the events of moves, combat, morale, objectives and the end, and those of kind
// [Applied]. To keep it fast there are no rolls, choices or notes, and text may be missing.
func (g *Game) Observe(ctx context.Context, seed uint64, first, second Player, listen func(*Battle, Event)) (View, error) {
	if !g.started() {
		return View{}, errNoGame
	}
	if first == nil || second == nil {
		return View{}, fmt.Errorf("%w: a simulation needs both players", ErrIllegal)
	}
	trail := borrowTrail(g.driver.State(), seed)
	defer trail.release()
	future := turn.Future[*Battle]{Seed: seed, Begin: func(b *Battle) { b.listen = listen }}
	b, err := g.driver.Beginning().Simulate(ctx, future, seated(first, false, trail), seated(second, false, trail))
	if err != nil {
		return View{}, err
	}
	return viewOf(b, unit.Neither), nil
}

// heeded reports whether anybody keeps events, or listens to them.
func (s *Step) heeded() bool { return s.listener != nil || s.Recording() }

func (s *Step) report(e Event) {
	e.House = cmp.Or(e.House, s.house)
	if s.applied(e.House); e.Kind == Noted || e.Kind == Chose || e.Kind == Overruled {
		return
	}
	s.notify(e)
}

func (s *Step) notify(e Event) {
	e.Turn, e.Phase, e.Shots = s.turn, s.Phase(), slices.Clone(e.Shots)
	if u := s.Unit(e.Unit); u != nil {
		e.Side = u.Side
	}
	// What the listener asks of the battle is no part of play.
	listener := s.listener
	s.listener = nil
	strict := s.relax()
	listener(s.Battle, e)
	strict.resume()
	s.listener = listener
}

// applied tells a listener that a house rule has had a say, once in a step.
func (s *Step) applied(house string) {
	if s != nil && s.listener != nil && house != "" && !slices.Contains(s.heard, house) {
		s.heard = append(s.heard, house)
		s.notify(Event{Kind: Applied, House: house})
	}
}

// reportModifiers tells a listener of those that count in one unit's fire or melee.
func reportModifiers[T Situation](s *Step, ms Modifiers[T], situation T, key RollKey, u, other unit.ID) {
	listener := s.listener
	s.listener = nil
	counting := ms.Counting(s.Battle, situation)
	s.listener = listener
	for _, m := range counting {
		house := s.houseNamed(m.Rule)
		s.applied(house)
		s.notify(Event{Kind: Applied, Unit: u, Other: other, Text: string(key) + ": " + m.Name, Points: m.Value, Rule: m.Rule, House: house})
	}
}

// houseNamed returns the house rule that is cited in place of a rule's number, if one is.
func (s *Step) houseNamed(rule string) string {
	if slices.ContainsFunc(s.rules.house, func(h HouseRule) bool { return h.name == rule }) {
		return rule
	}
	return ""
}
