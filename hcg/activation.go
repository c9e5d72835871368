package hcg

import (
	"cmp"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// A player is a role in one activation.
type player string

const (
	playerA player = "A" // won the initiative
	playerB player = "B"
)

var (
	sideA       = unit.Counter{Name: "hcg: player A", PerTurn: true}     // on the battle: which side it is
	activeGroup = unit.Counter{Name: "hcg: active group", PerTurn: true} // on a side: its number, from 1
)

func (p player) opponent() player {
	if p == playerA {
		return playerB
	}
	return playerA
}

func (p player) side(b *ruleset.Battle) unit.Side {
	a := max(unit.Side(b.Counters.Get(sideA)), unit.First)
	if p == playerA {
		return a
	}
	return a.Enemy()
}

// active returns the player's side, and the number of his active group in it.
func (p player) active(b *ruleset.Battle) (side unit.Side, group int) {
	side = p.side(b)
	return side, b.SideCounters(side).Get(activeGroup) - 1
}

// nextGroup returns the number of a side's next group that has anyone left, in
// the scenario's order (H10). With none, it returns a number past the last.
func nextGroup(b *ruleset.Battle, side unit.Side) (n int, ok bool) {
	for n = max(b.SideCounters(side).Get(activeGroup)+1, 1); n <= b.Groups(side); n++ {
		for range b.Group(side, n-1) {
			return n, true
		}
	}
	return b.Groups(side) + 1, false
}

// groupsRemain is H10: the turn ends when every group has gone.
func groupsRemain(s *ruleset.Step) bool {
	_, first := nextGroup(s.Battle, unit.First)
	_, second := nextGroup(s.Battle, unit.Second)
	return first || second
}

// activateNextPair is H5: the two groups roll for initiative, and reveal their
// markers, A first. A group with no opposite number is A without a roll (H10).
func activateNextPair(s *ruleset.Step) (more bool) {
	activate := func(side unit.Side) bool {
		n, ok := nextGroup(s.Battle, side)
		s.SideCounters(side).Set(activeGroup, n)
		return ok
	}
	a := unit.First
	switch first, second := activate(unit.First), activate(unit.Second); {
	case first && second:
		a = s.Initiative(settings(s.Battle).Initiative, "H5")
	case second:
		a = unit.Second
	}
	s.Counters.Set(sideA, int(a))
	for _, p := range [...]player{playerA, playerB} {
		for u := range s.Group(p.active(s.Battle)) {
			s.Tell(ruleset.Event{Kind: ruleset.Noted, Side: u.Side, Rule: "H5", Text: s.Textf("activates %s as %s", cmp.Or(u.Group, u.Name), p)})
			break
		}
		for u := range s.Group(p.active(s.Battle)) {
			reveal(s, u, "H5")
		}
	}
	return false
}
