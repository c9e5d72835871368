package bot

import (
	"cmp"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// A task is what a unit is for, just now.
type task uint8

const (
	fight task = iota // go for the nearest enemy
	take              // go to an objective
	keep              // stay where it is, facing the enemy
)

// plannedObjectives is how many objectives are given a unit of their own.
const plannedObjectives = 8

// A plan is what a side is about. It is made afresh for each question.
type plan struct {
	made       bool
	leading    bool // it would win if the battle ended now
	objectives []ruleset.ObjectiveState
	guards     [plannedObjectives]unit.ID // who is to take and keep each
}

// make gives each piece of ground that either side can score by to the nearest unit
// that has none. Guns are the last to be sent.
func (p *plan) make(v ruleset.View) {
	p.made, p.leading, p.objectives = true, v.Outlook().Winner == v.Side(), v.Objectives()
	if p.objectives = p.objectives[:min(len(p.objectives), plannedObjectives)]; len(p.objectives) == 0 {
		return
	}
	type free struct {
		id      unit.ID
		at      unit.Point
		against unit.Length
	}
	troops := make([]free, 0, 16)
	for u := range v.Army(v.Side()) {
		if u.Troops() && u.Standing() {
			troops = append(troops, free{u.ID, u.Pose.At, unit.Length(when(u.Arm == unit.Guns, 18)) * unit.Inch})
		}
	}
	for i, o := range p.objectives {
		if o.Hold == "" || len(troops) == 0 {
			continue
		}
		nearest, least := 0, 8*unit.MaxLength
		for n, u := range troops {
			away := u.against
			if at, there := v.Goal(u.id, i); !there {
				away += at.Distance(u.at)
			}
			if away < least {
				nearest, least = n, away
			}
		}
		// Ground that nobody holds yet will be its own when the turn ends.
		p.leading = p.leading || least == 0 && o.Holder == unit.Neither && v.Turn() == 1
		p.guards[i] = troops[nearest].id
		troops = append(troops[:nearest], troops[nearest+1:]...)
	}
}

// assign gives a unit its task and, with take, its goal.
func (p *plan) assign(s *situation) (task, unit.Point) {
	v, own := s.view, &s.own
	turnsLeft := unit.Length(v.LastTurn() - v.Turn())
	// pressing reports whether there is only just time to get somewhere.
	pressing := func(goal unit.Point) bool { return (turnsLeft-2)*s.pace.Rough <= goal.Distance(own.Pose.At) }
	for i, o := range p.objectives {
		if o.Exit == "" || o.For == own.Side.Enemy() {
			continue
		}
		if goal, there := v.Goal(own.ID, i); there {
			return keep, goal
		} else if !p.guarding(own.ID) || pressing(goal) {
			return take, goal
		}
	}
	for i, o := range p.objectives {
		if o.Hold == "" || p.guards[i] != own.ID && (p.leading || p.guarding(own.ID) || o.Holder == own.Side || own.Arm == unit.Guns) {
			continue
		}
		switch goal, there := v.Goal(own.ID, i); {
		case there && (o.Holder == own.Side || s.distance > s.pace.Open):
			return keep, goal
		case there || s.engaged() && !pressing(goal):
			return fight, goal
		case p.guards[i] == own.ID || pressing(goal) || s.foe.ID == 0:
			return take, goal
		}
	}
	for i, o := range p.objectives {
		if goal, there := v.Goal(own.ID, i); there && p.leading && o.Hold != "" && o.Holder != own.Side.Enemy() && !s.closes {
			return keep, goal
		}
	}
	if s.foe.ID == 0 || p.leading && (len(p.objectives) == 0 || s.distance > cmp.Or(s.reach.Max, s.pace.Open)) || s.waits() {
		return keep, own.Pose.At
	}
	return fight, s.foe.Pose.At
}

func (p *plan) guarding(id unit.ID) bool {
	for _, guard := range p.guards[:len(p.objectives)] {
		if guard == id {
			return true
		}
	}
	return false
}
