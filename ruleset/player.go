package ruleset

import (
	"context"
	"fmt"

	"github.com/sandtable/sandtable/turn"
)

// A Player answers one side's questions.
type Player interface {
	// Answer is given the side's view, which is good only until it returns. In
	// [Game.Simulate] so is the question: the game reuses it, options and all, so a
	// player must not change it, and must copy whatever it keeps.
	Answer(View, *Question) (Answer, error)
}

// A PlayerFunc is a function used as a [Player].
type PlayerFunc func(View, *Question) (Answer, error)

// Answer implements [Player].
func (f PlayerFunc) Answer(v View, q *Question) (Answer, error) {
	if f == nil {
		return Answer{}, fmt.Errorf("%w: the PlayerFunc is nil", ErrIllegal)
	}
	return f(v, q)
}

// Play lets the players answer until the game is over, or waits for the host:
// on a side whose player is nil, or on real dice.
//
// On an error the game keeps every answer that went through, and waits at the
// last question that a player was asked.
func (g *Game) Play(ctx context.Context, first, second Player) error {
	if !g.started() {
		return errNoGame
	}
	return g.driver.Play(ctx, seated(first, true, nil), seated(second, true, nil))
}

// Simulate fights the game's battle anew from its start, with another seed, and
// returns the onlookers' view of its end. It makes no events and no labels, and
// only lends the players their questions, which makes it several times faster
// than [Game.Play]. The battle is the one that Play would give with that seed.
func (g *Game) Simulate(ctx context.Context, seed uint64, first, second Player) (View, error) {
	return g.Observe(ctx, seed, first, second, nil)
}

func seated(p Player, copied bool, trail *trail) turn.Player[*Battle, *Question, Choice] {
	if p == nil {
		return nil
	}
	if pointer, ok := p.(*Shortlist); ok && pointer != nil {
		p = *pointer
	}
	short, shortlisted := p.(Shortlist)
	return func(b *Battle, t turn.Ticket, q *Question) (Choice, error) {
		strict := b.lend()
		if b.imagining != nil {
			b.step.forgetSecrets()
		}
		ticket := ticketOf(t)
		if copied {
			q = q.issued(t)
		} else {
			q.Ticket = ticket
		}
		v := viewOf(b, ticket.Side)
		v.waiting, v.trail, v.survey = ticket.Side, trail, strict
		var a Answer
		var err error
		if shortlisted && !copied && short.Player != nil {
			a, err = short.answerLent(&b.step.listing, v, q)
		} else {
			a, err = p.Answer(v, q)
		}
		strict.resume()
		if trail != nil && err == nil {
			trail.answers = append(trail.answers, a.Choice)
		}
		switch {
		case err != nil:
		case a.Side != ticket.Side:
			err = ErrWrongSide
		case a.Ticket != ticket:
			err = ErrStale
		}
		return a.Choice, err
	}
}
