// Package host is what a server or a GUI needs round a game. It has no network code and no
// goroutines, and keeps nothing outside the game, so guard it with the game's own lock.
//
//   - [Look] gives a side's [View] as plain data, and [Since] only what has changed.
//   - A client's [Reply] names an option, or gives a place in numbers.
//   - [Area] is where a unit may move, and [Nearest] the legal place closest to a drop.
//     [Arc] is where it could fire.
//   - [Orders] answer for a player who is away: see [SetOrders] and [Follow].
//   - [Default] answers for one who has run out of time, and [OfferDraw] brings two to agree.
//
// A call that is given a side, or a side's view, tells it nothing that it may not know. Set
// the side from who sent the request. Lengths are numbers of inches, and a hex is an inch.
package host
