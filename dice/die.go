package dice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Face is what a side of a die or a card shows, as a person would read it
// out: "4", "skull", "red".
type Face string

// Number returns the number on the face, and whether it shows one.
func (f Face) Number() (int, bool) {
	if len(f) == 1 && '0' <= f[0] && f[0] <= '9' {
		return int(f[0] - '0'), true
	}
	// 32 bits, so that a face reads the same on every machine.
	n, err := strconv.ParseInt(string(f), 10, 32)
	if err != nil {
		return 0, false
	}
	return int(n), true
}

// ParseFaces splits text such as "4 5, skull" into faces, at spaces and commas.
func ParseFaces(text string) []Face {
	var faces []Face
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		faces = append(faces, Face(word))
	}
	return faces
}

// A Die has equally likely sides, of which several may show the same face.
// A Die must not change once it is in use.
type Die interface {
	// Sides returns how many sides there are, from 1 to [MaxSides].
	Sides() int
	// Face returns what a side shows. Sides are counted from 0.
	Face(side int) Face
	// String names the die: "d6", "green".
	String() string
}

// A Marked die says how its faces look, so that a report can draw any game's dice.
type Marked interface {
	Die
	// Mark returns the character that is printed for a face, such as "☠", or " " for a bare one.
	Mark(Face) string
}

// D is a die numbered from 1 up: D(20) is a twenty-sided die.
type D int

// D6 is the ordinary die.
const D6 D = 6

// Sides implements [Die].
func (d D) Sides() int { return int(d) }

// Face implements [Die].
func (d D) Face(side int) Face { return Face(strconv.Itoa(side + 1)) }

// String implements [Die].
func (d D) String() string { return "d" + strconv.Itoa(int(d)) }

// New returns a die with one side for each of the faces.
func New(name string, faces ...Face) Die {
	return &listed{name, slices.Clone(faces)}
}

type listed struct {
	name  string
	faces []Face
}

func (d *listed) Sides() int { return len(d.faces) }

func (d *listed) String() string { return d.name }

func (d *listed) Face(side int) Face {
	if side < 0 || side >= len(d.faces) {
		return ""
	}
	return d.faces[side]
}

// Faces returns the faces that d can show, each once, in the order of its sides.
func Faces(d Die) []Face {
	if Check(d) != nil {
		return nil
	}
	var faces []Face
	for side := range d.Sides() {
		if f := d.Face(side); !slices.Contains(faces, f) {
			faces = append(faces, f)
		}
	}
	return faces
}

// Ends returns the faces of d that show its lowest and its highest number. They are
// empty if it has no numbers.
func Ends(d Die) (lowest, highest Face) {
	numbered := slices.DeleteFunc(Faces(d), func(f Face) bool {
		_, ok := f.Number()
		return !ok
	})
	if len(numbered) == 0 {
		return "", ""
	}
	return slices.MinFunc(numbered, compareFaces), slices.MaxFunc(numbered, compareFaces)
}

// Check returns an error wrapping [ErrRange] if d cannot be thrown.
func Check(d Die) error {
	if d == nil {
		return fmt.Errorf("%w: no die", ErrRange)
	}
	if n := d.Sides(); n < 1 || n > MaxSides {
		return fmt.Errorf("%w: the %s die has %d sides, want 1 to %d", ErrRange, d, n, MaxSides)
	}
	return nil
}

// CheckNumbered is [Check] for a die that is to be added up or compared. Its
// error wraps [ErrFace] if a side shows no number.
func CheckNumbered(d Die) error {
	if err := Check(d); err != nil {
		return err
	}
	for side := range d.Sides() {
		if _, ok := d.Face(side).Number(); !ok {
			return fmt.Errorf("%w: the %s die shows %.20q, which is not a number", ErrFace, d, d.Face(side))
		}
	}
	return nil
}
