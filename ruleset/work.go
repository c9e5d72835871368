package ruleset

import (
	"fmt"
	"slices"

	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// Job returns the number, from 1, of the first unfinished job within a distance
// of u, or 0. A job is a [table.Feature] to be built or cleared.
func (b *Battle) Job(u *unit.Unit, within unit.Length) int {
	for i, f := range b.field.Table.Terrain {
		if b.workLeft(i) > 0 && slices.ContainsFunc(f.Footprints(), func(site unit.Footprint) bool {
			return b.table.Range(u.Footprint(), site) <= within
		}) {
			return i + 1
		}
	}
	return 0
}

func (b *Battle) workLeft(feature int) int {
	f := b.field.Table.Terrain[feature]
	if b.work == nil {
		return f.Build + f.Clear
	}
	return f.Build + f.Clear - b.work[feature]
}

// Work does a turn of u's work on a job that [Battle.Job] found. The last turn
// builds or removes the feature.
func (s *Step) Work(u *unit.Unit, job int, rule string) {
	terrain := s.field.Table.Terrain
	if job < 1 || job > len(terrain) || s.workLeft(job-1) <= 0 {
		s.require(fmt.Errorf("there is no job %d to work on", job))
	}
	work := make([]int, len(terrain))
	copy(work, s.work)
	work[job-1]++
	if err := s.setWork(work); err != nil {
		s.Dice.Fail(err)
	}
	switch f, left := terrain[job-1], s.workLeft(job-1); {
	case left > 0:
		s.Note(u, rule, fmt.Sprintf("works on the %v: %d more to go", f, left))
	case f.Build > 0:
		s.Note(u, rule, fmt.Sprintf("finishes building the %v", f))
	default:
		s.Note(u, rule, fmt.Sprintf("finishes clearing the %v", f))
	}
}

func (b *Battle) setWork(work []int) (err error) {
	if b.work, b.table = work, b.field.bare; work != nil {
		b.table, err = table.New(b.Layout())
	}
	return err
}

// In reports whether any part of u is on a piece of terrain from [Battle.Layout].
func (b *Battle) In(u *unit.Unit, f table.Feature) bool {
	if b.field.Table.Hexed() {
		return slices.Contains(b.field.Table.Covered(f), table.HexAt(u.Pose.At))
	}
	return slices.ContainsFunc(f.Footprints(), func(area unit.Footprint) bool { return b.table.Contact(u.Footprint(), area) == unit.Overlapping })
}

// Layout returns a copy of the table's size and terrain, as any work has left it.
func (b *Battle) Layout() table.Layout {
	l := b.field.Table.Clone()
	standing := l.Terrain[:0]
	for i, f := range l.Terrain {
		switch left := b.workLeft(i); {
		case f.Build > 0:
			f.Build = left
		case f.Clear > 0 && left == 0:
			continue
		default:
			f.Clear = left
		}
		standing = append(standing, f)
	}
	l.Terrain = standing
	return l
}
