package ruleset

import (
	"cmp"
	"slices"

	"github.com/sandtable/sandtable/internal/move"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// maxGoals is how many objectives one unit is offered a move towards: the nearest.
const maxGoals = 6

// Goal returns the point that a unit makes for to reach an objective, which is counted
// from 0 in the order of [View.Objectives]. It also says whether the unit is there already.
// With no such unit or objective, or no ground left of it, the unit is as near as it can be.
func (v View) Goal(id unit.ID, objective int) (at unit.Point, there bool) {
	b := v.b()
	u := b.Unit(id)
	if u == nil || objective < 0 || objective >= len(b.field.Objectives) {
		return at, true
	}
	return b.goal(u, objective)
}

func (b *Battle) goal(u *unit.Unit, objective int) (at unit.Point, there bool) {
	ground := b.groundOfObjective(objective)
	if len(ground) == 0 {
		return u.Pose.At, true
	}
	return nearestWithin(ground, u.Pose.At), b.on(u, ground)
}

// nearestWithin returns the nearest point that is well inside some ground.
func nearestWithin(ground []unit.Footprint, from unit.Point) (found unit.Point) {
	const inset = 2 * unit.Inch
	least := unit.Length(-1)
	for i := range ground {
		area := &ground[i]
		at, x, y := area.Pose.At, area.Width/2-inset, area.Depth/2-inset
		if x > 0 || y > 0 {
			seen := area.Pose.Local(from)
			x, y = max(x, 0), max(y, 0)
			at = area.Pose.Global(unit.Point{X: max(-x, min(seen.X, x)), Y: max(-y, min(seen.Y, y))})
		}
		if d := squareBetween(at, from); least < 0 || d < least {
			found, least = at, d
		}
	}
	return found
}

func squareBetween(p, q unit.Point) unit.Length {
	d := p.Sub(q)
	return d.X*d.X + d.Y*d.Y
}

// goals returns the objectives that troops have yet to reach, and any cover within a move.
func (s *Step) goals(u *unit.Unit, pace unit.Pace) []move.Goal {
	goals := s.aims[:0]
	if !u.Troops() || pace.Open == 0 {
		return nil
	}
	for i := range s.field.Objectives {
		o := &s.field.Objectives[i]
		if o.Exit != "" && !s.serves(i, u.Side) {
			continue
		}
		if at, there := s.goal(u, i); !there {
			goals = append(goals, move.Goal{At: at})
			if s.Recording() {
				goals[len(goals)-1].Label = "make for " + o.String()
			}
		}
	}
	if len(goals) > maxGoals {
		slices.SortStableFunc(goals, func(a, b move.Goal) int {
			return cmp.Compare(squareBetween(a.At, u.Pose.At), squareBetween(b.At, u.Pose.At))
		})
		goals = goals[:maxGoals]
	}
	if len(s.cover) > 0 {
		if at := nearestWithin(s.cover, u.Pose.At); squareBetween(at, u.Pose.At) <= pace.Open*pace.Open && !s.table.Ground(unit.Footprint{Pose: u.Pose}).Has(unit.AnyCover) {
			goals = append(goals, move.Goal{Label: "take cover", At: at})
		}
	}
	s.aims = goals
	return goals
}

// coverOf returns the ground that shelters troops from fire.
func (f *field) coverOf(terrain []table.Feature) (cover []unit.Footprint) {
	for _, feature := range terrain {
		if g := feature.Effect(); g.Has(unit.AnyCover) && !g.Has(unit.Impassable) {
			cover = append(cover, f.groundOf(feature)...)
		}
	}
	return cover
}
