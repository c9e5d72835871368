package unit_test

import (
	"encoding"
	"strings"
	"testing"

	"github.com/sandtable/sandtable/unit"
)

type word[T any] interface {
	*T
	encoding.TextMarshaler
	encoding.TextUnmarshaler
	String() string
}

func spelt[T ~uint8 | ~uint32, P word[T]](t *testing.T, words string, values ...T) {
	t.Helper()
	var read T
	for i, want := range strings.Split(words, "|") {
		text, err := P(&values[i]).MarshalText()
		expect(t, want, []error{err, P(&read).UnmarshalText([]byte(" " + strings.ToUpper(want)))}, make([]error, 2))
		expect(t, want, []string{string(text), P(&values[i]).String()}, []string{want, want})
		expect(t, want, read, values[i])
	}
	invalid(t, words, P(&read).UnmarshalText([]byte("rough, plaid")))
	expect(t, "after an unknown word", read, values[len(values)-1])
}

func TestWords(t *testing.T) {
	spelt(t, "foot|skirmishers|horse|guns|leader", unit.Foot, unit.Skirmishers, unit.Horse, unit.Guns, unit.Leader)
	spelt(t, "light|medium|heavy", unit.Light, unit.Medium, unit.Heavy)
	spelt(t, "unarmed|pistol|musket|rifle|repeater|cannon", unit.Unarmed, unit.Pistol, unit.Musket, unit.Rifle, unit.Repeater, unit.Cannon)
	spelt(t, "poor|regular|elite", unit.Poor, unit.Regular, unit.Elite)
	spelt(t, "tribal|formed|drilled", unit.Tribal, unit.Formed, unit.Drilled)
	spelt(t, "neither|first|second", unit.Neither, unit.First, unit.Second)
	spelt(t, "line|column|square", unit.Line, unit.Column, unit.Square)
	spelt(t, "steady|disordered|routing|lost", unit.Steady, unit.Disordered, unit.Routing, unit.Lost)
	spelt(t, "front|flank|rear", unit.Front, unit.Flank, unit.Rear)
	spelt(t, "open|rough, hard cover|impassable, screen|partial cover, obstacle|defences, off table",
		0, unit.Rough|unit.HardCover, unit.Impassable|unit.Screen, unit.PartialCover|unit.Obstacle, unit.Defences|unit.OffTable)

	_, err := unit.Arm(9).MarshalText()
	invalid(t, "an arm with no word", err)
	expect(t, "its name", unit.Arm(9).String(), "arm 9")
	expect(t, "enemies", []unit.Side{unit.First.Enemy(), unit.Second.Enemy(), unit.Neither.Enemy()}, []unit.Side{unit.Second, unit.First, unit.Neither})
	expect(t, "ranks", []int{unit.Poor.Rank(), unit.Regular.Rank(), unit.Elite.Rank()}, []int{-1, 0, 1})
}
