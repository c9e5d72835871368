package unit_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/unit"
)

const inch = unit.Inch

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func invalid(t *testing.T, what string, err error) {
	t.Helper()
	if !errors.Is(err, unit.ErrInvalid) {
		t.Errorf("%s: got %v, want ErrInvalid", what, err)
	}
}

func TestParseLength(t *testing.T) {
	for text, want := range map[string]unit.Length{
		"12in": 30480, `12"`: 30480, "12”": 30480, " 12 ": 30480, "12 IN.": 30480, "012": 30480, "1'": 30480,
		"1 1/2 inches": 3810, "3/4in": 1905, "010/20": 1270, "0/2": 0, ".5": 1270, "0.05": 127, "2.": 5080, "0": 0,
		"30 cm": 30000, "30\u00a0cm": 30000, "40mm": 4000, "1.2m": 120000, "4ft": 121920, "-2in": -5080,
		"2 BW": 10160, "1 base  width": 5080, "3 hexes": 7620, "200 yards": 20320, "1yd": 102,
		"0.005mm": 1, "-0.005mm": -1, "0.004mm": 0, "2000in": unit.MaxLength,
		"8.333333333333334": 21167, "14.3333333333in": 36407, "1.3e1": 33020, "1.3E+1 mm": 1300, "6.1e-17": 0, "0e0": 0, "0.5e1": 12700,
	} {
		got, err := unit.ParseLength(text)
		if got != want || err != nil {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "in", "1,5in", "1.2.3", "1/0", "1 2", "1e4", "1e999", "1e", "0x10", "4'6\"", "3 leagues", "--1", "2000.01", "-2001", "999999999m"} {
		_, err := unit.ParseLength(text)
		invalid(t, text, err)
	}
}

func TestLengthText(t *testing.T) {
	for l, want := range map[unit.Length][2]string{
		0: {`0"`, "0in"}, 8890: {`3.5"`, "3.5in"}, -635: {`-0.3"`, "-0.25in"}, 4000: {`1.6"`, "40mm"}, -5: {`0"`, "-0.05mm"},
	} {
		text, _ := l.MarshalText()
		expect(t, "words", [2]string{l.String(), string(text)}, want)
	}
	rapid.Check(t, func(t *rapid.T) {
		want := unit.Length(rapid.Int64Range(-int64(unit.MaxLength), int64(unit.MaxLength)).Draw(t, "length"))
		text, _ := want.MarshalText()
		var got unit.Length
		if err := got.UnmarshalText(text); got != want || err != nil {
			t.Fatalf("%s: got %d, %v", text, got, err)
		}
	})
}

func TestPace(t *testing.T) {
	whole, byStep := unit.Pace{Open: 1200, Rough: 600}, unit.Pace{Open: 1200, Rough: 600, ByStep: true}
	for _, c := range []struct {
		name          string
		pace          unit.Pace
		length, rough unit.Length
		allowed       bool
		open, slow    unit.Length
	}{
		{"open", whole, 400, 0, true, 800, 200},
		{"within the tolerance", whole, 1208, 0, true, 0, 0},
		{"past it", whole, 1209, 0, false, 0, 0},
		{"a touch of rough", whole, 400, 1, true, 200, 200},
		{"too far for rough", whole, 700, 1, false, 0, 0},
		{"by step", byStep, 700, 100, true, 400, 200},
		{"too far by step", byStep, 700, 600, false, 0, 0},
		{"closed", unit.Pace{Open: 1200, ByStep: true}, 100, 50, false, 0, 0},
	} {
		route := unit.Route{Length: c.length, Rough: c.rough}
		expect(t, c.name, c.pace.Allows(route), c.allowed)
		expect(t, c.name, c.pace.After(route), unit.Pace{Open: c.open, Rough: c.slow, ByStep: c.pace.ByStep})
	}
	expect(t, "scaled", byStep.Scaled(2, 3), unit.Pace{Open: 800, Rough: 400, ByStep: true})
}
