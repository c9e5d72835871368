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

// A die may show anything, and a pool may mix dice.
func ExampleNew() {
	battle := dice.New("battle", "skull", "skull", "flag", "blank", "blank", "blank")
	odds, err := dice.Odds(func(r dice.Roller) int {
		return r.Tally("attack", battle, battle).Count("skull")
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("two skulls:", dice.Exactly(odds, 2))
	// Output: two skulls: 1/9
}

// A card that is drawn stays out of the deck.
func ExampleDeck() {
	odds, err := dice.Odds(func(r dice.Roller) bool {
		deck := dice.Deck{{Face: "red", Count: 3}, {Face: "black", Count: 3}}
		first, second := r.Draw("first", deck), r.Draw("second", deck)
		return first == second
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the same colour twice:", dice.Exactly(odds, true))
	// Output: the same colour twice: 2/5
}

// Ten morale tests have 11¹⁰ totals between them, but only 2¹⁰ ways to pass or fail.
func ExampleMerge() {
	holds := dice.Merge(func(r dice.Roller, needed int) bool {
		return r.Total("morale", 2, dice.D6) >= needed
	})
	odds, err := dice.Odds(func(r dice.Roller) (standing int) {
		for range 10 {
			if holds(r, 7) {
				standing++
			}
		}
		return standing
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("standing, on average:", dice.Mean(odds))
	// Output: standing, on average: 35/6
}

// Two men are under fire for three rounds, and each falls on a six.
func ExampleRepeat() {
	odds, err := dice.Odds(func(r dice.Roller) int {
		return dice.Repeat(r, 3, 2, func(r dice.Roller, men int) int {
			return men - r.Score("fire", men, dice.D6, func(pips int) int { return pips / 6 })
		})
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("both live: %.3f\n", dice.Float(dice.Exactly(odds, 2)))
	// Output: both live: 0.335
}
