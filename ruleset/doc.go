// Package ruleset puts rules together, and plays them.
//
// # Hosting a game
//
// [NewGame] takes a [Ruleset] and a [Scenario]. Loop over [Game.Question] and
// [Game.Answer], or hand players to [Game.Play]: both give the same game. Show
// each side only its [View]. At any question a game can be saved ([Game.Save]),
// cloned ([Game.Clone]) or stepped back ([Game.Undo]), and [View.Odds] gives the
// exact odds of any shot or melee on offer.
//
// # Mixing and changing rules
//
// A Ruleset is a value with named parts, and any part works with any other:
//
//	rules := hcg.Rules()
//	rules.Fire = renatio.Fire()
//
// [Ruleset.With] adds a [HouseRule], which is a name and some [Change] values.
//
// # Writing rules
//
// A rule is a plain function of a [Step]: it reads the [Battle], throws
// [Step.Dice], asks with [Step.Ask], and acts with [Step.Shoot], [Step.Melee],
// [Step.Land] and [Step.Move]. The [Sequence] decides who may fire, which files
// bear, and when effects land. A [Resolver] is given that situation and returns
// an [Effect]; it moves nobody. The [Morale] rule says what hits do.
//
// A step may be run several times, so a rule keeps all its state in the battle's
// counters, and uses no clock, global, map order or floating point. Package
// rulesettest checks that.
package ruleset
