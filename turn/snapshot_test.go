package turn_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/turn"
)

type duelSnapshot = turn.Snapshot[*duel, string]

func restore(t *testing.T, rules duelRules, s duelSnapshot) *duelGame {
	t.Helper()
	g, err := turn.Restore(rules, s)
	must(t, err)
	must(t, g.Rewound())
	return g
}

func mismatchAt(t *testing.T, err error, entry int, recorded string) {
	t.Helper()
	var m *turn.MismatchError
	if !errors.As(err, &m) || m.Entry != entry || m.Recorded != recorded {
		t.Errorf("got %v, want a mismatch at entry %d (%s)", err, entry, recorded)
	}
}

func TestRestoreAtEveryQuestion(t *testing.T) {
	for seed := range uint64(8) {
		chance := seeded(seed)
		chance.OwnDice = seed%2 == 1
		unbroken, resumed := begin(t, plainDuel, chance), begin(t, plainDuel, chance)
		for proceed(t, unbroken) {
			proceed(t, resumed)
			data, err := json.Marshal(resumed.Snapshot())
			must(t, err)
			var saved duelSnapshot
			must(t, json.Unmarshal(data, &saved))
			resumed = restore(t, plainDuel, saved)
			replayed, err := resumed.Replay()
			must(t, err)
			same(t, "restored", pictureOf(resumed), pictureOf(unbroken))
			same(t, "replayed", pictureOf(replayed), pictureOf(unbroken))
			for seat := range turn.Seat(2) {
				a, b := resumed.Clone(), unbroken.Clone()
				same(t, "undo allowed", a.Undo(seat) == nil, b.Undo(seat) == nil)
				same(t, "undone", pictureOf(a), pictureOf(b))
			}
		}
	}
}

func TestSnapshotSharesNothing(t *testing.T) {
	start := func() *duelGame { return begin(t, plainDuel, scripted("1 2"), "strike", "wince") }
	g := start()
	s := g.Snapshot()
	restored := restore(t, plainDuel, s)
	s.Record[1].Faces[0], s.Chance.Stream.Script[0], s.Record[0].Answer = "6", "6", "rest"
	s.Origin.Goes, s.Start.State.Goes, s.Before.State.Goes = 9, 9, 9
	same(t, "original", pictureOf(g), pictureOf(start()))
	same(t, "restored", pictureOf(restored), pictureOf(start()))
}

func TestRestoreUnderChangedRulesRewinds(t *testing.T) {
	old := begin(t, plainDuel, scripted("6 6"), "rest", "strike")
	for _, c := range []struct {
		rules    duelRules
		entry    int
		recorded string
	}{
		{duelWith(dice.D6, "rest"), 1, `answer "strike"`},
		{duelWith(dice.D(4), "strike"), 2, `roll "strike" showing [6 6]`},
	} {
		g, err := turn.Restore(c.rules, old.Snapshot())
		must(t, err)
		mismatchAt(t, g.Rewound(), c.entry, c.recorded)
		same(t, "state", g.State(), &duel{Goes: 1, Said: []string{"rest"}})
		same(t, "ticket", ticketOf(g), turn.Ticket{Seat: 1, Number: 1, Revision: 1})
	}
}

func TestReplayNamesTheFirstMismatch(t *testing.T) {
	g := begin(t, plainDuel, scripted("3 4"), "rest", "strike", "wince", "peek", "rest")
	_, err := restore(t, duelWith(dice.D6, "rest", "strike"), g.Snapshot()).Replay()
	mismatchAt(t, err, 4, `answer "peek"`)
	wantError(t, err, turn.ErrIllegal)

	forged := g.Snapshot()
	forged.Record[2].Faces[0], forged.Record[4].Answer = "6", "flee"
	_, err = restore(t, plainDuel, forged).Replay()
	mismatchAt(t, err, 2, `roll "strike" showing [6 4]`)

	shorter := duelRules{Step: func(s *duelStep) bool { return plainDuel.Step(s) || s.State.Goes == 2 }}
	_, err = restore(t, shorter, g.Snapshot()).Replay()
	mismatchAt(t, err, 4, `answer "peek"`)
	wantError(t, err, turn.ErrOver)
}

func TestDamagedSnapshots(t *testing.T) {
	for _, damage := range []func(*duelSnapshot){
		func(s *duelSnapshot) { s.Start.Entries = 3 },
		func(s *duelSnapshot) { s.Start.Entries = -1 },
		func(s *duelSnapshot) { s.Before.Entries = 2 },
		func(s *duelSnapshot) { s.Record[0].Seat = turn.MaxSeats },
		func(s *duelSnapshot) { s.Record[1].Kind = "sneeze" },
	} {
		s := begin(t, plainDuel, seeded(1), "rest", "rest").Snapshot()
		damage(&s)
		_, err := turn.Restore(plainDuel, s)
		wantError(t, err, turn.ErrSnapshot)
	}
	_, err := turn.Restore(plainDuel, duelSnapshot{})
	wantError(t, err, turn.ErrSnapshot)
}
