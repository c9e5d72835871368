// Package turn runs rules that roll and ask as they go. It knows nothing of
// units or tables; package ruleset builds wargames on it, and most programs need
// only that.
//
// # Steps
//
// A game is played a step at a time. A step is an ordinary function of a [Step]:
// it changes the state, throws [Step.Dice], and calls [Step.Ask] for decisions.
// Keep it short, such as one unit's move.
//
// With a [Player] attached, a question is a direct call. Without one, the
// question unwinds the step, and the [Game] waits. When the answer comes the
// step is run again from its start, with the rolls and answers that are on
// record. Both ways give the same game. So a waiting game is plain data, with no
// goroutine behind it: it can be cloned, saved and stepped back, and a refused
// answer or a failed rule changes nothing.
//
// For that to hold, a step must depend on nothing but its state, its dice and
// its answers: no clock, global, map order or captured variable. Nor may it
// recover, or change the state in a deferred call: a question unwinds it.
//
// # Sequences
//
// A [Sequence] arranges named [Phase] values into a turn, and a [Cursor] in the
// state remembers which comes next.
package turn
