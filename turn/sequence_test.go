package turn_test

import (
	"strings"
	"testing"

	"github.com/sandtable/sandtable/turn"
)

type (
	trail  = *strings.Builder
	letter = turn.Phase[trail]
)

// writes is a phase that writes its name, for some number of steps running.
func writes(name string, steps int) letter {
	return turn.NewPhase(name, func(b trail) bool {
		b.WriteString(name)
		return !strings.HasSuffix(b.String(), strings.Repeat(name, steps))
	})
}

func shorterThan(n int) func(trail) bool { return func(b trail) bool { return b.Len() < n } }

func played(s turn.Sequence[trail]) string {
	var b strings.Builder
	s.Step(&b)
	return b.String()
}

func TestSequenceOrder(t *testing.T) {
	a, b, c, d := writes("a", 1), writes("b", 2), writes("c", 1), writes("d", 1)
	of := turn.NewSequence[trail]
	for want, s := range map[string]turn.Sequence[trail]{
		"":          of("turn", of("empty")),
		"abbc":      of("turn", a, b, c),
		"abbcd":     of("turn", of("x", of("y", a), b), of("empty"), of("z", c), d),
		"abbcbbcd":  of("turn", a, turn.While("loop", shorterThan(5), b, c), d),
		"ad":        of("turn", a, turn.While("never", shorterThan(1), b), d),
		"acccdadad": turn.While("outer", shorterThan(8), a, turn.While("inner", shorterThan(4), c), d),
		"cc":        turn.While("outer", shorterThan(9), turn.While("inner", shorterThan(2), c)),
	} {
		same(t, "play", played(s), want)
	}
}

func TestCursor(t *testing.T) {
	s := turn.NewSequence("turn", writes("a", 1), turn.NewSequence("inner", writes("b", 3)), writes("c", 1))
	var b strings.Builder
	var at turn.Cursor
	var stops []turn.Cursor
	for s.Advance(&b, &at) {
		stops = append(stops, at)
	}
	same(t, "stops", append(stops, at), []turn.Cursor{{Phase: "b"}, {Phase: "b", Steps: 1}, {Phase: "b", Steps: 2}, {Phase: "c"}, {}})

	at = turn.Cursor{Phase: "gone", Steps: 2}
	same(t, "more after an unknown phase", s.Advance(&b, &at), false)
	same(t, "cursor", at, turn.Cursor{})
	same(t, "play", b.String(), "abbbc")
}

func TestReplace(t *testing.T) {
	s := turn.NewSequence("turn", writes("a", 1), turn.While("loop", shorterThan(4), writes("b", 1), writes("c", 1)))
	replaced := func(name string, with func(letter) []letter) string {
		edited, err := s.Replace(name, with)
		must(t, err)
		return played(edited)
	}
	same(t, "removed", replaced("b", func(letter) []letter { return nil }), "accc")
	same(t, "inserted", replaced("b", func(p letter) []letter { return []letter{p, writes("x", 1)} }), "abxc")
	same(t, "a whole loop", replaced("loop", func(letter) []letter { return []letter{writes("x", 1)} }), "ax")
	s.Phases()[0] = nil
	same(t, "original", played(s), "abcbc")
	same(t, "names", s.Names(), []string{"a", "loop", "b", "c"})
	_, err := s.Replace("z", nil)
	wantError(t, err, turn.ErrNoPhase)
}

func TestCheck(t *testing.T) {
	beside := func(p letter) error {
		return turn.NewSequence("turn", writes("a", 1), turn.NewSequence("inner", p)).Check()
	}
	must(t, beside(writes("b", 1)))
	for _, p := range []letter{nil, writes("", 1), writes("a", 1), writes("inner", 1)} {
		wantError(t, beside(p), turn.ErrRules)
	}
}
