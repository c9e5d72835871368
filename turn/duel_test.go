package turn_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/turn"
)

// A duel is six goes, taken in turn by two seats. A go is one or two questions.
type duel struct {
	Goes  int
	Score [2]int
	Said  []string
}

func (d *duel) Clone() *duel { return &duel{d.Goes, d.Score, slices.Clone(d.Said)} }

type (
	moves      = turn.Options[string]
	duelStep   = turn.Step[*duel, moves, string]
	duelRules  = turn.Rules[*duel, moves, string]
	duelGame   = turn.Game[*duel, moves, string]
	duelPlayer = turn.Player[*duel, moves, string]
)

var errUnheard = errors.New("unheard of")

// ask offers the options, and also accepts "bow".
func ask(s *duelStep, seat turn.Seat, options ...string) string {
	answer := s.Ask(seat, func() moves { return options }, func(answer string) error {
		if answer != "bow" {
			return errUnheard
		}
		return nil
	})
	s.State.Said = append(s.State.Said, answer)
	return answer
}

func duelWith(die dice.Die, options ...string) duelRules {
	return duelRules{Step: func(s *duelStep) bool {
		d := s.State
		seat := turn.Seat(d.Goes % 2)
		s.Thrower = seat
		switch ask(s, seat, options...) {
		case "strike":
			d.Score[seat] += s.Dice.Total("strike", 2, die)
			if ask(s, 1-seat, "parry", "wince") == "parry" {
				d.Score[seat]--
			}
		case "feint":
			ask(s, seat, "left", "right")
		case "draw":
			d.Score[seat] += len(s.Dice.Draw("luck", dice.Deck{{Face: "ace", Count: 1}, {Face: "queen", Count: 2}}))
		case "peek":
			s.Reveal()
		}
		d.Goes++
		return d.Goes == 6
	}}
}

var plainDuel = duelWith(dice.D6, "strike", "feint", "draw", "peek", "rest")

// duellist chooses by the state and the ticket alone.
func duellist(d *duel, ticket turn.Ticket, q moves) (string, error) {
	return q[(d.Score[0]+2*d.Score[1]+ticket.Number-1)%len(q)], nil
}

func seeded(seed uint64) turn.Chance { return turn.Chance{Stream: *dice.Seeded(seed)} }

func scripted(faces string) turn.Chance {
	return turn.Chance{Stream: *dice.Scripted(dice.ParseFaces(faces)...)}
}

func begin(t *testing.T, rules duelRules, chance turn.Chance, answers ...string) *duelGame {
	t.Helper()
	g, err := turn.NewGame(rules, &duel{}, chance)
	must(t, err)
	say(t, g, answers...)
	return g
}

func say(t *testing.T, g *duelGame, answers ...string) {
	t.Helper()
	for _, answer := range answers {
		must(t, g.Answer(ticketOf(g), answer))
	}
}

// proceed gives one answer as the duellist would, or one throw, and reports
// whether the game was waiting for either.
func proceed(t *testing.T, g *duelGame) bool {
	t.Helper()
	open, ok := g.Open()
	if open.Pool != nil {
		must(t, g.Enter(open.Ticket, []dice.Face{"2", "3"}))
	} else if ok {
		answer, _ := duellist(g.State(), open.Ticket, open.Question)
		say(t, g, answer)
	}
	return ok
}

func ticketOf(g *duelGame) turn.Ticket {
	open, _ := g.Open()
	return open.Ticket
}

// A picture is all that can be seen of a game.
type picture struct {
	State    *duel
	Open     turn.Open[moves]
	Snapshot turn.Snapshot[*duel, string]
}

func pictureOf(g *duelGame) picture {
	open, _ := g.Open()
	return picture{g.State().Clone(), open, g.Snapshot()}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// refused checks that an attempt fails with an error, and changes nothing.
func refused(t *testing.T, g *duelGame, want error, attempt func() error) {
	t.Helper()
	before := pictureOf(g)
	wantError(t, attempt(), want)
	same(t, "after the refusal", pictureOf(g), before)
}
