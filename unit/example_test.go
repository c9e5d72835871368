package unit_test

import (
	"fmt"
	"log"

	"github.com/sandtable/sandtable/unit"
)

func ExampleParseLength() {
	for _, text := range []string{"1 1/2 inches", "30 cm", "2 BW", "200 yards"} {
		length, err := unit.ParseLength(text)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(length)
	}
	// Output:
	// 1.5"
	// 11.8"
	// 4"
	// 8"
}

// Hits take points, and stands go from the ends of the rear rank.
func ExampleUnit() {
	u := unit.Unit{Traits: unit.Traits{Files: 3, Ranks: 2, Points: 3, StandWidth: unit.BaseWidth, StandDepth: unit.Inch}}
	u.Hits = 7
	fmt.Println(u.Strength(), "points in", u.Stands(), "stands, on a front of", u.Footprint().Width)
	fmt.Println("files:", u.Depth(0), u.Depth(1), u.Depth(2))
	// Output:
	// 11 points in 4 stands, on a front of 6"
	// files: 1 2 1
}

// A rule keeps its state on a unit in a counter of its own.
func ExampleCounter() {
	fouling := unit.Counter{Name: "fouling"}
	var u unit.Unit
	before := u
	u.Counters.Add(fouling, 2)
	fmt.Println(before.Counters.Get(fouling), u.Counters.Get(fouling))
	// Output: 0 2
}

func ExampleLength_Inches() {
	fmt.Println((3 * unit.BaseWidth / 4).Inches())
	// Output: 1.5
}
