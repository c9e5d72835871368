package ruleset

import (
	"math/bits"

	"github.com/sandtable/sandtable/unit"
)

// A survey remembers what units see, for as long as nobody moves. A rule may stand a unit
// elsewhere without saying so, so every use begins by looking at where they all are.
type survey struct {
	field  *field
	edits  *edits
	places []place // by unit
	// serial numbers the position. What was noted under another is forgotten.
	serial uint64
	lines  []line  // by a hash of their ends; a later one takes an earlier one's place
	fronts []front // by unit
}

// A place is all of a unit that bears on sight.
type place struct {
	pose      unit.Pose
	formation unit.Formation
	inPlay    bool
}

// A line is an answer of Battle.lineOfSight.
type line struct {
	serial    uint64
	u, target unit.ID
	files     unit.Files
	clear     bool
}

// A front is an answer of Battle.Ahead.
type front struct {
	serial   uint64
	distance unit.Length
	files    []Sighting
}

// surveyed returns the survey of the battle as it stands, or nil if it keeps none, or if
// one of the units is only a copy of its own.
func (b *Battle) surveyed(u, other *unit.Unit) *survey {
	if b.step == nil || b.step.scratch == nil || u != b.Unit(u.ID) || other != b.Unit(other.ID) {
		return nil
	}
	s := &b.step.survey
	if s.field != b.field || s.edits != b.edits {
		s.begin(b)
	}
	places := s.places[:len(b.units)]
	for i := range b.units {
		if u, p := &b.units[i], &places[i]; p.pose != u.Pose || p.formation != u.Formation || p.inPlay != u.InPlay() {
			*p = place{u.Pose, u.Formation, u.InPlay()}
			s.serial++
		}
	}
	return s
}

func (s *survey) begin(b *Battle) {
	s.field, s.edits = b.field, b.edits
	s.serial++
	if n := len(b.units); n > len(s.places) {
		s.places, s.fronts, s.lines = make([]place, n), make([]front, n), make([]line, 8<<bits.Len(uint(n)))
	}
}

func (s *survey) line(u, target unit.ID, files unit.Files) *line {
	return &s.lines[uint(int(u)*37+int(target)+files.First*101)&uint(len(s.lines)-1)]
}
