package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/report"
	"github.com/sandtable/sandtable/unit"
)

// secretsOf words what a side's own view knows and the public one does not.
func secretsOf(own, public ruleset.View) (lines []string) {
	keys, hidden := keysOf(own), map[hcg.Marker][]string{}
	for u := range own.Units() {
		if !u.InPlay() {
			continue
		}
		if marker := hcg.MarkerOf(u); marker != hcg.MarkerOf(public.Unit(u.ID)) {
			hidden[marker] = append(hidden[marker], string(keys[u.ID]))
		}
		if hand := renatio.HandOf(u); len(hand) > 0 {
			cards := strings.Trim(fmt.Sprint(hand), "[]")
			lines = append(lines, fmt.Sprintf("Secret: %s%s holds %s", keys.tag(u.ID), u.Name, cards))
		}
	}
	var markers []string
	for _, marker := range []hcg.Marker{hcg.Hold, hcg.Move} {
		if units := hidden[marker]; len(units) > 0 {
			markers = append(markers, fmt.Sprintf("%v on %s", marker, strings.Join(units, " ")))
		}
	}
	if len(markers) > 0 {
		lines = append(lines, "Secret: "+strings.Join(markers, "; "))
	}
	return lines
}

// handOver gives the keyboard to the side that a question is for. Where two people
// share a terminal, it wipes the secrets of the one, and waits for him to look away
// from the other's. He may undo instead, which closes the question.
func (u *umpire) handOver(ctx context.Context, q *ruleset.Question) error {
	own, public := u.game.View(q.Side), u.game.View(unit.Neither)
	shared := u.interactive && len(u.players.Humans()) == 2
	if !shared || u.atKeyboard == q.Side || !u.secretsShown && !q.Secret && len(secretsOf(own, public)) == 0 {
		u.atKeyboard = q.Side
		return nil
	}
	if u.secretsShown {
		u.clear()
		u.secretsShown, u.seen[q.Side].mapped = false, nil
		// The story went with the secrets, so tell again what is news to him.
		if _, err := report.Story(u.screen, public, u.seen[q.Side].events); err != nil {
			return err
		}
	}
	for u.isOpen(q) {
		line, err := u.prompt(ctx, fmt.Sprintf("\nHand the keyboard to %s and look away. Enter goes on; or undo, or quit. ", own.ArmyName(q.Side)))
		if err != nil {
			return err
		}
		switch strings.ToLower(line) {
		case "":
			u.atKeyboard = q.Side
			return nil
		case "quit":
			return errStopped
		case "undo":
			if err := u.undo(q.Side.Enemy()); err != nil {
				u.sayf("%v", err)
			}
		}
	}
	return nil
}
