package ruleset

import (
	"math/bits"
	"slices"

	"github.com/sandtable/sandtable/internal/sieve"
	"github.com/sandtable/sandtable/unit"
)

// A survey keeps track of where units are, so that what they see can be remembered for as
// long as nobody moves, and a search can pass over those that are far away.
//
// A rule may stand a unit elsewhere without saying so. Every use of a survey must therefore
// look at all the units again, unless the rule that is running is strict: see [NewStrictPhase].
type survey struct {
	strict bool // the rule that is running is
	fresh  bool // only strict rules have run since the last look

	field  *field
	edits  *edits
	places []place     // by unit
	sieve  sieve.Sieve // nil in a small battle
	// serial numbers the position. What was noted under another is forgotten.
	serial uint64
	lines  []line  // by a hash of their ends; a later one takes an earlier one's place
	fronts []front // by unit
}

// manyUnits is the most that it is quicker to search one by one.
const manyUnits = 32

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

// NewStrictPhase is [NewPhase] for a step that never sets a unit's pose, formation or status
// itself, even for a moment: it uses the methods of [Step], and [Battle.Suppose]. The battle
// can then keep track of where its units are, which makes a large one much quicker to play.
// The house rules and the other parts that the step calls on need not be strict.
func NewStrictPhase(name string, step func(*Step) (more bool)) Phase {
	if step == nil {
		return NewPhase(name, nil)
	}
	return NewPhase(name, func(s *Step) bool {
		outer := s.survey.strict
		s.survey.strict, s.survey.fresh = true, false
		more := step(s)
		s.survey.strict = outer
		return more
	})
}

// relax is called before a rule that may not be strict. It returns the survey if that was,
// and must be again afterwards.
func (b *Battle) relax() *survey {
	s := b.surveyor()
	if s == nil || !s.strict {
		return nil
	}
	s.strict = false
	return s
}

// resume follows relax. A rule that was given a Step may have left a unit anywhere.
func (s *survey) resume(mayHaveMoved bool) {
	if s != nil {
		s.strict, s.fresh = true, s.fresh && !mayHaveMoved
	}
}

func (b *Battle) surveyor() *survey {
	if b.step == nil || b.step.scratch == nil {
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
	}
	return s
}

// sieve returns nil unless the battle is large, and can be sure where its units are.
func (b *Battle) sieve() sieve.Sieve {
	if len(b.units) <= manyUnits {
		return nil
	}
	return b.surveyor().sure(b)
}

func (s *survey) sure(b *Battle) sieve.Sieve {
	if s == nil || !s.strict {
		return nil
	}
	if !s.fresh {
		s.look(b)
	}
	return s.sieve
}

func (s *survey) look(b *Battle) {
	if s.field != b.field {
		s.begin(b.field)
	}
	if s.edits != b.edits {
		s.edits, s.serial = b.edits, s.serial+1
	}
	places := s.places[:len(b.units)]
	for i := range b.units {
		if u, p := &b.units[i], &places[i]; p.pose != u.Pose || p.formation != u.Formation || p.inPlay != u.InPlay() {
			s.note(u)
		}
	}
	s.fresh = s.strict
}

func (s *survey) begin(f *field) {
	n := len(f.Units)
	if n > len(s.fronts) {
		s.fronts, s.lines = make([]front, n), make([]line, 8<<bits.Len(uint(n)))
	}
	s.field, s.serial, s.places, s.sieve = f, s.serial+1, make([]place, n), nil
	if n > manyUnits {
		s.sieve = slices.Repeat(sieve.Sieve{sieve.Nowhere()}, (n+sieve.Batch-1)/sieve.Batch)
	}
}

// moved must follow any change to a unit's place.
func (b *Battle) moved(u *unit.Unit) {
	if s := b.surveyor(); s != nil && s.strict && s.fresh {
		s.note(b.Unit(u.ID))
	} else if s != nil {
		s.fresh = false
	}
}

func (s *survey) note(u *unit.Unit) {
	i, now := int(u.ID-1), place{u.Pose, u.Formation, u.InPlay()}
	if s.places[i] == now {
		return
	}
	s.places[i], s.serial = now, s.serial+1
	if s.sieve == nil {
		return
	}
	box, first := sieve.Nowhere(), i/sieve.Batch*sieve.Batch
	for n, p := range s.places[first:min(first+sieve.Batch, len(s.places))] {
		if p.inPlay {
			box = box.With(sieve.Around(p.pose.At, p.pose.At, s.field.radius[first+n]))
		}
	}
	s.sieve[i/sieve.Batch] = box
}

func (s *survey) line(u, target unit.ID, files unit.Files) *line {
	return &s.lines[uint(int(u)*37+int(target)+files.First*101)&uint(len(s.lines)-1)]
}
