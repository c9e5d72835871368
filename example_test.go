package sandtable_test

import (
	"fmt"
	"log"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/macduff"
)

// One function plays a volley, explains it, and gives its odds.
func Example() {
	volley := macduff.Volley{Figures: 8, Long: true}

	hits, throws, err := dice.Explain(dice.Scripted("6", "4"), volley.Resolve)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(throws[0], "=", hits)

	odds, err := dice.Odds(volley.Resolve)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(odds)
	// Output:
	// volley: 6 4; long range -1 (M21) = 1
	// 0: 4/9, 1: 4/9, 2: 1/9
}
