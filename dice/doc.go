// Package dice is chance for rules: dice with any faces, decks, sources, and
// exact odds.
//
// A rule is a plain function of a [Roller]:
//
//	func sixes(r dice.Roller) int {
//		return r.Tally("sixes", dice.D6, dice.D6, dice.D6).Count("6")
//	}
//
// The one function is played by [Roll], played and accounted for by [Explain],
// and solved by [Odds]. It handles no errors: a bad count, an impossible face or
// a panic unwinds the rule and comes out of those three as an error.
//
// # Pools
//
// Dice are thrown a pool at a time, with a label. A rule learns a pool's total
// ([Roller.Total], [Roller.Score]), its tally ([Roller.Tally]) or who won its
// pairs ([Roller.Opposed]), and never its order. [Odds] runs the rule once for
// each distinct result, so ask for the least that the rule needs: thirty dice
// have 61 scores from 0 to 2 each, and 324,632 tallies.
//
// Pools thrown one after another multiply the runs. [Merge] and [Repeat] merge
// equal outcomes on the way, and keep long rules affordable.
//
// # Twists and loops
//
// [Roller.With] re-rolls, explodes, keeps or drops the dice of any pool: see
// [Twist]. [Until] repeats a round until it is done, however long that takes.
// Package notation makes a rule of text such as "4d6kh3".
//
// # Sources
//
// [Seeded], [Secret] and [Scripted] return a [Stream], which is plain data that
// can be saved and rewound. Any other [Source] will do as well.
package dice
