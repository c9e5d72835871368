package rulesettest_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/rulesettest"
)

// This house rule counts volleys in a captured variable. It should use a counter.
func ExampleCheck() {
	volleys := 0
	rules, err := macduff.Rules().With(ruleset.NewHouseRule("fouled barrels",
		ruleset.WrapFire(func(s *ruleset.Step, salvo ruleset.Salvo, next ruleset.FireResolver) ruleset.Effect {
			volleys++
			s.Note(nil, "", fmt.Sprint("volley ", volleys))
			return next.Resolve(s, salvo)
		})))
	if err != nil {
		log.Fatal(err)
	}

	var failure *rulesettest.Failure
	if errors.As(rulesettest.Check(rules), &failure) {
		fmt.Println("broken:", failure.Promise)
	}
	// Output: broken: one seed gives one game
}
