package ruleset

import (
	"fmt"
	"slices"

	"github.com/sandtable/sandtable/internal/move"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// Layout returns a copy of the table's size and terrain, as they stand.
func (b *Battle) Layout() table.Layout {
	l := b.field.Table
	l.Terrain = b.terrain
	return l.Clone()
}

// In reports whether any part of u is on a piece of terrain from [Battle.Layout].
func (b *Battle) In(u *unit.Unit, f table.Feature) bool { return b.on(u, b.field.groundOf(f)) }

// groundOf returns the ground that a feature covers on this kind of table.
func (f *field) groundOf(feature table.Feature) []unit.Footprint {
	if f.Table.Hexed() {
		if feature = (table.Feature{Hexes: f.Table.Covered(feature)}); len(feature.Hexes) == 0 {
			return nil
		}
	}
	return feature.Footprints()
}

func (b *Battle) on(u *unit.Unit, ground []unit.Footprint) bool {
	reach := b.reachOf(u, 0)
	for i := range ground {
		area := &ground[i]
		if r := reach + (area.Width+area.Depth)/2; squareBetween(area.Pose.At, u.Pose.At) <= r*r && b.table.Contact(u.Footprint(), *area) == unit.Overlapping {
			return true
		}
	}
	return false
}

// CanAddTerrain reports whether [Step.AddTerrain] would take a feature: a scenario
// could have it, and it is not impassable with a unit on it.
func (b *Battle) CanAddTerrain(f table.Feature) bool {
	trial := *b
	return trial.alter(b.edits.with(f)) == nil
}

// AddTerrain puts a feature on the table, and tells of it. The step fails unless
// [Battle.CanAddTerrain].
func (s *Step) AddTerrain(f table.Feature, rule string) {
	s.require(s.alter(s.edits.with(f)))
	s.Notef(nil, rule, "New on the table: %v", f)
}

// ChangeTerrain calls change for each feature, to alter it or, by returning false,
// take it away. It tells what it did, and fails as [Step.AddTerrain] does.
func (s *Step) ChangeTerrain(rule string, change func(*table.Feature) (keep bool)) {
	s.editTerrain(func(_ int, f *table.Feature) bool {
		was := *f
		*f = f.Clone()
		keep := change(f)
		if !keep {
			s.Notef(nil, rule, "Gone from the table: %v", was)
		} else if !sameFeature(was, *f) {
			s.Notef(nil, rule, "Changed on the table: %v, now %s (%v)", was, f.Kind, f.Effect())
		}
		return keep
	})
}

func (s *Step) editTerrain(change func(i int, f *table.Feature) (keep bool)) {
	var gone []int
	if s.edits != nil {
		gone = s.edits.Gone
	}
	var e edits
	differs, origin := false, 0
	for i, f := range s.terrain {
		for ; len(gone) > 0 && gone[0] == origin; origin++ {
			e.Gone, gone = append(e.Gone, origin), gone[1:]
		}
		keep, original := change(i, &f), origin < len(s.field.Table.Terrain)
		differs = differs || !keep || !sameFeature(f, s.terrain[i])
		switch {
		case !original && keep:
			e.Added = append(e.Added, f)
		case original && !keep:
			e.Gone = append(e.Gone, origin)
		case original && !sameFeature(f, s.field.Table.Terrain[origin]):
			e.Changed = append(e.Changed, changedFeature{origin, f})
		}
		origin++
	}
	if e.Gone = append(e.Gone, gone...); differs {
		s.require(s.alter(&e))
	}
}

func (b *Battle) alter(e *edits) error {
	if err := b.setTerrain(e); err != nil {
		return err
	}
	for u := range b.Units() {
		if err := move.Standable(b.table, u.Footprint()); err != nil {
			return fmt.Errorf("the terrain cannot change under %s: %w", u.Name, err)
		}
	}
	return nil
}

// Job returns the number, from 1, of the first unfinished job within a distance
// of u, or 0. A job is a [table.Feature] to be built or cleared.
func (b *Battle) Job(u *unit.Unit, within unit.Length) int {
	for i, f := range b.terrain {
		if f.Build+f.Clear > 0 && slices.ContainsFunc(f.Footprints(), func(site unit.Footprint) bool {
			return b.table.Range(u.Footprint(), site) <= within
		}) {
			return b.edits.origin(i) + 1
		}
	}
	return 0
}

// Work does a turn of u's work on a job that [Battle.Job] found. The last turn
// builds or removes the feature.
func (s *Step) Work(u *unit.Unit, job int, rule string) {
	done := false
	s.editTerrain(func(i int, f *table.Feature) (keep bool) {
		if s.edits.origin(i) != job-1 || f.Build+f.Clear == 0 {
			return true
		}
		switch done, keep = true, worked(f, 1); {
		case !keep:
			s.Notef(u, rule, "finishes clearing the %v", *f)
		case f.Build+f.Clear == 0:
			s.Notef(u, rule, "finishes building the %v", *f)
		default:
			s.Notef(u, rule, "works on the %v: %d more to go", *f, f.Build+f.Clear)
		}
		return keep
	})
	if !done {
		s.require(fmt.Errorf("there is no job %d to work on", job))
	}
}

// worked does some turns of a feature's job, and reports whether the feature is still there.
func worked(f *table.Feature, turns int) bool {
	if f.Clear > 0 {
		f.Clear -= turns
		return f.Clear > 0
	}
	f.Build -= turns
	return true
}
