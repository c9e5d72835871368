package main

import (
	"errors"
	"net/http"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/host"
	"github.com/sandtable/sandtable/unit"
)

var errOnlooker = refusal{http.StatusForbidden, errors.New("this link is for watching")}

// act changes the game on a player's behalf.
func (s seat) act(do func(*ruleset.Game) error) (done, error) {
	if s.side == unit.Neither {
		return done{}, errOnlooker
	}
	return done{}, s.change(do)
}

func (s seat) answer(reply host.Reply) (done, error) {
	return s.act(func(g *ruleset.Game) error {
		a, err := reply.Answer(g, s.side)
		if err != nil {
			return err
		}
		return g.Answer(a)
	})
}

// A ticket names the question that a page was showing, so that a request which is repeated does nothing more.
type ticket struct {
	Number   int `json:"number"`
	Revision int `json:"revision"`
}

// throw throws real dice for a player who has none to hand.
func (s seat) throw(t ticket) (done, error) {
	return s.act(func(g *ruleset.Game) error {
		q := g.Question()
		if q != nil && q.Side == s.side && q.Kind != ruleset.KindRoll {
			return refusal{http.StatusConflict, errors.New("there is nothing to throw")}
		}
		a := host.Default(q)
		a.Ticket = ruleset.Ticket{Side: s.side, Number: t.Number, Revision: t.Revision}
		return g.Answer(a)
	})
}

// A sight is the tag of the news that a page was showing.
type sight struct {
	Tag string `json:"tag"`
}

func (s seat) undo(seen sight) (done, error) {
	return s.act(func(g *ruleset.Game) error {
		if s.newsAt(s.now(), "").Tag != seen.Tag {
			return refusal{http.StatusConflict, errors.New("the game has moved on since this page was drawn")}
		}
		return undo(g, s.side)
	})
}

// undo holds the end of a game to be final.
func undo(g *ruleset.Game, side unit.Side) error {
	if g.Result().Over {
		return ruleset.ErrOver
	}
	return host.Undo(g, side)
}

func (s seat) setOrders(orders host.Orders) (done, error) {
	return s.act(func(g *ruleset.Game) error { return host.SetOrders(g, s.side, orders) })
}

// A drawVote offers or accepts a draw, or else withdraws or refuses one.
type drawVote struct {
	Agree bool `json:"agree"`
}

func (s seat) draw(vote drawVote) (done, error) {
	return s.act(func(g *ruleset.Game) error {
		switch {
		case !vote.Agree:
			return host.RefuseDraw(g, s.side)
		case s.seating.of(s.side.Enemy()) != human:
			return errors.New("a bot fights to the end")
		}
		return host.OfferDraw(g, s.side)
	})
}

func (s seat) resign(*http.Request) (done, error) {
	return s.act(func(g *ruleset.Game) error { return g.Resign(s.side) })
}
