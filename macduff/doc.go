// Package macduff is MacDuff 2012, Ross Macfarlane's draft horse-and-musket
// rules: orders, reactions, and morale by losses. It is unofficial.
//
// [Rules] is the whole game, and [Action1759] and [Action1812] are ready
// scenarios. [Volley], [Clash] and [Losses] are its shooting, melee and morale
// with no table. [Sequence], [CardSequence], [Fire], [Melee], [Morale] and
// [Victory] are its parts, to be mixed with those of other games.
//
// Comments number the rules M1 and up, as docs/macduff.md does. That page says
// which are the author's and which fill a gap in his draft.
package macduff
