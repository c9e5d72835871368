package hcg_test

import (
	"fmt"
	"log"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// A turn opens with a hidden marker for every unit.
func Example() {
	game, err := ruleset.NewGame(hcg.Rules(), hcg.Crossroads1809(), ruleset.Seed(7))
	if err != nil {
		log.Fatal(err)
	}
	q := game.Question()
	fmt.Println(q.Prompt, q.Options[0].Choice.Name, "or", q.Options[1].Choice.Name)
	if err := game.Answer(q.Choose(1)); err != nil {
		log.Fatal(err)
	}
	for _, side := range []unit.Side{unit.First, unit.Second} {
		view := game.View(side)
		fmt.Println(view.ArmyName(side), "sees", hcg.MarkerOf(view.Unit(q.Unit)))
	}
	// Output:
	// Voltigeurs: which marker? HOLD or MOVE
	// France sees MOVE
	// Austria sees unknown
}

// Five hexes is a musket's third band, and standing still makes it the second.
func ExampleShot() {
	shot := hcg.Shot{Hexes: 5, Stationary: true}
	hit, err := dice.Roll(dice.Scripted(hcg.Blue), shot.Resolve)
	if err != nil {
		log.Fatal(err)
	}
	odds, err := dice.Odds(shot.Resolve)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(hit, "with a chance of", dice.Exactly(odds, hit))
	// Output: red hit with a chance of 1/2
}

// The die's faces are assumed. If yours has two of each, say so.
func ExampleDie() {
	mine := hcg.Die{Blue: 2, Red: 2, CnC: 2}

	// In a game, one house rule changes it for fire, melee and officer hits.
	rules, err := hcg.Rules().With(ruleset.NewHouseRule("my die", ruleset.Set(func(d *hcg.Die) { *d = mine })))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rules.Names())

	// With no table, put it in the figures of fire.
	fire := hcg.StandardFire()
	fire.Die = mine
	odds, err := dice.Odds(func(r dice.Roller) hcg.Hit { return fire.Shot(r, hcg.Shot{Hexes: 8}) })
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("a musket hits at 8 hexes:", dice.AtLeast(odds, hcg.IncrementalHit))
	// Output:
	// hcg with my die
	// a musket hits at 8 hexes: 1/3
}
