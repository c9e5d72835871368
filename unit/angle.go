package unit

import (
	"fmt"
	"strconv"
	"strings"
)

// An Angle is whole degrees. As a facing it is clockwise from north.
type Angle int

// The four facings of the compass.
const (
	North Angle = 0
	East  Angle = 90
	South Angle = 180
	West  Angle = 270
)

// ParseAngle reads a facing: whole degrees, or a point of the compass such as
// north or SW.
func ParseAngle(text string) (Angle, error) {
	word := strings.NewReplacer(" ", "", "-", "").Replace(strings.ToLower(text))
	short := strings.NewReplacer("north", "n", "south", "s", "east", "e", "west", "w").Replace(word)
	for i, point := range []string{"n", "ne", "e", "se", "s", "sw", "w", "nw"} {
		if short == point {
			return Angle(45 * i), nil
		}
	}
	degrees, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSuffix(strings.TrimSpace(text), "°"), ".0"))
	if err != nil || degrees < -360 || degrees > 360 {
		return 0, fmt.Errorf("%w facing %.40q: want whole degrees up to 360, or a word such as north or south-west", ErrInvalid, text)
	}
	return Angle(degrees).Normal(), nil
}

// Normal returns the same facing, from 0 to 359.
func (a Angle) Normal() Angle {
	if a %= 360; a < 0 {
		return a + 360
	}
	return a
}

// Opposite returns the facing the other way.
func (a Angle) Opposite() Angle { return (a + 180).Normal() }

// To returns the shortest turn from a to b, from -179 to 180. Clockwise is positive.
func (a Angle) To(b Angle) Angle {
	turn := (b - a).Normal()
	if turn > 180 {
		turn -= 360
	}
	return turn
}

// Bearing returns the facing, to the nearest degree, that looks from p at q.
// It is North if they are the same point.
func (p Point) Bearing(q Point) Angle {
	d := q.Sub(p)
	x, y := int64(abs(d.X)), int64(abs(d.Y))
	past := func(a int) int64 { return sines[a]*y - sines[90-a]*x }
	a := roughBearing(x, y)
	for a < 90 && past(a) < 0 {
		a++
	}
	for a > 0 && past(a-1) >= 0 {
		a--
	}
	if a > 0 && -past(a-1) < past(a) {
		a--
	}
	if d.Y < 0 {
		a = 180 - a
	}
	if d.X < 0 {
		a = -a
	}
	return Angle(a).Normal()
}

// roughBearing is a first guess at the bearing of a point to the north-east, rounded up.
func roughBearing(x, y int64) int {
	if x <= 0 || y < 0 {
		return 0
	}
	slope := float64(min(x, y)) / float64(max(x, y))
	degrees := slope * (60.6 - 15.6*slope) // within a quarter of a degree of its arctangent
	if x > y {
		degrees = 90 - degrees
	}
	return min(int(degrees)+1, 90)
}

// turns holds the sine and cosine of each angle from -359 to 359 degrees, times trigScale.
var turns = func() (all [2*360 - 1]struct{ sin, cos int32 }) {
	sin := func(a Angle) int32 {
		if a = a.Normal(); a > 180 {
			return -int32(sines[min(a-180, 360-a)])
		}
		return int32(sines[min(a, 180-a)])
	}
	for i := range all {
		all[i].sin, all[i].cos = sin(Angle(i-359)), sin(Angle(i-359+90))
	}
	return all
}()

const (
	trigBits  = 20
	trigScale = 1 << trigBits
)

// sines holds the sine of each degree times trigScale. It is a table because
// floating point differs between processors.
var sines = [91]int64{
	0, 18300, 36595, 54878, 73145, 91389, 109606, 127789, 145934, 164033,
	182083, 200078, 218011, 235878, 253673, 271391, 289027, 306574, 324028, 341383,
	358634, 375776, 392803, 409711, 426494, 443147, 459665, 476044, 492277, 508360,
	524288, 540057, 555661, 571095, 586356, 601438, 616338, 631049, 645568, 659890,
	674012, 687928, 701634, 715127, 728402, 741455, 754282, 766880, 779244, 791370,
	803256, 814897, 826289, 837430, 848316, 858943, 869309, 879410, 889243, 898805,
	908093, 917105, 925838, 934288, 942454, 950333, 957922, 965219, 972223, 978930,
	985339, 991448, 997255, 1002758, 1007956, 1012847, 1017429, 1021701, 1025662, 1029311,
	1032646, 1035666, 1038371, 1040760, 1042832, 1044586, 1046022, 1047139, 1047937, 1048416,
	1048576,
}
