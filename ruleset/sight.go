package ruleset

import (
	"github.com/sandtable/sandtable/internal/sieve"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// Sees reports whether some files of u have a line of sight to a target, past
// terrain and other troops. If all of u's files see it, all of its files see u.
// Only a house rule can make it otherwise.
func (b *Battle) Sees(u *unit.Unit, files unit.Files, target *unit.Unit) bool {
	sees := b.lineOfSight(u, files, target)
	if b.rules.hooks.sight != nil {
		sees, _ = consult(b, b.rules.hooks.sight, [2]*unit.Unit{u, target}, sees)
	}
	return sees
}

func (b *Battle) lineOfSight(u *unit.Unit, files unit.Files, target *unit.Unit) bool {
	s := b.surveyed(u, target)
	if s == nil {
		return b.look(u, files, target)
	}
	l := s.line(u.ID, target.ID, files)
	known := l.u == u.ID && l.target == target.ID && l.files == files
	if !known || !s.quiet(sieve.Around(u.Pose.At, target.Pose.At, b.sightMargin(u, target)), l.moves) {
		l.u, l.target, l.files, l.clear = u.ID, target.ID, files, b.look(u, files, target)
	}
	l.moves = s.moves
	return l.clear
}

// sightMargin is how far a line of sight may stray from the line between two units' centres.
func (b *Battle) sightMargin(u, target *unit.Unit) unit.Length {
	return max(b.field.radius[u.ID-1], b.field.radius[target.ID-1], unit.Inch) + 1
}

func (b *Battle) look(u *unit.Unit, files unit.Files, target *unit.Unit) bool {
	from, to, margin, room := u.Pose.At, target.Pose.At, b.sightMargin(u, target), b.room()
	box, line, blockers := sieve.Around(from, to, margin), to.Sub(from), room.gathered[:0]
	width, depth := max(line.X, -line.X), max(line.Y, -line.Y)
	length := max(width, depth) + min(width, depth)/2 // or a little more
	for side := unit.First; side <= unit.Second; side++ {
		units, radii := b.about(side, box)
		for i, r := range radii {
			other := &units[i]
			at := other.Pose.At
			if aside := (at.X-from.X)*line.Y - (at.Y-from.Y)*line.X; max(aside, -aside) > (margin+r)*length {
				continue
			}
			if other.ID != u.ID && other.ID != target.ID && box.Meets(sieve.Around(at, at, r)) && other.Troops() {
				blockers = append(blockers, unit.Blocker{Footprint: other.Footprint()})
			}
		}
	}
	room.gathered = blockers
	eyes, mark := u.Footprint(), target.Footprint()
	eyes.Pose.Facing, mark.Pose.Facing = lookingAt(u, to), lookingAt(target, from)
	lane := unit.Lane{Left: -eyes.Width / 2, Right: eyes.Width - eyes.Width/2}
	if files.Count < u.Front() {
		lane = u.Lane(files)
	}
	return b.table.Sees(eyes, lane, mark, blockers)
}

// lookingAt returns the way that u's front faces. A square's is the face that is towards a point.
func lookingAt(u *unit.Unit, p unit.Point) unit.Angle {
	if u.Formation != unit.Square {
		return u.Pose.Facing
	}
	return u.Pose.Turned(((u.Pose.At.Bearing(p) - u.Pose.Facing + 45).Normal() / 90) * 90).Facing
}

// A Sighting is the nearest unit straight ahead of a file.
type Sighting struct {
	Unit  unit.ID // zero if there is none
	Range unit.Length
}

// Ahead returns, for each of u's files, the nearest troops in its lane within a
// distance: an enemy, or a friend that masks it. A friend does not if he is on lower
// ground than u, or than the enemy beyond. Other terrain is not considered.
func (b *Battle) Ahead(u *unit.Unit, distance unit.Length) []Sighting {
	files, s := b.room().sightings.take(u.Front()), b.surveyed(u, u)
	reach := b.reachOf(u, min(distance, 4*unit.MaxLength))
	box := sieve.Around(u.Pose.At, u.Pose.At.Toward(u.Pose.Facing, reach), b.reachOf(u, unit.Inch))
	if b.field.Table.Hexed() { // all of the front arc is ahead
		box = sieve.Around(u.Pose.At, u.Pose.At, reach)
	}
	if s == nil {
		return b.ahead(files, u, distance, box)
	}
	f := &s.fronts[u.ID-1]
	if f.distance == distance && s.quiet(box, f.moves) {
		copy(files, f.files)
	} else {
		f.distance, f.files = distance, append(f.files[:0], b.ahead(files, u, distance, box)...)
	}
	f.moves = s.moves
	return files
}

func (b *Battle) ahead(files []Sighting, u *unit.Unit, distance unit.Length, box sieve.Box) []Sighting {
	const scale = 1 << 20
	way, half := unit.Point{Y: scale}.Rotate(u.Pose.Facing), -u.Lane(unit.Files{}).Left
	reach := b.reachOf(u, min(distance, 4*unit.MaxLength))
	for _, side := range [...]unit.Side{u.Side.Enemy(), u.Side} {
		units, radii := b.about(side, box)
		for i, r := range radii {
			other := &units[i]
			d := other.Pose.At.Sub(u.Pose.At)
			// Most units are plainly behind or too far or, unless on hexes, off to one side.
			aside, on := d.X*way.Y-d.Y*way.X, d.X*way.X+d.Y*way.Y
			if r > 0 && max(aside, -aside) > (half+r+unit.Millimetre)*scale || on < -r*scale || on > (reach+r)*scale {
				continue
			}
			if other.Troops() && other.ID != u.ID {
				b.sight(files, u, other, distance)
			}
		}
	}
	return files
}

// sight gives another unit to those of u's files that have nothing nearer ahead.
func (b *Battle) sight(files []Sighting, u, other *unit.Unit, distance unit.Length) {
	left := u.Lane(unit.Files{}).Left
	outline, friend := b.table.Outline(u.Footprint(), other.Footprint()), other.Side == u.Side
	if friend && (!outline.Solid || b.above(u, other) > 0) {
		return
	}
	// Only the files whose lanes it enters by more than a touch can see it.
	span, c := outline.Span(), &outline.Corners
	first := max(int((span.Left+unit.Tolerance-left)/u.StandWidth), 0)
	end := min(int((span.Right-unit.Tolerance-left+u.StandWidth-1)/u.StandWidth), len(files))
	square := c[0].X == c[1].X || c[0].Y == c[1].Y // so every file is as far from it
	nearest := min(c[0].Y, c[1].Y, c[2].Y, c[3].Y)
	if nearest > distance || max(c[0].Y, c[1].Y, c[2].Y, c[3].Y) <= unit.Tolerance {
		return
	}
	var away unit.Length
	for i, ahead, known := first, false, false; i < end; i++ {
		if files[i].Unit != 0 && files[i].Range <= nearest {
			continue
		}
		if !known {
			edge := left + unit.Length(i)*u.StandWidth
			away, ahead = outline.Ahead(unit.Lane{Left: edge, Right: edge + u.StandWidth})
			known = square
		}
		if !ahead || away > distance {
			continue
		}
		if had := b.Unit(files[i].Unit); had == nil || away < files[i].Range && (!friend || had.Side == u.Side || b.above(had, other) <= 0) {
			files[i] = Sighting{other.ID, away}
		}
	}
}

// above returns how much higher u's ground is than another's.
func (b *Battle) above(u, other *unit.Unit) int {
	return table.Height(b.table, u.Pose.At) - table.Height(b.table, other.Pose.At)
}
