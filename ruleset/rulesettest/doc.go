// Package rulesettest checks a ruleset, a hybrid or a house rule against what the
// library promises of every game, in the manner of testing/fstest:
//
//	if err := rulesettest.Check(rules); err != nil {
//		t.Fatal(err)
//	}
//
// It plays generated scenarios at random, on both kinds of table, with units of
// every kind. The commonest fault that it finds is a rule that keeps state in a
// captured variable and not in the battle's counters.
//
// [Scenarios], [Extremes], [Layouts] and [Troops] are its generators, for your own
// properties.
package rulesettest
