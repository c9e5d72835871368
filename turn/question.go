package turn

import (
	"slices"

	"github.com/sandtable/sandtable/dice"
)

// A Seat numbers a player, from 0.
type Seat int

// MaxSeats is the most players that a game can have.
const MaxSeats = 8

// A Question lists the answers, of type A, that a player may give.
type Question[A any] interface {
	// Len returns the number of options, which must not be zero.
	Len() int
	// Offers reports whether an answer is one of them.
	Offers(A) bool
}

// Options is the simplest [Question]: the answers and nothing else.
type Options[A comparable] []A

// Len implements [Question].
func (o Options[A]) Len() int { return len(o) }

// Offers implements [Question].
func (o Options[A]) Offers(answer A) bool { return slices.Contains(o, answer) }

// A Ticket tells one question from every other of its game. An answer carries it
// back, so that one which is late, repeated or from the wrong player is refused.
type Ticket struct {
	Seat Seat `json:"seat"`
	// Number counts the seat's own questions from 1, so it tells nothing of what
	// others were asked.
	Number int `json:"number"`
	// Revision counts the times that the game has been stepped back.
	Revision int `json:"revision,omitempty"`
}

// Open is what a game is waiting for: an answer to Question or, if Pool is set,
// the faces of the players' own dice.
type Open[Q any] struct {
	Ticket   Ticket
	Question Q
	Pool     *dice.Pool
}

// A Player answers a seat's questions as they come. It must not change the
// state, nor keep it.
type Player[S, Q, A any] func(state S, ticket Ticket, question Q) (A, error)
