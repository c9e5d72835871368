package turn_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/turn"
)

func TestAGameKeepsItsRecord(t *testing.T) {
	rules := plainDuel
	rules.Thrown = func(d *duel, p dice.Pool, faces []dice.Face) { d.Said = append(d.Said, fmt.Sprint(p.Label, faces)) }
	g := begin(t, rules, scripted("4 5 ace"), "strike", "parry", "draw", "peek", "bow")
	same(t, "state", g.State(), &duel{4, [2]int{8, 3}, []string{"strike", "strike[4 5]", "parry", "draw", "luck[ace]", "peek", "bow"}})
	same(t, "ticket", ticketOf(g), turn.Ticket{Seat: 0, Number: 3})
	same(t, "record", g.Snapshot().Record, []turn.Entry[string]{
		{Kind: turn.Answered, Answer: "strike"},
		{Kind: turn.Rolled, Label: "strike", Faces: []dice.Face{"4", "5"}},
		{Kind: turn.Answered, Seat: 1, Answer: "parry"},
		{Kind: turn.Answered, Seat: 1, Answer: "draw"},
		{Kind: turn.Drew, Label: "luck", Faces: []dice.Face{"ace"}},
		{Kind: turn.Answered, Answer: "peek"},
		{Kind: turn.Revealed},
		{Kind: turn.Answered, Seat: 1, Answer: "bow"},
	})
}

func TestEveryWayOfPlayingGivesOneGame(t *testing.T) {
	for seed := range uint64(30) {
		hosted, attached, mixed := begin(t, plainDuel, seeded(seed)), begin(t, plainDuel, seeded(seed)), begin(t, plainDuel, seeded(seed))
		for proceed(t, hosted) {
			must(t, mixed.Play(t.Context(), nil, duellist))
			proceed(t, mixed)
		}
		must(t, attached.Play(t.Context(), duellist, duellist))
		same(t, "goes", hosted.State().Goes, 6)
		same(t, "attached", pictureOf(attached), pictureOf(hosted))
		same(t, "one seat attached", pictureOf(mixed), pictureOf(hosted))

		other := begin(t, plainDuel, seeded(99), "rest")
		before := pictureOf(other)
		last, err := other.Simulate(t.Context(), seed, duellist, duellist)
		must(t, err)
		same(t, "simulated", last, hosted.State())
		same(t, "the game that simulated", pictureOf(other), before)
	}
}

func TestRefusedAnswersChangeNothing(t *testing.T) {
	g := begin(t, plainDuel, scripted("1"))
	first := ticketOf(g)
	say(t, g, "feint")
	open := ticketOf(g)
	answering := func(ticket turn.Ticket, answer string) func() error {
		return func() error { return g.Answer(ticket, answer) }
	}
	refused(t, g, turn.ErrStale, answering(first, "left"))
	refused(t, g, turn.ErrStale, answering(turn.Ticket{Number: 3}, "left"))
	refused(t, g, turn.ErrWrongSeat, answering(turn.Ticket{Seat: 1, Number: 2}, "left"))
	refused(t, g, turn.ErrIllegal, answering(open, "rest"))
	refused(t, g, errUnheard, answering(open, "rest"))
	refused(t, g, turn.ErrIllegal, func() error { return g.Enter(open, []dice.Face{"1"}) })
	say(t, g, "left")
	refused(t, g, dice.ErrExhausted, answering(ticketOf(g), "strike"))
	say(t, g, "rest", "rest", "rest", "rest", "rest")
	refused(t, g, turn.ErrOver, answering(open, "rest"))
}

func TestOwnDice(t *testing.T) {
	chance := scripted("queen")
	chance.OwnDice = true
	g := begin(t, plainDuel, chance, "draw", "strike")
	must(t, g.Play(t.Context(), duellist, duellist))
	open, _ := g.Open()
	same(t, "open", open, turn.Open[moves]{
		Ticket: turn.Ticket{Seat: 1, Number: 2},
		Pool:   &dice.Pool{Label: "strike", Dice: []dice.Die{dice.D6, dice.D6}},
	})
	refused(t, g, turn.ErrIllegal, func() error { return g.Answer(open.Ticket, "parry") })
	refused(t, g, turn.ErrIllegal, func() error { return g.Enter(open.Ticket, []dice.Face{"1"}) })
	refused(t, g, dice.ErrFace, func() error { return g.Enter(open.Ticket, []dice.Face{"1", "7"}) })
	must(t, g.Enter(open.Ticket, []dice.Face{"6", "5"}))
	same(t, "score", g.State().Score, [2]int{5, 11})
}

func TestClonesAreIndependent(t *testing.T) {
	g := begin(t, plainDuel, seeded(1), "rest", "rest", "feint")
	before := pictureOf(g)
	answers := []string{"left", "right", "bow"}
	clones, errs := make([]*duelGame, 3), make([]error, 3)
	var wg sync.WaitGroup
	for i, answer := range answers {
		wg.Go(func() {
			c := g.Clone()
			clones[i], errs[i] = c, errors.Join(c.Answer(ticketOf(c), answer), c.Answer(ticketOf(c), "strike"))
		})
	}
	wg.Wait()
	must(t, errors.Join(errs...))
	same(t, "original", pictureOf(g), before)
	for i, answer := range answers {
		same(t, "clone", pictureOf(clones[i]), pictureOf(begin(t, plainDuel, seeded(1), "rest", "rest", "feint", answer, "strike")))
	}
}

func TestFaultyStepsChangeNothing(t *testing.T) {
	for name, c := range map[string]struct {
		fault func(*duelStep)
		want  error
	}{
		"panic":      {func(*duelStep) { panic(io.EOF) }, io.EOF},
		"no options": {func(s *duelStep) { ask(s, 0) }, turn.ErrRules},
		"no seat":    {func(s *duelStep) { ask(s, turn.MaxSeats, "go") }, turn.ErrRules},
		"endless rolling": {func(s *duelStep) {
			for {
				s.Dice.Face("again", dice.D6)
			}
		}, dice.ErrEndless},
	} {
		t.Run(name, func(t *testing.T) {
			blamed := 0
			g := begin(t, duelRules{
				Step: func(s *duelStep) bool {
					ask(s, 0, "go")
					s.State.Goes = 7
					c.fault(s)
					return true
				},
				Blame: func(d *duel, err error) error {
					blamed = d.Goes
					return err
				},
			}, seeded(1))
			refused(t, g, c.want, func() error { return g.Answer(ticketOf(g), "go") })
			same(t, "the state blamed", blamed, 7)
		})
	}
	_, err := turn.NewGame(duelRules{}, &duel{}, seeded(1))
	wantError(t, err, turn.ErrRules)
}

func TestEndlessAsking(t *testing.T) {
	g := begin(t, duelRules{Step: func(s *duelStep) bool {
		for {
			ask(s, 0, "again")
		}
	}}, seeded(1))
	wantError(t, g.Play(t.Context(), duellist), dice.ErrEndless)
}

func TestStateOutsideTheGameIsCaught(t *testing.T) {
	seat := turn.Seat(0)
	g := begin(t, duelRules{Step: func(s *duelStep) bool { return ask(s, seat, "go") == "go" }}, seeded(1))
	seat = 1
	refused(t, g, turn.ErrRules, func() error { return g.Answer(ticketOf(g), "go") })
}

func TestAStepCannotRecoverFromWaiting(t *testing.T) {
	g := begin(t, duelRules{Step: func(s *duelStep) bool {
		for _, option := range []string{"first", "second"} {
			func() {
				defer func() { _ = recover() }()
				ask(s, 0, option)
			}()
		}
		return true
	}}, seeded(1))
	open, _ := g.Open()
	same(t, "question", open.Question, moves{"first"})
	refused(t, g, turn.ErrIllegal, func() error { return g.Answer(open.Ticket, "second") })
	say(t, g, "first", "second")
	same(t, "answers", g.State().Said, []string{"first", "second"})
}

func TestAFailingPlayerKeepsWhatWentBefore(t *testing.T) {
	for name, c := range map[string]struct {
		fail func() (string, error)
		want error
	}{
		"error":   {func() (string, error) { return "", io.EOF }, io.EOF},
		"panic":   {func() (string, error) { panic(io.EOF) }, io.EOF},
		"illegal": {func() (string, error) { return "flee", nil }, turn.ErrIllegal},
	} {
		t.Run(name, func(t *testing.T) {
			var player duelPlayer = func(d *duel, _ turn.Ticket, _ moves) (string, error) {
				if len(d.Said) == 2 {
					return c.fail()
				}
				return []string{"rest", "strike"}[len(d.Said)], nil
			}
			g := begin(t, plainDuel, seeded(1))
			wantError(t, g.Play(t.Context(), player, player), c.want)
			same(t, "game", pictureOf(g), pictureOf(begin(t, plainDuel, seeded(1), "rest", "strike")))
			_, err := g.Simulate(t.Context(), 1, player, player)
			wantError(t, err, c.want)
		})
	}
	_, err := begin(t, plainDuel, seeded(1)).Simulate(t.Context(), 1, duellist)
	wantError(t, err, turn.ErrWrongSeat)
}

func TestCancelledPlay(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	g := begin(t, plainDuel, seeded(1))
	wantError(t, g.Play(ctx, func(*duel, turn.Ticket, moves) (string, error) {
		cancel()
		return "rest", nil
	}, duellist), context.Canceled)
	same(t, "game", pictureOf(g), pictureOf(begin(t, plainDuel, seeded(1), "rest")))

	endless := begin(t, duelRules{Step: func(s *duelStep) bool { return ask(s, 0, "on") != "on" }}, seeded(1))
	_, err := endless.Simulate(ctx, 1, duellist)
	wantError(t, err, context.Canceled)
}
