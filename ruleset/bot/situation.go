package bot

import (
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// A situation is one unit and the enemy nearest to it.
type situation struct {
	view     ruleset.View
	own, foe unit.Unit
	reach    ruleset.Reach
	want     unit.Length // the range that the unit would like
	distance unit.Length
	faces    bool
}

// of makes s the situation of a unit, unless it already is.
func (s *situation) of(v ruleset.View, id unit.ID) *situation {
	if s.own.ID == id && id != 0 {
		return s
	}
	s.view, s.own, s.foe, s.reach = v, v.Unit(id), v.Unit(v.NearestEnemy(id)), v.Reach(id)
	s.distance = v.Table().Range(s.own.Footprint(), s.foe.Footprint())
	s.faces = v.Table().Aspect(s.own.Footprint(), s.foe.Footprint()) == unit.Front
	s.want = s.wantedRange()
	return s
}

func (s *situation) wantedRange() unit.Length {
	if closes(&s.own) && s.bides() {
		return 20 * unit.Inch
	}
	if closes(&s.own) {
		return 0
	}
	// Where a unit can shoot from beyond the reach of a charge, it does.
	if safe := s.view.Pace(s.foe.ID).Open + unit.Inch; safe > s.reach.Close && safe <= s.reach.Max && s.own.Arm != unit.Skirmishers {
		return s.reach.Max
	}
	return s.reach.Close
}

// bides reports whether a unit that fights hand to hand should keep away for now.
// Riding head-on at its like, or at pikes, is no better than a toss-up; it waits
// for a flank or a shaken foe, until half the battle's time is gone.
func (s *situation) bides() bool {
	match := s.foe.Arm == s.own.Arm || s.own.Arm == unit.Horse && s.foe.Pikes
	return match && 2*s.view.Turn() < s.view.LastTurn() && s.foe.Turn.Hits == 0 && s.foe.Status == unit.Steady &&
		s.view.Table().Aspect(s.foe.Footprint(), s.own.Footprint()) == unit.Front
}

// placed reports whether the unit can do its work from where it stands.
func (s *situation) placed() bool {
	near := s.want
	if s.own.Arm == unit.Guns {
		near = s.reach.Max * 3 / 4
	}
	if s.own.Arm == unit.Leader || s.distance > max(near, unit.Inch) {
		return false
	}
	return s.distance <= unit.Inch && s.faces || s.view.CanShoot(s.own.ID)
}

// order values an order or a marker.
func (s *situation) order(intent ruleset.Intent) worth {
	switch intent {
	case ruleset.Rally:
		return urgent + welcome
	case ruleset.Work:
		return urgent * when(s.distance > s.reach.Max, 1)
	case ruleset.Hold:
		return when(s.own.Status == unit.Disordered || s.placed(), urgent)
	case ruleset.Advance:
		return welcome - when(!s.faces || s.own.Formation == unit.Square && !s.horseNear(), 60)
	case ruleset.Prepare:
		return welcome / 2
	case ruleset.March:
		return when(s.distance > 3*s.view.Pace(s.own.ID).Open+s.reach.Max && s.own.Formation != unit.Square, 2*welcome) + unwelcome
	case ruleset.Pass:
		return 0
	}
	return unwelcome
}

func (s *situation) horseNear() bool {
	return s.foe.Arm == unit.Horse && s.distance <= s.view.Pace(s.foe.ID).Open
}

// need values letting the unit act next: the farther it is from where it would
// like to be, the more. A leader waits for his troops.
func (s *situation) need() worth {
	if s.own.Arm == unit.Leader {
		return welcome / 4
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

// move values where a move ends: at the range wanted, with the foe straight ahead.
func (s *situation) move(o *ruleset.Option) worth {
	end := s.own
	if o.Choice.Intent == ruleset.Move {
		end.Pose, end.Formation = o.Choice.To, o.Choice.Formation
	}
	if s.own.Arm == unit.Leader {
		return s.ride(end.Pose.At)
	}
	t, there, foe := s.view.Table(), end.Footprint(), s.foe.Footprint()
	distance := t.Range(there, foe)
	w := -int(6 * max(distance-s.want, s.want-distance) / unit.Inch)
	w += when(t.Aspect(there, foe) == unit.Front, 80) + when(distance <= s.want, 15)
	outline := t.Outline(there, foe)
	if _, ahead := outline.Ahead(unit.Lane{Left: -there.Width / 4, Right: there.Width / 4}); ahead {
		w += 40
	}
	if t.Aspect(foe, there) != unit.Front {
		w += 40
	} else if closes(&s.own) && distance <= s.view.Reach(s.foe.ID).Max {
		w -= 25 // it would stand under fire that it cannot return
	}
	if end.Formation == unit.Square {
		w += when(s.horseNear(), 150) - 100
	}
	switch {
	case len(o.Fights) > 0:
		w += charging(s.view, o.Fights) - welcome
	case o.Choice.Intent == ruleset.Move:
	case s.placed():
		w += 30 + when(s.own.Arm == unit.Guns, 2*welcome)
	case s.distance <= s.want: // in range but blind: anywhere else is worth a try
		w -= 45
	}
	return w
}

// charge returns the unit that a leader should look after: one that is routing,
// or else the nearest of his own.
func (s *situation) charge() (found unit.Unit) {
	least := 8 * unit.MaxLength
	for u := range s.view.Units() {
		if u.Side != s.own.Side || !u.Troops() {
			continue
		}
		distance := u.Pose.At.Distance(s.own.Pose.At)
		if u.Standing() {
			distance += 12*unit.Inch + unit.Length(when(u.Group != s.own.Group, 12))*unit.Inch
		}
		if distance < least {
			found, least = u, distance
		}
	}
	return found
}

// ride values a leader's move: in the path of a rout, or else just behind his troops.
func (s *situation) ride(to unit.Point) worth {
	u := s.charge()
	way := u.Pose.Facing.Opposite()
	if u.Status == unit.Routing {
		way = u.Pose.Facing
	}
	return -int(10 * to.Distance(u.Pose.At.Toward(way, 2*unit.Inch)) / unit.Inch)
}
