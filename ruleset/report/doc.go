// Package report shows a battle to people: as prose, as a map, and as a web page.
//
//   - [Story] tells it as plain text, all at once or as it happens, and
//     [Sentence] words a single event. [Summary] tells a turn in a short message.
//   - [SVG] draws the position, with the moves and fire of the turn.
//   - [HTML] writes one page with the result, the armies, and each turn's map
//     beside its story and dice.
//
// Everything is made from a [ruleset.View], so it tells no more than that side,
// or an onlooker, knows. Any ruleset will do, hybrids and house rules included,
// on either table, and the battle need not be over. The same view gives the same
// bytes on every machine, but the wording and the drawing may improve from one
// release to the next: a program should read [ruleset.View.Events] instead.
//
// Names from a scenario are always text. They cannot add markup to a map or a
// page, or steer a terminal.
package report
