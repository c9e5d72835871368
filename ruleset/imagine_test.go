package ruleset_test

import (
	"context"
	"fmt"
	"log"
	"math"
	"slices"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/unit"
)

// A bot of your own can try an option by playing it out.
func ExampleView_Imagine() {
	game, err := ruleset.NewGame(hcg.Rules(), hcg.Crossroads1809())
	if err != nil {
		log.Fatal(err)
	}
	view := game.View(game.Question().Side)
	end, err := view.Imagine(context.Background(), 1, bot.New(1), bot.New(1), func(v ruleset.View) bool { return v.Turn() > 2 })
	fmt.Println(end.Turn(), game.View(unit.Neither).Turn(), err)
	// Output: 3 1 <nil>
}

func TestADrawKeepsItsOwnCardsAndGuessesTheEnemys(t *testing.T) {
	game, _ := ruleset.NewGame(renatio.Rules(), renatio.Heath1643(), ruleset.Seed(4))
	side, guesses := game.Question().Side, map[string]bool{}
	hands := func(v ruleset.View) (all [][]renatio.Colour, cards int) {
		for u := range v.Units() {
			all, cards = append(all, renatio.HandOf(u)), cards+len(renatio.HandOf(u))
		}
		return all, cards
	}
	own, _ := hands(game.View(side))
	_, theirs := hands(game.View(side.Enemy()))
	for seed := range uint64(8) {
		seen := map[unit.Side]bool{}
		spy := ruleset.PlayerFunc(func(v ruleset.View, q *ruleset.Question) (ruleset.Answer, error) {
			if held, cards := hands(v); !seen[q.Side] && q.Side == side && !slices.EqualFunc(held, own, slices.Equal) {
				t.Errorf("its own cards are %v, not %v", held, own)
			} else if !seen[q.Side] && q.Side != side {
				if guesses[fmt.Sprint(held)] = true; cards != theirs {
					t.Errorf("the enemy has %d cards, not %d", cards, theirs)
				}
			}
			seen[q.Side] = true
			return q.Choose(q.Len() - 1), nil
		})
		if _, err := game.View(side).Imagine(t.Context(), seed, spy, spy, func(ruleset.View) bool { return len(seen) == 2 }); err != nil {
			t.Fatal(err)
		}
	}
	if len(guesses) < 6 {
		t.Errorf("8 draws made only the guesses %v", guesses)
	}
}

func TestAnEstimateOfOnePoolIsItsExactMean(t *testing.T) {
	for _, r := range readyGames() {
		r.scenario.Turns = 4
		game, shots := newGame(t, r.rules, r.scenario, 2), 0
		checker := ruleset.PlayerFunc(func(v ruleset.View, q *ruleset.Question) (ruleset.Answer, error) {
			for i, estimate := range v.Estimates(q.Options) {
				o := q.Options[i]
				if v.Estimate(o.Shots...) != estimate || v.CanHit(o.Shots...) != (estimate > 0) {
					t.Errorf("%s: by itself it is not estimated at %v", o.Label, estimate)
				}
				if len(o.Shots) != 1 {
					continue
				}
				forecasts, err := v.Odds(t.Context(), o)
				if shots++; err != nil || math.Abs(dice.Float(dice.Mean(forecasts[0].Hits()))-estimate) > 1e-9 {
					t.Errorf("%s: estimated %v; %v", o.Label, estimate, err)
				}
			}
			return bot.New(1).Answer(v, q)
		})
		if err := game.Play(t.Context(), checker, checker); err != nil || shots == 0 {
			t.Errorf("%s: %d shots; %v", r.scenario.Name, shots, err)
		}
	}
}
