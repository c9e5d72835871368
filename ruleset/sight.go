package ruleset

import (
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
	// Only what lies about the line between the two can be in the way.
	from, to := u.Pose.At, target.Pose.At
	margin := max(b.field.radius[u.ID-1], b.field.radius[target.ID-1], unit.Inch) + 1
	middle, line := unit.Point{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}, to.Sub(from)
	width, depth := max(line.X, -line.X), max(line.Y, -line.Y)
	halfX, halfY, length := width/2+1+margin, depth/2+1+margin, max(width, depth)+min(width, depth)/2
	room := b.room()
	blockers, units := room.gathered[:0], b.units[:len(b.field.radius)]
	for i, r := range b.field.radius {
		other := &units[i]
		d := other.Pose.At.Sub(middle)
		if uint64(d.X+halfX+r) > uint64(2*(halfX+r)) || uint64(d.Y+halfY+r) > uint64(2*(halfY+r)) {
			continue
		}
		if aside := d.X*line.Y - d.Y*line.X; max(aside, -aside) <= (margin+r)*length && other.ID != u.ID && other.ID != target.ID && other.Troops() {
			blockers = append(blockers, unit.Blocker{Footprint: other.Footprint()})
		}
	}
	room.gathered = blockers
	eyes := lookingAt(u, to)
	lane := unit.Lane{Left: -eyes.Width / 2, Right: eyes.Width - eyes.Width/2}
	if files.Count < u.Front() {
		lane = u.Lane(files)
	}
	return b.table.Sees(eyes, lane, lookingAt(target, from), blockers)
}

// lookingAt returns u's footprint. A square's front is the face that is towards a point.
func lookingAt(u *unit.Unit, p unit.Point) unit.Footprint {
	f := u.Footprint()
	if u.Formation == unit.Square {
		f.Pose = f.Pose.Turned(((f.Pose.At.Bearing(p) - f.Pose.Facing + 45).Normal() / 90) * 90)
	}
	return f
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
	files := b.room().sightings.take(u.Front())
	for enemy := range b.Enemies(u, distance) {
		b.sight(files, u, enemy, distance)
	}
	for friend := b.nextNear(u, distance, u.Side, 0); friend != nil; friend = b.nextNear(u, distance, u.Side, friend.ID) {
		if friend.Arm != unit.Leader {
			b.sight(files, u, friend, distance)
		}
	}
	return files
}

// sight gives another unit to those of u's files that have nothing nearer ahead.
func (b *Battle) sight(files []Sighting, u, other *unit.Unit, distance unit.Length) {
	radius, left := b.field.radius[other.ID-1], u.Lane(unit.Files{}).Left
	// On a measured table most units are plainly off to one side, or behind.
	if at := u.Pose.Local(other.Pose.At); radius > 0 && (max(at.X, -at.X) > radius-left || at.Y < -radius) {
		return
	}
	outline, friend := b.table.Outline(u.Footprint(), other.Footprint()), other.Side == u.Side
	if friend && (!outline.Solid || b.above(u, other) > 0) {
		return
	}
	// Only the files whose lanes it enters by more than a touch can see it.
	span, c := outline.Span(), &outline.Corners
	first := max(int((span.Left+unit.Tolerance-left)/u.StandWidth), 0)
	end := min(int((span.Right-unit.Tolerance-left+u.StandWidth-1)/u.StandWidth), len(files))
	square := c[0].X == c[1].X || c[0].Y == c[1].Y // so every file is as far from it
	var away unit.Length
	for i, ahead := first, false; i < end; i++ {
		if !square || i == first {
			edge := left + unit.Length(i)*u.StandWidth
			away, ahead = outline.Ahead(unit.Lane{Left: edge, Right: edge + u.StandWidth})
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
