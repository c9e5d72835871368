package renatio_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/unit"
)

// Two bots fight the ready scenario to its end.
func Example() {
	game, err := ruleset.NewGame(renatio.Rules(), renatio.Heath1643(), ruleset.Seed(1))
	if err != nil {
		log.Fatal(err)
	}
	if err := game.Play(context.Background(), bot.New(1), bot.New(2)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.View(unit.Neither).Scenario(), "is over:", game.Result().Over)
	// Output: The heath, 1643 is over: true
}

func ExampleShooting() {
	shooting := renatio.Shooting{Files: 3, Long: true}
	pool, err := shooting.Pool()
	if err != nil {
		log.Fatal(err)
	}
	odds, err := dice.Odds(shooting.Resolve)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(pool)
	fmt.Println("a wound or more:", odds.Chance(func(d renatio.Damage) bool { return d.Wounds > 0 }))
	// Output:
	// [white white white]
	// a wound or more: 19/27
}

// The faces are scripted here, as if read from real dice. [dice.Seeded] throws them.
func ExamplePool() {
	pool := renatio.Pool{renatio.Yellow, renatio.Green, renatio.Green}
	damage, err := dice.Roll(dice.Scripted(renatio.Skull, renatio.S, renatio.S), pool.Resolve)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", damage)
	// Output: {Wounds:2 DriveBacks:3}
}

func ExampleWounds() {
	for _, taken := range []int{2, 9, 10} {
		w := renatio.Wounds{Bases: 6, Taken: taken}
		fmt.Printf("%d wounds: %d bases, %d marked, broken %v\n", taken, w.BasesLeft(), w.Marked(), w.Broken())
	}
	// Output:
	// 2 wounds: 6 bases, 2 marked, broken false
	// 9 wounds: 3 bases, 0 marked, broken false
	// 10 wounds: 3 bases, 1 marked, broken true
}

// The faces are assumed. Replace them with those of your own dice.
func ExampleDice() {
	myGreen := func(d *renatio.Dice) { d.Green = renatio.Faces{Skull: 1, X: 1, S: 1, Blank: 3} }

	// In a game.
	rules, err := renatio.Rules().With(ruleset.NewHouseRule("my dice", ruleset.Set(myGreen)))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rules.Names().HouseRules)

	// With no table.
	mine := renatio.StandardDice()
	myGreen(&mine)
	odds, err := dice.Odds(func(r dice.Roller) int { return mine.Throw(r, renatio.Pool{renatio.Green}).Wounds })
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("wounds from a green die, on average:", dice.Mean(odds))
	// Output:
	// [my dice]
	// wounds from a green die, on average: 1/2
}
