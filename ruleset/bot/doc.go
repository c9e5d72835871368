// Package bot has players that work under any ruleset, hybrids and house rules
// included. [New] plays by rules of thumb, [Search] looks ahead, and [Random] picks any
// option. A bot of your own can look ahead too: see [ruleset.View.Imagine].
//
// A bot keeps no state: its answer follows from its seed, its view and the
// question. So one bot may play both sides, or many games at once, and a saved
// game resumes with the same bot play to come. Asked for real dice, a bot throws
// them from its own seed.
package bot
