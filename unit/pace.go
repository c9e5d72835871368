package unit

import "math/bits"

// A Pace is how far a unit may go in one move.
type Pace struct {
	Open  Length // over open ground
	Rough Length // over rough ground
	// ByStep charges for rough ground only as far as the move is in it. Without
	// it, a move that touches rough ground at all goes no farther than Rough.
	ByStep bool
}

// Anywhere returns a pace that rough ground does not slow.
func Anywhere(l Length) Pace { return Pace{Open: l, Rough: l} }

// Scaled returns the pace times num/den, and at most twice [MaxLength], which
// crosses any table. Unless both numbers are positive it is no pace at all.
func (p Pace) Scaled(num, den int) Pace {
	scale := func(l Length) Length {
		if l <= 0 || num <= 0 || den <= 0 {
			return 0
		}
		high, low := bits.Mul64(uint64(l), uint64(num))
		if high >= uint64(den) {
			return 2 * MaxLength
		}
		scaled, _ := bits.Div64(high, low, uint64(den))
		return Length(min(scaled, uint64(2*MaxLength)))
	}
	return Pace{scale(p.Open), scale(p.Rough), p.ByStep}
}

// Allows reports whether the route is within the pace.
func (p Pace) Allows(r Route) bool { return p.left(r) >= -Tolerance }

// After returns what is left of the pace once the route is behind.
func (p Pace) After(r Route) Pace {
	left := max(p.left(r), 0)
	if p.ByStep && p.Open > 0 {
		return Pace{left, left * p.Rough / p.Open, true}
	}
	return Pace{left, max(p.Rough-r.Length, 0), p.ByStep}
}

func (p Pace) left(r Route) Length {
	switch {
	case r.Rough == 0:
		return p.Open - r.Length
	case p.ByStep && p.Rough > 0:
		return p.Open - (r.Length - r.Rough) - r.Rough*p.Open/p.Rough
	}
	return p.Rough - r.Length
}
