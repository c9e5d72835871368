package renatio

import (
	"slices"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// An arc is the shots open to one file.
type arc []ruleset.Shot

// natural is the shot that the file takes unless its player says otherwise.
func (a arc) natural() ruleset.Shot { return a[0] }

func (a arc) at(target unit.ID) (shot ruleset.Shot, ok bool) {
	for _, shot := range a {
		if shot.Target == target {
			return shot, true
		}
	}
	return shot, false
}

// arcs are those of a unit's files, from its left.
type arcs []arc

func (a arcs) empty() bool {
	return !slices.ContainsFunc(a, func(open arc) bool { return len(open) > 0 })
}

// add opens a shot to its file, unless that file has one at the target already.
func (a arcs) add(shot ruleset.Shot) {
	file := shot.Files.First
	if _, has := a[file].at(shot.Target); !has {
		a[file] = append(a[file], shot)
	}
}

func oneFile(file int) unit.Files { return unit.Files{First: file, Count: 1} }

// able reports whether a file can shoot at all: it has a base (R16), and is not
// in contact (R2).
func able(b *ruleset.Battle, u *unit.Unit, file int) bool {
	return u.Depth(file) > 0 && !b.Fighting(u, file)
}

// usualArcs is R8, R9 and R11.
func usualArcs(b *ruleset.Battle, u *unit.Unit) arcs {
	reach := b.Reach(u).Max
	if reach == 0 || !u.Standing() {
		return nil
	}
	a := make(arcs, u.Front())

	// R8: each file shoots straight ahead, at the nearest enemy there.
	for file, ahead := range b.Ahead(u, reach) {
		if target := b.Unit(ahead.Unit); target != nil && target.Side != u.Side {
			if shot := b.Aim(u, oneFile(file), target, ahead.Range); b.Clear(shot) {
				a.add(shot)
			}
		}
	}

	// R9: the files next to a centre file may share its target, at its range (R28).
	centres := append(append(make(arc, 0, 2), a[(len(a)-1)/2]...), a[len(a)/2]...)
	for _, shot := range centres {
		for _, file := range [...]int{shot.Files.First - 1, shot.Files.First + 1} {
			if shot.Files = oneFile(file); file >= 0 && file < len(a) {
				a.add(shot)
			}
		}
	}

	if u.Arm == unit.Guns {
		a.widen(b, u, reach)
	}
	engaged := !a.empty() && b.Engaged(u)
	for file := range a {
		if u.Depth(file) == 0 || engaged && b.Fighting(u, file) {
			a[file] = nil
		}
		if engaged && (b.Fighting(u, file-1) && file > 0 || b.Fighting(u, file+1) && file+1 < len(a)) {
			a[file] = slices.DeleteFunc(a[file], func(shot ruleset.Shot) bool { return overlapBars(b, u, shot) })
		}
	}
	return a
}

// overlapBars is R2, for a file next to one that is in contact. It lends its die to
// that combat, so it never shoots into it, and in the turn of its own charge it has fought already.
func overlapBars(b *ruleset.Battle, u *unit.Unit, shot ruleset.Shot) bool {
	return b.Touching(u, b.Unit(shot.Target)) || b.Touching(u, b.Unit(chargeTarget(u)))
}

func bears(b *ruleset.Battle, u *unit.Unit) bool { return !usualArcs(b, u).empty() }

// widen is R11: artillery may shoot to either side.
func (a arcs) widen(b *ruleset.Battle, u *unit.Unit, reach unit.Length) {
	aside := settings(b).GunArc
	for target := range b.Enemies(u, reach+aside) {
		outline := b.Table().Outline(u.Footprint(), target.Footprint())
		for file := range a {
			lane := u.Lane(oneFile(file))
			distance, ahead := outline.Ahead(unit.Lane{Left: lane.Left - aside, Right: lane.Right + aside})
			if _, has := a[file].at(target.ID); has || !ahead || distance > reach {
				continue
			}
			if shot := b.Aim(u, oneFile(file), target, max(distance, b.Range(u, target))); b.Clear(shot) {
				a.add(shot)
			}
		}
	}
}

// replyArcs is R10.
func replyArcs(b *ruleset.Battle, u *unit.Unit) arcs {
	reach := b.Reach(u)
	if reach.Max == 0 || !u.Standing() {
		return nil
	}
	a := make(arcs, u.Front())
	for charger := range b.Army(u.Side.Enemy()) {
		if chargeTarget(charger) != u.ID {
			continue
		}
		if !b.Faces(u, charger) {
			// Charged in flank or rear, it has only the usual arcs.
			for _, shot := range slices.Concat(usualArcs(b, u)...) {
				if shot.Target == charger.ID {
					a.add(shot)
				}
			}
			continue
		}
		for file := range a {
			shot := b.Aim(u, oneFile(file), charger, min(b.Range(u, charger), reach.Close))
			if able(b, u, file) && !distracted(b, u, file, charger) && b.Permits(shot) {
				a.add(shot)
			}
		}
	}
	return a
}

// distracted reports whether a file has an enemy other than the charger close ahead.
func distracted(b *ruleset.Battle, u *unit.Unit, file int, charger *unit.Unit) bool {
	within := settings(b).Distraction
	for enemy := range b.Enemies(u, within) {
		outline := b.Table().Outline(u.Footprint(), enemy.Footprint())
		if distance, ahead := outline.Ahead(u.Lane(oneFile(file))); enemy.ID != charger.ID && ahead && distance <= within {
			return true
		}
	}
	return false
}
