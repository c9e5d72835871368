// Package renatio is Renatio et Gloriam, the pike-and-shot rules by Alasdair
// Harley and Simon Clarke, built on Simon Hall's Mortem et Gloriam. It is
// unofficial.
//
// Shooting follows the publisher's article on it. The other phases are the least
// that makes a battle, and are not the rulebook's. The faces of the dice are
// assumed: compare [StandardDice] with your own.
//
// [Rules] is the whole game, and [Heath1643] is a ready scenario. [Shooting],
// [Pool] and [Wounds] are its dice and wounds with no table. [Sequence], [Fire],
// [Melee], [Morale] and [Victory] are its parts, to be mixed with those of other
// games.
//
// Comments number the rules R1 and up, as docs/renatio.md does.
package renatio
