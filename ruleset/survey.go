package ruleset

import (
	"github.com/sandtable/sandtable/internal/sieve"
	"github.com/sandtable/sandtable/unit"
)

// A survey keeps track of where units are, so that what they see can be remembered until
// somebody moves nearby, and a search can pass over those that are far away.
//
// A rule may stand a unit elsewhere without saying so. Every use of a survey must therefore
// look at all the units again, unless the rule that is running is strict: see [NewStrictPhase].
type survey struct {
	strict bool // the rule that is running is
	fresh  bool // only strict rules have run since the last look

	field  *field
	edits  *edits
	places []place        // by unit
	sieves [3]sieve.Sieve // by side; nil in a small battle

	moves  uint64                 // how many changes of place there have been
	recent [recentMoves]sieve.Box // the ground of the latest
	lines  []line                 // some for each unit; a later one may take an earlier one's place
	fronts []front                // by unit
}

const (
	manyUnits   = 32 // the most that it is quicker to search one by one
	linesEach   = 16
	recentMoves = 16 // after so many, it is quicker to look again than to check them all
)

// A place is all of a unit that bears on sight.
type place struct {
	pose                   unit.Pose
	files, ranks           int
	standWidth, standDepth unit.Length
	formation              unit.Formation
	side                   unit.Side
	inPlay, troops         bool
}

func placeOf(u *unit.Unit) place {
	return place{u.Pose, u.Files, u.Ranks, u.StandWidth, u.StandDepth, u.Formation, u.Side, u.InPlay(), u.Arm != unit.Leader}
}

// holds is placeOf(u) == *p, without making a place.
func (p *place) holds(u *unit.Unit) bool {
	return p.pose == u.Pose && p.files == u.Files && p.ranks == u.Ranks && p.standWidth == u.StandWidth && p.standDepth == u.StandDepth &&
		p.formation == u.Formation && p.side == u.Side && p.inPlay == u.InPlay() && p.troops == (u.Arm != unit.Leader)
}

// A line is an answer of Battle.lineOfSight.
type line struct {
	moves     uint64 // the survey's, when it was last known to hold
	u, target unit.ID
	files     unit.Files
	clear     bool
}

// A front is an answer of Battle.Ahead.
type front struct {
	moves    uint64
	distance unit.Length
	files    []Sighting
}

func (b *Battle) surveyor() *survey {
	if b == nil || b.step == nil || b.step.scratch == nil {
		return nil
	}
	return &b.step.survey
}

// surveyed returns the survey of the battle as it stands, or nil if it keeps none, or if
// one of the units is only a copy of its own.
func (b *Battle) surveyed(u, other *unit.Unit) *survey {
	s := b.surveyor()
	if s == nil || u != b.Unit(u.ID) || other != b.Unit(other.ID) {
		return nil
	}
	if !s.strict || !s.fresh || s.edits != b.edits {
		s.look(b)
	} else if len(b.units) <= manyUnits && b.step.Recording() {
		s.audit(b)
	}
	return s
}

// sieve returns a side's, or nil unless the battle is large and can be sure where its units are.
func (b *Battle) sieve(side unit.Side) sieve.Sieve {
	if len(b.units) <= manyUnits {
		return nil
	}
	return b.sureSieve(side)
}

func (b *Battle) sureSieve(side unit.Side) sieve.Sieve {
	s := b.surveyor()
	if s == nil || !s.strict {
		return nil
	}
	if !s.fresh {
		s.look(b)
	}
	return s.sieves[side]
}

func (s *survey) look(b *Battle) {
	if s.field != b.field {
		s.begin(b)
	}
	if s.edits != b.edits {
		s.edits = b.edits
		s.forget()
	}
	places := s.places[:len(b.units)]
	for i := range b.units {
		if u := &b.units[i]; !places[i].holds(u) {
			s.note(b, u)
		}
	}
	s.fresh = s.strict
}

func (s *survey) begin(b *Battle) {
	n := len(b.units)
	if n > len(s.fronts) {
		s.fronts, s.lines = make([]front, n), make([]line, n*linesEach)
	}
	s.field, s.places, s.sieves = b.field, make([]place, n), [3]sieve.Sieve{}
	for side := unit.First; side <= unit.Second && n > manyUnits; side++ {
		s.sieves[side] = sieve.New(len(b.army(side)))
	}
	s.forget()
}

func (s *survey) forget() { s.moves += recentMoves + 1 }

// moved must follow any change to a unit's place.
func (b *Battle) moved(u *unit.Unit) {
	if s := b.surveyor(); s != nil && s.strict && s.fresh {
		s.note(b, b.Unit(u.ID))
	} else {
		b.mayHaveMoved()
	}
}

func (s *survey) note(b *Battle, u *unit.Unit) {
	i, radii := int(u.ID-1), b.field.radius
	if s.places[i].holds(u) {
		return
	}
	s.places[i], s.recent[s.moves%recentMoves] = placeOf(u), sieve.Around(s.places[i].pose.At, u.Pose.At, radii[i])
	s.moves++
	side := b.field.Units[i].Side
	if s.sieves[side] == nil {
		return
	}
	first, end := b.span(side)
	box, batch := sieve.Nowhere(), (i-first)/sieve.Batch
	for n := first + batch*sieve.Batch; n < min(first+(batch+1)*sieve.Batch, end); n++ {
		if p := &s.places[n]; p.inPlay {
			box = box.With(sieve.Around(p.pose.At, p.pose.At, radii[n]))
		}
	}
	s.sieves[side][batch] = box
}

// quiet reports whether nobody has come into a box, left it or stirred in it, since so many moves.
func (s *survey) quiet(box sieve.Box, since uint64) bool {
	if s.moves-since > recentMoves {
		return false
	}
	for ; since < s.moves; since++ {
		if s.recent[since%recentMoves].Meets(box) {
			return false
		}
	}
	return true
}

func (s *survey) line(u, target unit.ID, files unit.Files) *line {
	return &s.lines[int(u-1)*linesEach+int(uint(int(target)+5*files.First)%linesEach)]
}
