// Package hcg is Hex Command Gunpowder, by Terry Cabak and R. Jeffrey Cabak:
// hidden orders, initiative, and fire that interrupts a move. It is unofficial.
//
// The sequence follows the publisher's article on it. Dice, hits and melee are
// pieced together from other posts, and are not the rulebook's. The faces of the
// die are assumed: compare [StandardDie] with your own.
//
// [Rules] is the whole game, and [Crossroads1809] and [Turnpike1862] are ready
// scenarios. [Shot] is its fire with no table. [Sequence], [Fire], [Melee],
// [Morale] and [Victory] are its parts, to be mixed with those of other games.
// [CompactScale] and [FireTwiceAtCavalry] are its options.
//
// Comments number the rules H1 and up, as docs/hcg.md does.
package hcg
