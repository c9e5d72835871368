package dice

import (
	"fmt"
	"strings"
)

// A Pool is dice that are thrown together, as a [Source] is given them.
type Pool struct {
	Label     string // what they are thrown for: "volley"
	Dice      []Die
	Modifiers []Modifier // what the rule noted for this pool
	Paired    bool       // the dice are compared in twos: first with second, third with fourth
	Card      bool       // the one die is the cards left in a deck
}

// A Modifier is a named reason why a roll is better or worse. What its value
// counts is up to the rule: pips, colours or range bands.
type Modifier struct {
	Name  string `json:"name"`           // "long range"
	Rule  string `json:"rule,omitempty"` // "M21", or the name of a house rule
	Value int    `json:"value"`
}

// String returns the modifier as in "long range -1 (M21)".
func (m Modifier) String() string {
	if m.Rule == "" || m.Rule == m.Name {
		return fmt.Sprintf("%s %+d", m.Name, m.Value)
	}
	return fmt.Sprintf("%s %+d (%s)", m.Name, m.Value, m.Rule)
}

// Read checks faces against the pool's dice, in any letter case, and returns
// them as the dice spell them. Its error wraps [ErrFace].
func (p Pool) Read(faces []Face) ([]Face, error) {
	if len(faces) != len(p.Dice) {
		return nil, fmt.Errorf("%s: %w: want one for each die, %d in all, and got %d", p.Label, ErrFace, len(p.Dice), len(faces))
	}
	read := make([]Face, len(faces))
	for i, d := range p.Dice {
		if err := Check(d); err != nil {
			return nil, err
		}
		var ok bool
		if read[i], ok = spelling(d, faces[i]); !ok {
			return nil, fmt.Errorf("%s: %w: die %d (%s) has no %.20q, only %v", p.Label, ErrFace, i+1, d, faces[i], Faces(d))
		}
	}
	return read, nil
}

// spelling finds f on d. An exact match wins over one in another letter case.
func spelling(d Die, f Face) (found Face, ok bool) {
	for side := range d.Sides() {
		switch own := d.Face(side); {
		case own == f:
			return own, true
		case !ok && strings.EqualFold(string(own), string(f)):
			found, ok = own, true
		}
	}
	return found, ok
}

// A Throw is the record of a pool that was thrown.
type Throw struct {
	Label     string     `json:"label"`
	Dice      []string   `json:"dice"` // the name of each die
	Faces     []Face     `json:"faces"`
	Modifiers []Modifier `json:"modifiers,omitempty"`
	Paired    bool       `json:"paired,omitempty"`
	// Marks are how faces look, where a [Marked] die does not just print their names.
	Marks map[Face]string `json:"marks,omitempty"`
	// Result marks dice that were not thrown just now: they are what the throws before
	// came to, once their twists were done.
	Result bool `json:"result,omitempty"`
}

// Showing returns the record of the pool having shown the faces.
func (p Pool) Showing(faces []Face) Throw {
	t := Throw{Label: p.Label, Dice: make([]string, len(p.Dice)), Faces: faces, Modifiers: p.Modifiers, Paired: p.Paired}
	for i, d := range p.Dice {
		t.Dice[i] = d.String()
		if marked, ok := d.(Marked); ok && i < len(faces) && marked.Mark(faces[i]) != string(faces[i]) {
			if t.Marks == nil {
				t.Marks = map[Face]string{}
			}
			t.Marks[faces[i]] = marked.Mark(faces[i])
		}
	}
	return t
}

// String returns the throw as in "volley: 2 5 6; long range -1 (M21)".
// Dice of more than one kind, or without numbers, are named.
func (t Throw) String() string {
	var b strings.Builder
	b.WriteString(t.Label + ":")
	if t.Result && len(t.Faces) == 0 {
		b.WriteString(" no dice")
	}
	for i, f := range t.Faces {
		if t.Paired && i%2 == 1 {
			b.WriteString("-" + string(f))
			continue
		}
		b.WriteString(" ")
		if t.names(i) {
			b.WriteString("[" + t.Dice[i] + "] ")
		}
		b.WriteString(string(f))
	}
	for i, m := range t.Modifiers {
		if i == 0 {
			b.WriteString("; " + m.String())
		} else {
			b.WriteString(", " + m.String())
		}
	}
	return b.String()
}

// names reports whether die i starts a run that a reader needs named.
func (t Throw) names(i int) bool {
	if i >= len(t.Dice) {
		return false
	}
	if i > 0 {
		return t.Dice[i] != t.Dice[i-1]
	}
	return t.Dice[0] != D6.String() || t.Dice[len(t.Dice)-1] != t.Dice[0]
}
