package ruleset

import (
	"iter"

	"github.com/sandtable/sandtable/internal/move"
	"github.com/sandtable/sandtable/internal/sieve"
	"github.com/sandtable/sandtable/unit"
)

// Near yields, in the scenario's order, the other units in play that may be
// within a distance of u. It misses none, but is only a quick first sieve: check
// [Battle.Range].
func (b *Battle) Near(u *unit.Unit, distance unit.Length) iter.Seq[*unit.Unit] {
	return func(yield func(*unit.Unit) bool) {
		for other := b.nextNear(u, distance, unit.Neither, 0); other != nil && yield(other); {
			other = b.nextNear(u, distance, unit.Neither, other.ID)
		}
	}
}

// Enemies is [Battle.Near] for the enemy's troops alone.
func (b *Battle) Enemies(u *unit.Unit, distance unit.Length) iter.Seq[*unit.Unit] {
	return func(yield func(*unit.Unit) bool) {
		for other := b.nextNear(u, distance, u.Side.Enemy(), 0); other != nil && (other.Arm == unit.Leader || yield(other)); {
			other = b.nextNear(u, distance, u.Side.Enemy(), other.ID)
		}
	}
}

// nextNear searches one side, or both for Neither. Keeping it out of the
// iterators lets them be inlined, so that a loop over one allocates nothing.
func (b *Battle) nextNear(u *unit.Unit, distance unit.Length, side unit.Side, after unit.ID) *unit.Unit {
	if side == unit.Neither {
		if other := b.nextNear(u, distance, unit.First, after); other != nil {
			return other
		}
		side = unit.Second
	}
	first, end := b.span(side)
	at, reach, from := u.Pose.At, b.reachOf(u, min(distance, 4*unit.MaxLength)), max(first, int(after))
	radii, units, s := b.field.radius[:end], b.units[:end], b.sieve(side)
	for i := from; i < len(radii); i++ {
		if s != nil && (i-first)%sieve.Batch == 0 {
			if i = first + s.Next(i-first, sieve.Around(at, at, reach)); i >= len(radii) {
				break
			}
		}
		other, r := &units[i], reach+radii[i]
		if x, y := other.Pose.At.X-at.X, other.Pose.At.Y-at.Y; x*x+y*y <= r*r && other.InPlay() && other.ID != u.ID {
			return other
		}
	}
	return nil
}

// about returns those of a side's units that may be in a box, and perhaps more, with their radii.
func (b *Battle) about(side unit.Side, box sieve.Box) ([]unit.Unit, []unit.Length) {
	first, end := b.span(side)
	units, radii := b.units[first:end], b.field.radius[first:end]
	if s := b.sieve(side); s != nil {
		first, end = s.Narrow(box)
		first, end = min(first, len(units)), min(end, len(units))
		return units[first:end], radii[first:end]
	}
	return units, radii
}

// NearestEnemy returns the enemy troops whose centre is closest to u's, or nil.
func (b *Battle) NearestEnemy(u *unit.Unit) *unit.Unit {
	return b.nearestEnemy(u, b.sieve(u.Side.Enemy()))
}

func (b *Battle) nearestEnemy(u *unit.Unit, s sieve.Sieve) *unit.Unit {
	at, army := u.Pose.At, b.army(u.Side.Enemy())
	nearest := func(first, end int) *unit.Unit {
		return move.Nearest(at, army[first:min(end, len(army))], (*unit.Unit).Troops)
	}
	if s != nil {
		first := s.Nearest(at)
		if near := nearest(first, first+sieve.Batch); near != nil {
			return nearest(s.Narrow(sieve.Around(at, at, at.Distance(near.Pose.At)+1)))
		}
	}
	return nearest(0, len(army))
}

// Range returns the distance between two units.
func (b *Battle) Range(u, other *unit.Unit) unit.Length {
	return b.table.Range(u.Footprint(), other.Footprint())
}

// Within reports whether [Battle.Range] is no more than a distance. It is far quicker for
// units that are plainly nearer or farther.
func (b *Battle) Within(u, other *unit.Unit, distance unit.Length) bool {
	distance = min(distance, 4*unit.MaxLength)
	d, most := other.Pose.At.Sub(u.Pose.At), b.reachOf(u, distance)+b.field.radius[other.ID-1]
	switch square, least := d.X*d.X+d.Y*d.Y, distance*6/7-unit.Millimetre; { // a line of hexes may zigzag
	case square > most*most:
		return false
	case least > 0 && square < least*least:
		return true
	}
	return b.Range(u, other) <= distance
}

// reachOf returns how far from u's centre a point may be, that is within a distance of u.
func (b *Battle) reachOf(u *unit.Unit, distance unit.Length) unit.Length {
	return distance + distance>>12 + b.field.radius[u.ID-1] + unit.Millimetre // on the slant, a hex is a hair over an inch
}

// Touching reports whether two bodies of troops are in contact.
func (b *Battle) Touching(u, other *unit.Unit) bool {
	return u.Troops() && other.Troops() && b.table.Contact(u.Footprint(), other.Footprint()) != unit.Apart
}

// Engaged reports whether u is in contact with any enemy.
func (b *Battle) Engaged(u *unit.Unit) bool {
	for enemy := range b.Enemies(u, b.field.touching) {
		if b.Touching(u, enemy) {
			return true
		}
	}
	return false
}

// Opponent returns the enemy that u touches most squarely in its front arc, or nil.
func (b *Battle) Opponent(u *unit.Unit) (found *unit.Unit) {
	var least unit.Length
	for enemy := range b.Enemies(u, b.field.touching) {
		if !b.Touching(u, enemy) || !b.Faces(u, enemy) {
			continue
		}
		if aside := u.Pose.Local(enemy.Pose.At).X; found == nil || max(aside, -aside) < least {
			found, least = enemy, max(aside, -aside)
		}
	}
	return found
}

// Aspect returns the side of u that other lies off. A square is all front.
func (b *Battle) Aspect(u, other *unit.Unit) unit.Aspect {
	if u.Formation == unit.Square {
		return unit.Front
	}
	return b.table.Aspect(u.Footprint(), other.Footprint())
}

// Faces reports whether other is in u's front arc.
func (b *Battle) Faces(u, other *unit.Unit) bool { return b.Aspect(u, other) == unit.Front }

// Leader returns the first leader of u's side within a distance for whom fit is
// true, or nil. A nil fit takes any.
func (b *Battle) Leader(u *unit.Unit, within unit.Length, fit func(leader *unit.Unit) bool) *unit.Unit {
	for other := b.nextNear(u, within, u.Side, 0); other != nil; other = b.nextNear(u, within, u.Side, other.ID) {
		if other.Arm == unit.Leader && b.Within(u, other, within) && (fit == nil || fit(other)) {
			return other
		}
	}
	return nil
}
