package ruleset_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// A host runs the loop. These players always take the last option, which is to do nothing.
func Example() {
	game, err := ruleset.NewGame(macduff.Rules(), macduff.Action1759(), ruleset.Seed(7))
	check(err)
	for q := game.Question(); q != nil; q = game.Question() {
		check(game.Answer(q.Choose(len(q.Options) - 1)))
	}
	fmt.Println(game.Result().Winner, "wins:", game.Result().Reason)
	// Output: neither wins: the last turn has ended
}

func ExampleRuleset_With() {
	rules := hcg.Rules()
	rules.Fire = renatio.Fire()
	rules, err := rules.With(ruleset.NewHouseRule("no cover", ruleset.DropModifier[ruleset.Shot]("cover")))
	check(err)
	fmt.Println(rules.Names())

	_, err = rules.With(ruleset.NewHouseRule("deep cover", ruleset.ReplaceModifier(ruleset.Modifier[ruleset.Shot]{Name: "cover", Value: -2})))
	fmt.Println(err)
	// Output:
	// hcg with renatio fire, no cover
	// house rules clash: "deep cover" and "no cover", over the fire modifier "cover"
}

func ExampleLoad() {
	game, err := ruleset.NewGame(hcg.Rules(), hcg.Crossroads1809())
	check(err)
	check(game.Answer(game.Question().Choose(0)))

	var save bytes.Buffer
	check(game.Save(&save))
	game, err = ruleset.Load(&save, hcg.Rules())
	check(err)
	fmt.Println(game.Question().Prompt)
	check(game.Undo(unit.First))
	fmt.Println(game.Question().Prompt)
	// Output:
	// 4th Line: which marker?
	// Voltigeurs: which marker?
}

func ExampleView_Odds() {
	// The dice give France the initiative, and pass its order test.
	game, err := ruleset.NewGame(macduff.Rules(), macduff.Action1759(), ruleset.Script("6", "1", "6"))
	check(err)
	check(game.Answer(game.Question().Choose(0))) // attack
	check(game.Answer(game.Question().MoveTo(unit.Pose{At: unit.Inches(14, 26)}, unit.Line)))

	q := game.Question()
	view := game.View(q.Side)
	forecasts, err := view.Odds(context.Background(), q.Options[0]) // fire first
	check(err)
	for _, f := range forecasts {
		fmt.Println(view.Unit(f.Unit).Name, "takes", dice.Mean(f.Hits()), "hits on average")
	}
	// Output:
	// 43rd Foot takes 4/3 hits on average
	// 47th Foot takes 4/3 hits on average
}
