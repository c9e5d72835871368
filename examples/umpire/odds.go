package main

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"time"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/ruleset"
)

// oddsPatience is how long a question waits for the odds of all its options.
const oddsPatience = 2 * time.Second

const barWidth = 40 // of a certainty

// summariseOdds gives a line for each unit that an option's combat would strike.
func (u *umpire) summariseOdds(ctx context.Context, v ruleset.View, option ruleset.Option) {
	if len(option.Shots)+len(option.Fights) == 0 {
		return
	}
	forecasts, err := v.Odds(ctx, option)
	if errors.Is(err, context.DeadlineExceeded) {
		u.sayf("       its odds are slow to work out: the odds command waits for them")
	} else if err != nil {
		u.sayf("       no odds: %v", err)
	}
	for _, f := range forecasts {
		u.sayf("       %s", summary(v, f))
	}
}

func summary(v ruleset.View, f ruleset.Forecast) string {
	fates := f.Fates()
	var chances []string
	for _, fate := range dice.Sorted(fates).Outcomes() {
		chances = append(chances, fmt.Sprintf("%v %s", fate, percent(dice.Exactly(fates, fate))))
	}
	return fmt.Sprintf("%s takes %s hits on average: %s", v.Unit(f.Unit).Name, dice.Mean(f.Hits()).FloatString(1), strings.Join(chances, ", "))
}

// showOdds gives the whole distribution of the option whose number is in text.
func (u *umpire) showOdds(ctx context.Context, q *ruleset.Question, text string) error {
	if q.Len() == 0 || text == "" {
		return errors.New("odds takes the number of an option, as in odds 1")
	}
	i, err := parseOption(q, text)
	if err != nil {
		return err
	}
	v := u.viewFor(q)
	forecasts, err := v.Odds(ctx, q.Options[i])
	if err != nil {
		return fmt.Errorf("no odds: %w", err)
	}
	if len(forecasts) == 0 {
		return fmt.Errorf("option %d leads to no shot or melee, so it has no odds", i+1)
	}
	for _, f := range forecasts {
		u.sayf("%s\n  hits  chance  at least", summary(v, f))
		hits := f.Hits()
		for _, n := range dice.Sorted(hits).Outcomes() {
			chance := dice.Exactly(hits, n)
			bar := strings.Repeat("#", int(dice.Float(chance)*barWidth+0.5))
			u.sayf("  %4d  %6s  %8s  %s", n, percent(chance), percent(dice.AtLeast(hits, n)), bar)
		}
	}
	return nil
}

// percent never rounds a chance to nothing or to a certainty.
func percent(chance *big.Rat) string {
	switch p := 100 * dice.Float(chance); {
	case chance.IsInt():
		return fmt.Sprintf("%.0f%%", p)
	case p < 1:
		return "<1%"
	case p > 99:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", p)
	}
}
