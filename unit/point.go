package unit

import (
	"fmt"
	"math"
)

// A Point is a place on the table, or the offset between two.
type Point struct {
	X Length `json:"x"`
	Y Length `json:"y"`
}

// Inches returns the point x inches east and y north of the south-west corner.
func Inches(x, y int) Point { return Point{Length(x) * Inch, Length(y) * Inch} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Rotate returns p turned clockwise about the origin.
func (p Point) Rotate(a Angle) Point {
	t := &turns[a%360+359]
	sin, cos := Length(t.sin), Length(t.cos)
	x, y := p.X*cos+p.Y*sin, p.Y*cos-p.X*sin
	// Halves round away from zero, as in divRound, but with no branch to mispredict.
	return Point{(x + trigScale/2 + x>>63) >> trigBits, (y + trigScale/2 + y>>63) >> trigBits}
}

// Toward returns the point at a distance from p in a direction.
func (p Point) Toward(direction Angle, distance Length) Point {
	return p.Add(Point{Y: distance}.Rotate(direction))
}

// Distance returns the straight distance from p to q, rounded down.
func (p Point) Distance(q Point) Length {
	d := q.Sub(p)
	if d.X == 0 || d.Y == 0 {
		return abs(d.X + d.Y)
	}
	square := d.X*d.X + d.Y*d.Y
	// The float is only a first guess: the loops make the root exact.
	root := Length(math.Sqrt(float64(max(square, 0))))
	for root > 0 && root*root > square {
		root--
	}
	for (root+1)*(root+1) <= square && root < 1<<31 {
		root++
	}
	return root
}

// String returns the point as in (12", 3.5").
func (p Point) String() string { return fmt.Sprintf("(%v, %v)", p.X, p.Y) }

// A Pose is where a unit's centre stands, and which way it faces.
type Pose struct {
	At     Point `json:"at"`
	Facing Angle `json:"facing"`
}

// Local returns a point of the table as seen from the pose: X to the right, Y ahead.
func (p Pose) Local(q Point) Point { return q.Sub(p.At).Rotate(-p.Facing) }

// Global is the inverse of [Pose.Local].
func (p Pose) Global(local Point) Point { return p.At.Add(local.Rotate(p.Facing)) }

// Turned returns the pose turned clockwise on the spot.
func (p Pose) Turned(by Angle) Pose { return Pose{p.At, (p.Facing + by).Normal()} }

// Forward reports whether a move from p to q goes forward: it ends within about
// 60 degrees of straight ahead, turned no more than a right angle, or it stays on
// the spot and turns less than that.
func (p Pose) Forward(q Pose) bool {
	d, turn := p.Local(q.At), abs(p.Facing.To(q.Facing))
	return turn < 90 && d == Point{} || turn <= 90 && d.Y > 0 && abs(d.X) <= 2*d.Y
}

// String returns the pose as in (12", 3.5") facing 90°.
func (p Pose) String() string { return fmt.Sprintf("%v facing %d°", p.At, p.Facing) }
