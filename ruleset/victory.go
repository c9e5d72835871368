package ruleset

import (
	"cmp"

	"github.com/sandtable/sandtable/unit"
)

// Victory is the part that ends a battle. If it has not by the end of the
// last turn, the side with more points from objectives wins, or else it is a draw.
type Victory struct {
	Name     string
	Settings Settings
	// Judge is asked after every step, and told whether that ended the turn.
	// It must change nothing.
	Judge func(b *Battle, turnOver bool) Result
}

// A Result is how a battle stands. The zero Result is a battle still going on.
type Result struct {
	Over   bool      `json:"over"`
	Winner unit.Side `json:"winner,omitempty"` // Neither for a draw
	Reason string    `json:"reason,omitempty"`
	Rule   string    `json:"rule,omitempty"`
	By     Ending    `json:"by,omitempty"` // set if it was not fought out
}

func (r Result) check() error { return CheckRange("the winner", int(r.Winner), 0, int(unit.Second)) }

// orDrawn ends a battle that has run out of turns.
func (b *Battle) orDrawn(r Result, turnOver bool) Result {
	if !r.Over && turnOver && b.turn >= b.LastTurn() {
		return b.onPoints()
	}
	return r
}

// SetLastTurn moves the end of the battle to the end of another turn, no sooner than
// this one and no later than [MaxTurns]. Every victory rule then goes by that.
func (s *Step) SetLastTurn(n int, rule string) {
	if n = max(s.turn, min(n, MaxTurns)); n != s.lastTurn {
		s.lastTurn = n
		s.Notef(nil, rule, "The last turn is now turn %d", n)
	}
}

// Attrition is the settings of the commonest victory: an army is beaten when it
// has lost enough of its units, and both at once is a draw. Leaders never count.
type Attrition struct {
	Share           Share `doc:"the share of its units whose loss beats an army"`
	Units           int   `doc:"a number of lost units that beats an army whatever its size; 0 for none"`
	BattleUnitsOnly bool  `doc:"whether skirmishers and guns go uncounted, in an army that has anything else"`
	Routing         bool  `doc:"whether routing units count as lost"`
	AtTurnEnd       bool  `doc:"whether it is judged only when a turn ends"`
}

// Check implements [Settings].
func (a Attrition) Check() error {
	return cmp.Or(a.Share.Check(), CheckRange("units", a.Units, 0, MaxUnits))
}

// Victory returns the part that judges by these settings, under a name and a
// rule's number.
func (a Attrition) Victory(name, rule string) Victory {
	return Victory{Name: name, Settings: a, Judge: func(b *Battle, turnOver bool) Result {
		a := SettingsOf[Attrition](b)
		if a.AtTurnEnd && !turnOver {
			return Result{}
		}
		switch first, second := a.beaten(b); {
		case first && second:
			return Result{Over: true, Reason: "both armies are beaten", Rule: rule}
		case first:
			return Result{Over: true, Winner: unit.Second, Reason: "the enemy has lost too many units", Rule: rule}
		case second:
			return Result{Over: true, Winner: unit.First, Reason: "the enemy has lost too many units", Rule: rule}
		}
		return Result{}
	}}
}

func (a Attrition) beaten(b *Battle) (first, second bool) {
	var troops, battleUnits [3]int // that are lost
	for i := range b.units {
		if u := &b.units[i]; u.Status >= unit.Routing && (u.Status == unit.Lost || a.Routing) {
			troops[u.Side] += countIf(u.Arm != unit.Leader)
			battleUnits[u.Side] += countIf(battleUnit(u))
		}
	}
	beaten := func(side unit.Side) bool {
		lost, all := troops[side], b.field.troops[side]
		if a.BattleUnitsOnly && b.field.battleUnits[side] > 0 {
			lost, all = battleUnits[side], b.field.battleUnits[side]
		}
		return a.Share.Reached(lost, all) || a.Units > 0 && lost >= a.Units
	}
	return beaten(unit.First), beaten(unit.Second)
}

func battleUnit(u *unit.Unit) bool { return u.Arm == unit.Foot || u.Arm == unit.Horse }

func countIf(counts bool) int {
	if counts {
		return 1
	}
	return 0
}

// Outlook returns the result that the battle would have, by what the viewer knows, if its
// last turn ended with things as they stand. It heeds every victory rule, so it tells a
// bot whose side time is on. A result that is not over says that play would go on.
func (v View) Outlook() (r Result) {
	b := v.b()
	if b.result.Over || v.battle == nil {
		return b.result
	}
	if _, plain := b.rules.Victory.Settings.(Attrition); plain && !b.rules.judged {
		return b.onPoints()
	}
	known := v.Battle()
	known.turn = known.lastTurn
	defer func() { _ = recover() }() // such a rule fails as soon as play needs it
	if r = known.rules.Victory.Judge(known, true); !known.rules.judged {
		r = known.orDrawn(r, true)
	}
	return r
}
