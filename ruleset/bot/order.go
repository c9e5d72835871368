package bot

import (
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// order values an order or a marker.
func (s *situation) order(intent ruleset.Intent) worth {
	if s.own.Arm == unit.Leader {
		return when(intent == ruleset.Advance, welcome)
	}
	switch intent {
	case ruleset.Rally:
		return urgent + welcome
	case ruleset.Work:
		return when(s.distance > s.reach.Max, urgent)
	case ruleset.Hold:
		return when(s.own.Status == unit.Disordered || s.task == keep && s.faces || s.placed(), urgent)
	case ruleset.Advance:
		awry := !s.faces
		if s.travelling() && !s.placed() {
			awry = degrees(turnTo(s.own.Pose, &s.way)) > 50
		}
		return welcome - when(awry || s.own.Formation == unit.Square && !s.horseNear(), 60)
	case ruleset.Prepare:
		return welcome / 2
	case ruleset.March:
		far := s.task != keep && s.distance > 3*s.pace.Open+s.reach.Max && s.way.Length > s.pace.Open
		free := s.own.Formation != unit.Square || s.cramped()
		return when(free && (far || s.needsColumn() && !s.placed()), 2*welcome) + unwelcome
	case ruleset.Pass:
		return 0
	}
	return unwelcome
}

func (s *situation) needsSquare() bool { return s.own.Formation == unit.Square && s.horseNear() }

func (s *situation) horseNear() bool {
	return s.foe.ID != 0 && s.foe.Arm == unit.Horse && s.distance <= s.view.Pace(s.foe.ID).Open
}

// need values letting the unit act next: the farther it is from where it would like to
// be, the more. But the head of a queue goes first, and a leader waits for his troops.
func (s *situation) need() worth {
	switch {
	case s.own.Arm == unit.Leader:
		return welcome / 4
	case s.task == keep:
		return welcome/2 + when(!s.faces, welcome)
	case s.travelling():
		return welcome + max(100-inches(s.way.Length), 0)
	}
	return welcome + min(max(inches(s.distance-s.want), 0), 12) + when(!s.faces, 20) - when(s.own.Arm == unit.Guns, 20)
}

// evasion values turning, forming square or retreating when attacked.
func (s *situation) evasion(intent ruleset.Intent) worth {
	light := s.own.Arm == unit.Skirmishers || s.own.Arm == unit.Guns
	switch {
	case intent == ruleset.Withdraw:
		return unwelcome + when(light && s.foe.Arm == unit.Horse && s.distance > unit.Inch && !s.faces, welcome)
	case !s.faces || s.own.Formation == unit.Column:
		return welcome
	}
	return unwelcome + when(s.own.Arm == unit.Foot && s.own.Formation == unit.Line && s.horseNear(), welcome)
}
