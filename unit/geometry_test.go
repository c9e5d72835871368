package unit_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/unit"
)

func TestParseAngle(t *testing.T) {
	for text, want := range map[string]unit.Angle{
		"north": 0, "SW": 225, "South-East": 135, "north west": 315, " 90° ": 90, "-90": 270, "360": 0, "45.0": 45,
	} {
		if got, err := unit.ParseAngle(text); got != want || err != nil {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "up", "nne", "22.5", "361", "-361", "-2147483648", "-9223372036854775808"} {
		_, err := unit.ParseAngle(text)
		invalid(t, text, err)
	}
}

func TestTurning(t *testing.T) {
	expect(t, "normal", []unit.Angle{unit.Angle(-1).Normal(), unit.Angle(720).Normal(), unit.West.Opposite()}, []unit.Angle{359, 0, 90})
	expect(t, "to", []unit.Angle{unit.Angle(350).To(10), unit.Angle(10).To(350), unit.West.To(unit.East), unit.North.To(181)}, []unit.Angle{20, -20, 180, -179})
}

func TestEveryDegreeMatchesTrigonometry(t *testing.T) {
	const far = 1 << 20
	for a := unit.Angle(-360); a < 360; a++ {
		sin, cos := math.Sincos(float64(a) * math.Pi / 180)
		p := unit.Point{}.Toward(a, far)
		expect(t, "toward", p, unit.Point{X: unit.Length(math.Round(far * sin)), Y: unit.Length(math.Round(far * cos))})
		expect(t, "bearing", unit.Point{}.Bearing(p), (a+360)%360)
	}
	expect(t, "bearing of itself", unit.Inches(1, 1).Bearing(unit.Inches(1, 1)), unit.North)
}

func TestPointProperties(t *testing.T) {
	point := rapid.Custom(func(t *rapid.T) unit.Point {
		along := rapid.Int64Range(0, int64(200*inch))
		return unit.Point{X: unit.Length(along.Draw(t, "x")), Y: unit.Length(along.Draw(t, "y"))}
	})
	rapid.Check(t, func(t *rapid.T) {
		p, q := point.Draw(t, "p"), point.Draw(t, "q")
		d := q.Sub(p)
		if l, square := p.Distance(q), d.X*d.X+d.Y*d.Y; l*l > square || (l+1)*(l+1) <= square {
			t.Fatalf("distance %d is not the root of %d", l, square)
		}
		exact := math.Atan2(float64(d.X), float64(d.Y)) * 180 / math.Pi
		if got := p.Bearing(q); math.Abs(math.Remainder(float64(got)-exact, 360)) > 0.501 {
			t.Fatalf("bearing %d, want about %f", got, exact)
		}
		pose := unit.Pose{At: p, Facing: unit.Angle(rapid.IntRange(0, 359).Draw(t, "facing"))}
		if back := pose.Global(pose.Local(q)); back.Distance(q) > 2 {
			t.Fatalf("Global(Local(q)) is %d from q", back.Distance(q))
		}
	})
}

func TestForward(t *testing.T) {
	to := func(x, y int, facing unit.Angle) bool {
		return unit.Pose{Facing: unit.East}.Forward(unit.Pose{At: unit.Inches(x, y), Facing: facing})
	}
	expect(t, "forward", []bool{to(1, 0, 180), to(2, 3, 90), to(0, 0, 179)}, []bool{true, true, true})
	expect(t, "not forward", []bool{to(1, 0, 181), to(1, 3, 90), to(0, 0, 180), to(-1, 0, 90)}, make([]bool, 4))
}

func TestCornersAndWheels(t *testing.T) {
	f := unit.Footprint{Pose: unit.Pose{At: unit.Inches(10, 10), Facing: unit.East}, Width: 6 * inch, Depth: 2 * inch}
	expect(t, "corners", f.Corners(), [4]unit.Point{unit.Inches(11, 13), unit.Inches(11, 7), unit.Inches(9, 7), unit.Inches(9, 13)})
	expect(t, "right", f.Wheel(90), unit.Pose{At: unit.Inches(14, 8), Facing: unit.South})
	expect(t, "left", f.Wheel(-90), unit.Pose{At: unit.Inches(14, 12), Facing: unit.North})
}

func TestOutlineAhead(t *testing.T) {
	// A diamond two inches each way from a centre y inches ahead.
	diamond := func(y int) *unit.Outline {
		return &unit.Outline{Corners: [4]unit.Point{unit.Inches(0, y+2), unit.Inches(2, y), unit.Inches(0, y-2), unit.Inches(-2, y)}}
	}
	const outside = -1
	for _, c := range []struct {
		name              string
		y                 int
		left, right, want unit.Length
	}{
		{"its point", 10, -inch, inch, 8 * inch},
		{"its right slope", 10, inch, 5 * inch, 9 * inch},
		{"its left slope", 10, -3 * inch / 2, -inch / 2, 17 * inch / 2},
		{"touching the left line", 10, 2 * inch, 3 * inch, outside},
		{"touching the right line", 10, -3 * inch, -2 * inch, outside},
		{"within the tolerance", 10, 2*inch - 8, 3 * inch, outside},
		{"past the tolerance", 10, 2*inch - 9, 3 * inch, 10*inch - 9},
		{"across the front edge", 0, -inch, inch, 0},
		{"touching it from behind", -2, -inch, inch, outside},
		{"ahead only outside the lane", -1, inch, 3 * inch, outside},
	} {
		got, inside := diamond(c.y).Ahead(unit.Lane{Left: c.left, Right: c.right})
		if !inside {
			got = outside
		}
		expect(t, c.name, got, c.want)
	}
}
