package macduff_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/unit"
)

// The host gives the first order, and then bots fight the battle out.
func Example() {
	game, err := ruleset.NewGame(macduff.Rules(), macduff.Action1759(), ruleset.Seed(7))
	if err != nil {
		log.Fatal(err)
	}
	q := game.Question()
	for _, option := range q.Options {
		fmt.Println(option.Choice.Name)
	}
	if err := game.Answer(q.Choose(0)); err != nil {
		log.Fatal(err)
	}
	if err := game.Play(context.Background(), bot.New(1), bot.New(2)); err != nil {
		log.Fatal(err)
	}
	fmt.Println("over:", game.Result().Over)
	// Output:
	// attack
	// prepare
	// march
	// no order
	// activate alone
	// activate alone
	// activate alone
	// over: true
}

func ExampleVolley() {
	volley := macduff.Volley{Figures: 9, FirstFire: true} // three dice
	hits, err := dice.Roll(dice.Scripted("6", "4", "2"), volley.Resolve)
	if err != nil {
		log.Fatal(err)
	}
	odds, err := dice.Odds(volley.Resolve)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("hits:", hits)
	fmt.Println("chance of any:", dice.AtLeast(odds, 1))
	// Output:
	// hits: 3
	// chance of any: 7/8
}

func ExampleClash() {
	charge := macduff.Clash{Pairs: 12, Attacker: +1}
	odds, err := dice.Odds(charge.Resolve)
	if err != nil {
		log.Fatal(err)
	}
	dealt := dice.Map(odds, func(h macduff.Hits) int { return h.OnDefender })
	taken := dice.Map(odds, func(h macduff.Hits) int { return h.OnAttacker })
	fmt.Println("on average it deals", dice.Mean(dealt).RatString(), "and takes", dice.Mean(taken).RatString())
	// Output: on average it deals 7 and takes 10/3
}

// Mechanics join up as plain functions: a volley, and what it does to 12 militia.
func ExampleLosses() {
	odds, err := dice.Odds(func(r dice.Roller) ruleset.Fate {
		hits := macduff.Volley{Figures: 8}.Resolve(r)
		return macduff.Losses{Quality: macduff.Militia, Strength: 12, Hits: hits}.Resolve(r)
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, fate := range []ruleset.Fate{ruleset.Stands, ruleset.Retires, ruleset.Routs} {
		fmt.Println(fate, dice.Exactly(odds, fate))
	}
	// Output:
	// stands 7/12
	// retires 7/18
	// routs 1/36
}

func ExampleAddOrder() {
	rules, err := macduff.Rules().With(ruleset.NewHouseRule("fighting withdrawal", macduff.AddOrder(macduff.Order{
		Name: "give ground", Intent: ruleset.Withdraw,
		Obey: func(s *ruleset.Step, units []*unit.Unit) {
			for _, u := range units {
				s.Push(u, 8*unit.Inch, "", "gives ground")
			}
		},
	})))
	if err != nil {
		log.Fatal(err)
	}
	game, err := ruleset.NewGame(rules, macduff.Action1759())
	if err != nil {
		log.Fatal(err)
	}
	for _, option := range game.Question().Options {
		fmt.Println(option.Choice.Name)
	}
	// Output:
	// attack
	// prepare
	// march
	// give ground
	// no order
	// activate alone
	// activate alone
	// activate alone
}
