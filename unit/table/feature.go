package table

import (
	"fmt"

	"github.com/sandtable/sandtable/unit"
)

// A Terrain is a kind of feature.
type Terrain string

// The kinds of terrain. [Terrain.Ground] says what each does.
const (
	Woods     Terrain = "woods"
	Buildings Terrain = "buildings"
	Hill      Terrain = "hill"
	Marsh     Terrain = "marsh"
	Water     Terrain = "water"
	Fence     Terrain = "fence"
	Wall      Terrain = "wall"
	Earthwork Terrain = "earthwork"
	Abatis    Terrain = "abatis"
	Open      Terrain = "open" // it does nothing: a road or an objective, by its name
)

// Ground returns what the terrain does, which is nothing for an unknown kind.
func (t Terrain) Ground() unit.Ground {
	switch t {
	case Woods:
		return unit.Rough | unit.PartialCover | unit.Screen
	case Buildings:
		return unit.Rough | unit.HardCover | unit.Screen
	case Hill:
		return unit.Screen
	case Marsh:
		return unit.Rough
	case Water:
		return unit.Impassable
	case Fence:
		return unit.Rough | unit.PartialCover | unit.Obstacle
	case Wall:
		return unit.Rough | unit.HardCover | unit.Obstacle
	case Earthwork:
		return unit.Rough | unit.HardCover | unit.Obstacle | unit.Defences
	case Abatis:
		return unit.Rough | unit.Obstacle
	}
	return 0
}

// A Feature is one piece of terrain: a rectangle, or on a hex table a list of
// hexes. A rectangle on hexes covers those whose centres it holds.
type Feature struct {
	Name string  `json:"name,omitempty"`
	Kind Terrain `json:"kind"`
	// Ground adds to what the kind does. A kind of your own needs some.
	Ground unit.Ground `json:"ground,omitempty"`

	At     unit.Point  `json:"at,omitzero"` // the rectangle's centre
	Facing unit.Angle  `json:"facing,omitempty"`
	Width  unit.Length `json:"width,omitempty"`
	Depth  unit.Length `json:"depth,omitempty"`
	Hexes  []Hex       `json:"hexes,omitempty"`

	// A feature may be a job for pioneers. With Build, it is not there until
	// that many more turns of work are done. With Clear, that many remove it.
	Build int `json:"build,omitempty"`
	Clear int `json:"clear,omitempty"`
}

// String returns the feature's name, or its kind if it has none.
func (f Feature) String() string {
	if f.Name != "" {
		return f.Name
	}
	return string(f.Kind)
}

// Effect returns what the feature does as things stand.
func (f Feature) Effect() unit.Ground {
	if f.Build > 0 {
		return 0
	}
	return f.built()
}

func (f Feature) built() unit.Ground { return f.Kind.Ground() | f.Ground }

// Footprints returns the ground that the feature covers: its rectangle, or a
// footprint for each of its hexes.
func (f Feature) Footprints() []unit.Footprint {
	if len(f.Hexes) == 0 {
		return []unit.Footprint{f.rectangle()}
	}
	prints := make([]unit.Footprint, len(f.Hexes))
	for i, h := range f.Hexes {
		prints[i] = unit.Footprint{Pose: unit.Pose{At: h.Centre()}, Width: unit.Inch, Depth: unit.Inch}
	}
	return prints
}

func (f Feature) rectangle() unit.Footprint {
	return unit.Footprint{Pose: unit.Pose{At: f.At, Facing: f.Facing.Normal()}, Width: f.Width, Depth: f.Depth}
}

const maxWork = 1_000

// problem says what is wrong with the feature on a table, if anything is.
func (f Feature) problem(l Layout) string {
	switch listed := len(f.Hexes) > 0; {
	case f.built() == 0 && f.Kind != Open:
		return fmt.Sprintf("unknown kind %.40q: want woods, buildings, hill, marsh, water, fence, wall, earthwork, abatis or open, or give it some ground", f.Kind)
	case f.built().Has(unit.OffTable):
		return "terrain cannot be off the table"
	case min(f.Build, f.Clear) < 0 || max(f.Build, f.Clear) > maxWork:
		return fmt.Sprintf("turns of work must be 0 to %d", maxWork)
	case f.Build > 0 && f.Clear > 0:
		return "give build or clear, not both"
	case f.Build > 0 && f.built().Has(unit.Impassable):
		return "impassable ground cannot be built, as troops may be standing on it"
	case listed && !l.Hexed():
		return "it lists hexes, but the table is measured"
	case listed && (f.Width != 0 || f.Depth != 0 || f.At != unit.Point{}):
		return "give hexes or a rectangle, not both"
	case !listed && (min(f.Width, f.Depth) < unit.Millimetre || max(f.Width, f.Depth) > unit.MaxLength):
		return fmt.Sprintf("it is %v wide and %v deep, want 1mm to %v each way", f.Width, f.Depth, unit.MaxLength)
	case !listed && !l.holds(f.At):
		return fmt.Sprintf("its centre %v is off the table", f.At)
	}
	for _, h := range f.Hexes {
		if !h.within(l.Columns, l.Rows) {
			return fmt.Sprintf("%v is off the table", h)
		}
	}
	return ""
}
