package unit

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

// Scaled returns the pace times num/den.
func (p Pace) Scaled(num, den int) Pace {
	p.Open, p.Rough = p.Open*Length(num)/Length(den), p.Rough*Length(num)/Length(den)
	return p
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
