package main

import (
	"context"
	"errors"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
)

// showHint lists the options that the search bot has tried, the best first.
func (u *umpire) showHint(ctx context.Context, q *ruleset.Question) error {
	if q.Len() < 2 {
		return errors.New("there is no choice to give a hint on")
	}
	hints, err := bot.Searcher{Seed: u.game.Seed(), Effort: bot.Deep, Stop: ctx.Done()}.Rank(u.game.View(q.Side), q)
	if err != nil {
		return err
	}
	u.sayf("The best first. Worth runs from -1, a battle lost, to +1, one won.")
	for _, h := range hints {
		if h.Games > 0 {
			u.sayf("%3d. %+.2f in %d games: %s", h.Option+1, h.Worth, h.Games, q.Options[h.Option].Label)
		}
	}
	return nil
}
