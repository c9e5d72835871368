// Package report shows a battle to people. Everything is made from a
// [ruleset.View], so it tells no more than that side, or an onlooker, knows.
package report
