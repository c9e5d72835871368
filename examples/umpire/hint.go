package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
)

// showHint gives the search bot's choice, and what it makes of each option.
func (u *umpire) showHint(ctx context.Context, q *ruleset.Question) error {
	if q.Len() < 2 {
		return errors.New("there is no choice to give a hint on")
	}
	hints, err := bot.Searcher{Seed: u.game.Seed(), Effort: bot.Deep, Stop: ctx.Done()}.Rank(u.game.View(q.Side), q)
	if err != nil {
		return err
	}
	u.sayf("It would take option %d. Worth runs from -1, a battle lost, to +1, one won, and is rough where the games are few.", hints[0].Option+1)
	slices.SortFunc(hints, func(a, b bot.Hint) int { return a.Option - b.Option })
	for _, h := range hints {
		worth := "not tried"
		if h.Games > 0 {
			worth = strings.Replace(fmt.Sprintf("%+.2f in %d games", h.Worth, h.Games), "-0.00", "+0.00", 1)
		}
		u.sayf("%3d. %s: %s", h.Option+1, worth, q.Options[h.Option].Label)
	}
	return nil
}
