package dice_test

import (
	"fmt"
	"log"

	"github.com/sandtable/sandtable/dice"
)

// One function is rolled, explained and solved.
func Example() {
	hits := func(r dice.Roller) int {
		r.Note(dice.Modifier{Name: "long range", Value: -1})
		return r.Score("shooting", 3, dice.D6, func(pips int) int {
			if pips-1 >= 4 {
				return 1
			}
			return 0
		})
	}

	n, throws, err := dice.Explain(dice.Scripted("6", "4", "5"), hits)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(throws[0], "=", n)

	odds, err := dice.Odds(hits)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("at least one:", dice.AtLeast(odds, 1), "mean:", dice.Mean(odds))
	// Output:
	// shooting: 6 4 5; long range -1 = 2
	// at least one: 19/27 mean: 1/1
}
