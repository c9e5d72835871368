package turn_test

import (
	"strings"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/turn"
)

type pigRules = turn.Rules[*pig, pigOptions, pigRolls]

func TestGameThatNeverAsksNorEndsIsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	_, err := turn.NewGame(pigRules{Step: func(*turn.Step[*pig, pigOptions, pigRolls]) bool { return false }}, new(pig), turn.Chance{})
	wantError(t, err, dice.ErrEndless)
}

func TestPlayersPanicIsReportedEvenIfTheStepRecovers(t *testing.T) {
	g, err := turn.NewGame(pigRules{Step: func(s *turn.Step[*pig, pigOptions, pigRolls]) bool {
		defer func() { _ = recover() }()
		return pigStep(s)
	}}, new(pig), turn.Chance{})
	must(t, err)
	err = g.Play(t.Context(), func(*pig, turn.Ticket, pigOptions) (pigRolls, error) { panic("boom") })
	if err == nil || !strings.Contains(err.Error(), "player: it panicked") {
		t.Errorf("got %v", err)
	}
}
