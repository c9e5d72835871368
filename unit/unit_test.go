package unit_test

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/unit"
)

func troops(files, ranks, points int) *unit.Unit {
	return &unit.Unit{Traits: unit.Traits{Files: files, Ranks: ranks, Points: points, StandWidth: inch / 2, StandDepth: inch}}
}

func TestStandsGoFromTheRearRanksEndsInTurn(t *testing.T) {
	u := troops(5, 2, 3)
	for hits, want := range map[int]string{2: "22222", 3: "12222", 6: "12221", 9: "11221", 12: "11211", 15: "11111", 18: "01111", 29: "00100", 40: "00000"} {
		u.Hits = hits
		got := ""
		for file := range 5 {
			got += fmt.Sprint(u.Depth(file))
		}
		expect(t, fmt.Sprint(hits, " hits"), got, want)
	}
}

func TestStandsInEqualsCounting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		between := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "n") }
		u := troops(between(1, 9), between(1, 4), between(1, 3))
		u.Formation, u.Hits = unit.Formation(between(0, 1)), between(0, u.FullStrength())
		files, ranks := u.Shape(u.Formation)
		gone := map[[2]int]bool{}
		for i := range files*ranks - u.Files*u.Ranks + u.Hits/u.Points {
			file := i % files / 2
			if i%files%2 == 1 {
				file = files - 1 - file
			}
			gone[[2]int{file, ranks - 1 - i/files}] = true
		}
		some, deep, want := unit.Files{First: between(-1, files), Count: between(0, files)}, between(0, ranks+1), 0
		for file := max(some.First, 0); file < min(some.First+some.Count, files); file++ {
			for rank := range min(deep, ranks) {
				if !gone[[2]int{file, rank}] {
					want++
				}
			}
		}
		if got := u.StandsIn(some, deep); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}

func TestShapes(t *testing.T) {
	for formation, want := range map[unit.Formation][4]int{unit.Line: {18, 1, 9, 1}, unit.Column: {4, 5, 2, 5}} {
		u := troops(18, 1, 1)
		u.Formation, u.Hits = formation, 9
		files, ranks := u.Shape(formation)
		expect(t, formation.String(), [4]int{files, ranks, int(u.Footprint().Width / inch), int(u.Footprint().Depth / inch)}, want)
	}
	square := troops(16, 2, 1)
	square.Formation = unit.Square
	expect(t, "a square's ground", square.Footprint(), unit.Footprint{Width: 4 * inch, Depth: 4 * inch})
	expect(t, "one face", square.StandsIn(square.AllFiles(), 2), 8)
	expect(t, "lane", troops(6, 1, 1).Lane(unit.Files{First: 1, Count: 3}), unit.Lane{Left: -inch, Right: inch / 2})
}

func TestStrength(t *testing.T) {
	u := troops(3, 2, 3)
	u.Hits = 4
	for status, want := range map[unit.Status]int{unit.Steady: 14, unit.Disordered: 14, unit.Routing: 0, unit.Lost: 0} {
		u.Status = status
		expect(t, status.String(), u.Strength(), want)
		expect(t, status.String(), u.Troops(), status != unit.Lost)
	}
}

func TestTraitsAreChecked(t *testing.T) {
	_, err := troops(unit.MaxFiles, unit.MaxRanks, unit.MaxPoints).Traits.Traits()
	expect(t, "at the limits", err, nil)
	for name, spoil := range map[string]func(*unit.Unit){
		"arm":     func(u *unit.Unit) { u.Arm = unit.Leader + 1 },
		"weapon":  func(u *unit.Unit) { u.Weapon = unit.Cannon + 1 },
		"files":   func(u *unit.Unit) { u.Files = unit.MaxFiles + 1 },
		"ranks":   func(u *unit.Unit) { u.Ranks = 0 },
		"points":  func(u *unit.Unit) { u.Points = 0 },
		"command": func(u *unit.Unit) { u.Command = -1 },
		"width":   func(u *unit.Unit) { u.StandWidth = 0 },
		"depth":   func(u *unit.Unit) { u.StandDepth = 11 * inch },
	} {
		u := troops(1, 1, 1)
		spoil(u)
		_, err := u.Traits.Traits()
		invalid(t, name, err)
	}
}

func TestUnitSurvivesJSON(t *testing.T) {
	u := troops(3, 2, 1)
	u.Side, u.Arm, u.Status, u.Turn.Shots, u.Pose = unit.Second, unit.Horse, unit.Routing, 1, unit.Pose{At: unit.Point{X: 1, Y: inch}, Facing: 7}
	u.Counters.Set(unit.Counter{Name: "order", Secret: true}, 2)
	data, err := json.Marshal(u)
	got := new(unit.Unit)
	expect(t, "errors", []error{err, json.Unmarshal(data, got)}, make([]error, 2))
	expect(t, "unit", got, u)
}

func TestHugeAndEmptyFiguresDoNotWrapRound(t *testing.T) {
	foot := unit.Pace{Open: 12 * unit.Inch, Rough: 6 * unit.Inch}
	for _, c := range []struct {
		num, den int
		want     unit.Pace
	}{{0, 0, unit.Pace{}}, {1, -2, unit.Pace{}}, {math.MaxInt, math.MaxInt, foot}, {math.MaxInt, 1, unit.Anywhere(4000 * unit.Inch)}} {
		if got := foot.Scaled(c.num, c.den); got != c.want {
			t.Errorf("times %d/%d: got %v, want %v", c.num, c.den, got, c.want)
		}
	}
	if got, want := (1e15 * -unit.Inch).String(), `-1000000000000000"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
