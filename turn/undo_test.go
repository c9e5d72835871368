package turn_test

import (
	"strings"
	"testing"

	"github.com/sandtable/sandtable/turn"
)

func TestUndo(t *testing.T) {
	g := begin(t, plainDuel, seeded(1), "strike", "wince", "feint")
	old := ticketOf(g)
	say(t, g, "left")
	must(t, g.Undo(1))
	same(t, "ticket", ticketOf(g), turn.Ticket{Seat: 1, Number: 3, Revision: 1})
	refused(t, g, turn.ErrStale, func() error { return g.Answer(old, "right") })
	must(t, g.Undo(1))
	say(t, g, "strike")
	direct := begin(t, plainDuel, seeded(1), "strike", "wince", "strike")
	same(t, "state", g.State(), direct.State())
	same(t, "record", g.Snapshot().Record, direct.Snapshot().Record)
}

func TestUndoReopensAFinishedGame(t *testing.T) {
	g := begin(t, plainDuel, seeded(1), "rest", "rest", "rest", "rest", "rest", "rest")
	must(t, g.Undo(1))
	same(t, "ticket", ticketOf(g), turn.Ticket{Seat: 1, Number: 3, Revision: 1})
}

func TestUndoIsRefused(t *testing.T) {
	because := func(g *duelGame, seat turn.Seat, reason string) {
		t.Helper()
		refused(t, g, turn.ErrNoUndo, func() error { return g.Undo(seat) })
		if err := g.Undo(seat); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
	after := func(answers ...string) *duelGame { return begin(t, plainDuel, seeded(1), answers...) }
	because(after(), 0, "no answer")
	because(after("rest"), 1, "no answer")
	because(after("rest"), -1, "no answer")
	because(after("strike"), 0, "dice have been rolled")
	because(after("draw"), 0, "a card")
	because(after("peek"), 0, "revealed")
	because(after("rest", "rest"), 0, "another player")

	g := after("rest", "rest")
	must(t, g.Undo(1))
	because(g, 0, "too far back")
}
