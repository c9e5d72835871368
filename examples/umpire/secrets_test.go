package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

func TestOnlyTheHumansOwnHandIsShown(t *testing.T) {
	path := savedWhere(t, func(_ *ruleset.Game, q *ruleset.Question) bool {
		return q.Side == unit.Second && q.Len() > 1
	}, "-rules", "renatio", "-players", "bot,human")
	s, game := sit(t, "map\n", "-load", path), saved(t, path)
	for _, side := range []unit.Side{unit.First, unit.Second} {
		for u := range game.View(side).Units() {
			if len(renatio.HandOf(u)) == 0 {
				continue
			}
			hand := fmt.Sprintf("%s holds %v", u.Name, renatio.HandOf(u)[0])
			if shown := strings.Contains(s.screen, hand); shown != (side == unit.Second) {
				t.Errorf("%q is shown: %t", hand, shown)
			}
			if strings.Contains(s.story, hand) {
				t.Errorf("%q is in the story", hand)
			}
		}
	}
}

func TestSharedTerminalIsWipedBetweenPlayers(t *testing.T) {
	var story, screen strings.Builder
	// The stray 2 must not open the second player's screen, nor become his answer.
	c := newConsole(strings.NewReader("\nall 1\n2\n\n2\nmap\n"), &story, &screen)
	c.interactive = true
	if err := run(t.Context(), []string{"-rules", "hcg", "-players", "human,human"}, c); err != nil {
		t.Fatal(err)
	}
	_, second, wiped := strings.Cut(screen.String(), "\x1b[2J")
	if !wiped {
		t.Fatalf("the screen was never wiped:\n%s", &screen)
	}
	wantIn(t, second, "Hand the keyboard to", "Secret: MOVE on a\n")
	if rest := strings.ReplaceAll(second, ". HOLD", ""); strings.Contains(rest+story.String(), "HOLD") {
		t.Errorf("the first player's markers are given away:\n%s%s", &story, second)
	}
}
