package ruleset

import (
	"cmp"
	"reflect"
	"slices"
	"sync"

	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// edits are how the terrain differs from the scenario's, so that a save grows with what
// has changed. They are replaced, never changed.
type edits struct {
	Gone    []int            `json:"gone,omitempty"` // places in the scenario's list, in order
	Changed []changedFeature `json:"changed,omitempty"`
	Added   []table.Feature  `json:"added,omitempty"`
}

type changedFeature struct {
	Place   int           `json:"place"`
	Feature table.Feature `json:"feature"`
}

func sameFeature(a, b table.Feature) bool { return reflect.DeepEqual(a, b) }

func (e *edits) with(added table.Feature) *edits {
	more := *cmp.Or(e, new(edits))
	more.Added = append(slices.Clip(more.Added), added.Clone())
	return &more
}

// origin returns the place that a feature of the terrain as it stands would have, if none had gone.
func (e *edits) origin(i int) int {
	for n := 0; e != nil && n < len(e.Gone) && e.Gone[n] <= i; n++ {
		i++
	}
	return i
}

func (f *field) checkEdits(e *edits) (err error) {
	if e == nil {
		return nil
	}
	next, last := 0, len(f.Table.Terrain)-1
	for _, place := range e.Gone {
		err, next = cmp.Or(err, CheckRange("terrain that is gone", place, next, last)), place+1
	}
	for _, c := range e.Changed {
		err = cmp.Or(err, CheckRange("terrain that is changed", c.Place, 0, last), checkFeatureNames(c.Feature))
	}
	for _, added := range e.Added {
		err = cmp.Or(err, checkFeatureNames(added))
	}
	return err
}

func checkFeatureNames(f table.Feature) error {
	return cmp.Or(checkName("the name of some terrain", cmp.Or(f.Name, "unnamed")), checkName("the kind of some terrain", string(f.Kind)))
}

// setTerrain changes nothing if it fails.
func (b *Battle) setTerrain(e *edits) error {
	if e == nil {
		b.edits, b.terrain, b.table, b.cover = nil, b.field.Table.Terrain, b.field.bare, b.field.cover
		return nil
	}
	l, err := b.field.landscapeOf(e)
	if err == nil {
		b.edits, b.terrain, b.table, b.cover = e, l.terrain, l.table, l.cover
	}
	return err
}

// A landscape is the table that some edits make.
type landscape struct {
	edits   *edits
	terrain []table.Feature
	table   unit.Table
	cover   []unit.Footprint
}

// landscapes are the last few that were made. The games of a playtest or a search mostly make
// the same edits, and a table remembers its ways.
type landscapes struct {
	mutex sync.Mutex
	kept  [4]*landscape
	next  int
}

func (f *field) landscapeOf(e *edits) (*landscape, error) {
	ls := &f.landscapes
	ls.mutex.Lock()
	defer ls.mutex.Unlock()
	for _, l := range ls.kept {
		if l != nil && reflect.DeepEqual(l.edits, e) {
			return l, nil
		}
	}
	l, err := f.makeLandscape(e)
	if err == nil {
		ls.kept[ls.next], ls.next = l, (ls.next+1)%len(ls.kept)
	}
	return l, err
}

func (f *field) makeLandscape(e *edits) (*landscape, error) {
	if err := f.checkEdits(e); err != nil {
		return nil, err
	}
	l := f.Table
	l.Terrain = slices.Concat(l.Terrain, e.Added)
	for _, c := range e.Changed {
		l.Terrain[c.Place] = c.Feature
	}
	for _, place := range slices.Backward(e.Gone) {
		l.Terrain = slices.Delete(l.Terrain, place, place+1)
	}
	for i := range l.Terrain {
		feature := &l.Terrain[i]
		feature.Name, feature.Kind = undirected(feature.Name), table.Terrain(undirected(string(feature.Kind)))
	}
	t, err := table.New(l)
	if err != nil {
		return nil, err
	}
	return &landscape{e, l.Terrain, t, f.coverOf(l.Terrain)}, nil
}

// editsOfWork reads what version 1 saved: by feature, the turns of work done.
func (f *field) editsOfWork(work []int) *edits {
	if work == nil {
		return nil
	}
	e := new(edits)
	for place, turns := range work {
		switch feature := f.Table.Terrain[place]; {
		case turns == 0:
		case worked(&feature, turns):
			e.Changed = append(e.Changed, changedFeature{place, feature})
		default:
			e.Gone = append(e.Gone, place)
		}
	}
	return e
}
