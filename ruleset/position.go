package ruleset

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/sandtable/sandtable/unit"
)

// A position is what anyone at the table can see of a battle.
type position struct {
	Units   []stance `json:"units"`
	Claims  []claim  `json:"claims,omitempty"`
	Terrain *edits   `json:"terrain,omitempty"`
	Work    []int    `json:"work,omitempty"` // in place of that, in version 1
}

type stance struct {
	Pose      unit.Pose      `json:"pose"`
	Formation unit.Formation `json:"formation,omitempty"`
	Status    unit.Status    `json:"status,omitempty"`
	Hits      int            `json:"hits,omitempty"`
	Away      unit.Absence   `json:"away,omitempty"`
}

func stanceOf(u *unit.Unit) stance { return stance{u.Pose, u.Formation, u.Status, u.Hits, u.Away} }

func positionOf(units []unit.Unit, terrain *edits) *position {
	p := &position{Units: make([]stance, len(units)), Terrain: terrain}
	for i := range units {
		p.Units[i] = stanceOf(&units[i])
	}
	return p
}

func (b *Battle) position() *position {
	p := positionOf(b.units, b.edits)
	p.Claims = b.claims
	return p
}

func (b *Battle) setPosition(p *position) error {
	if err := b.field.checkPosition(p); err != nil {
		return err
	}
	for i, s := range p.Units {
		u := &b.units[i]
		u.Pose, u.Formation, u.Status, u.Hits, u.Away = s.Pose, s.Formation, s.Status, s.Hits, s.Away
	}
	b.claims = p.Claims
	return b.setTerrain(cmp.Or(p.Terrain, b.field.editsOfWork(p.Work)))
}

// checkPosition makes sure that a position can be read, not that it is legal.
func (f *field) checkPosition(p *position) error {
	if len(p.Units) != len(f.Units) {
		return fmt.Errorf("it has %d units, and the scenario %d", len(p.Units), len(f.Units))
	}
	for i, s := range p.Units {
		if err := f.checkStance(unit.ID(i+1), s); err != nil {
			return err
		}
	}
	return cmp.Or(f.checkWork(p.Work), f.checkClaims(p.Claims))
}

func (f *field) checkStance(id unit.ID, s stance) error {
	if id < 1 || int(id) > len(f.Units) {
		return fmt.Errorf("%w %d", ErrUnknownUnit, id)
	}
	if (s.Away == unit.Undeployed || s.Away == unit.Placed) && f.Units[id-1].Away != unit.Undeployed {
		return fmt.Errorf("unit %q is %v, but does not deploy", f.Units[id-1].Name, s.Away)
	}
	if !inBounds(s.Pose.At) || s.Hits < 0 || s.Hits > maxHits {
		return fmt.Errorf("unit %q is off the table, or has %d hits", f.Units[id-1].Name, s.Hits)
	}
	return nil
}

func (f *field) checkWork(work []int) (err error) {
	if work != nil && len(work) != len(f.Table.Terrain) {
		return fmt.Errorf("it has %d jobs, and the scenario %d", len(work), len(f.Table.Terrain))
	}
	for i, done := range work {
		err = cmp.Or(err, CheckRange("work done", done, 0, f.Table.Terrain[i].Build+f.Table.Terrain[i].Clear))
	}
	return err
}

// A shift is how one turn changed the position, so that the story grows with what
// happens and not with the size of the armies. Now and then one holds every unit,
// so that no position takes long to work out.
type shift struct {
	Units   []stance   `json:"units,omitempty"` // all of them, or none
	Changed []restance `json:"changed,omitempty"`
	Claims  []claim    `json:"claims,omitempty"`  // nil if they are as they were
	Terrain *edits     `json:"terrain,omitempty"` // nil if it is as it was
	Work    []int      `json:"work,omitempty"`    // in place of that, in version 1

	before *shift // the last that changed anything, unless this one holds every unit
	weight int    // the changes since one that did
}

type restance struct {
	Unit unit.ID `json:"unit"`
	stance
}

// follow links a shift to the one before, which is nil at the start.
func (s *shift) follow(last *shift) {
	if last != nil && last.Units == nil && last.Changed == nil && last.Claims == nil && last.Terrain == nil && last.Work == nil {
		last = last.before
	}
	if s.Units != nil {
		return
	}
	if s.before, s.weight = last, len(s.Changed)+1; last != nil {
		s.weight += last.weight
	}
}

// positionAfter returns the position that a shift led to, or for nil the first.
func (f *field) positionAfter(last *shift) *position {
	var shifts []*shift
	for s := last; s != nil; s = s.before {
		shifts = append(shifts, s)
	}
	p := positionOf(f.Units, nil)
	for _, s := range slices.Backward(shifts) {
		copy(p.Units, s.Units)
		for _, c := range s.Changed {
			p.Units[c.Unit-1] = c.stance
		}
		if s.Claims != nil {
			p.Claims = s.Claims
		}
		if s.Terrain != nil || s.Work != nil {
			p.Terrain, p.Work = s.Terrain, s.Work
		}
	}
	return p
}

// shifted returns how the position has changed since the last turn began.
func (b *Battle) shifted() *shift {
	was, s := b.field.positionAfter(b.shift), new(shift)
	for i := range b.units {
		if now := stanceOf(&b.units[i]); now != was.Units[i] {
			s.Changed = append(s.Changed, restance{b.units[i].ID, now})
		}
	}
	if !slices.Equal(b.claims, was.Claims) {
		s.Claims = b.claims
	}
	if !reflect.DeepEqual(b.edits, was.Terrain) {
		s.Terrain = b.edits
	}
	if s.follow(b.shift); (s.Changed != nil || s.Claims != nil) && s.weight > len(b.units) {
		return &shift{Units: b.position().Units, Claims: b.claims, Terrain: b.edits}
	}
	return s
}

func (f *field) checkShift(s *shift) (err error) {
	if s.Units != nil {
		err = f.checkPosition(&position{Units: s.Units})
	}
	for _, c := range s.Changed {
		err = cmp.Or(err, f.checkStance(c.Unit, c.stance))
	}
	return cmp.Or(err, f.checkWork(s.Work), f.checkEdits(s.Terrain), f.checkClaims(s.Claims))
}
