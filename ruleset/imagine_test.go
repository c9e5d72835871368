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
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/turn"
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

// However many dice one unit throws, the next has the same.
func TestInAnImaginedGameEachUnitHasItsOwnDice(t *testing.T) {
	var thrown [][]int
	rules := macduff.Rules()
	rules.Sequence.Phases = turn.NewSequence("test", ruleset.NewPhase("throw", func(s *ruleset.Step) bool {
		d := dice.D(1000)
		if s.Confirm(s.Unit(1), "throw first?") {
			s.For(s.Unit(1)).Total("first", 5, d)
		}
		own := []int{s.For(s.Unit(2)).Total("second", 1, d)}
		s.For(s.Unit(1)).Total("between", 1, d)
		thrown = append(thrown, append(own, s.For(s.Unit(2)).Total("again", 1, d)))
		return false
	}))
	sc := duel(company, company, 6*in)
	sc.Turns = 2
	v := newGame(t, rules, sc, 1).View(unit.First)
	for _, intent := range []ruleset.Intent{ruleset.Accept, ruleset.Pass} {
		if _, err := v.Imagine(t.Context(), 3, preferring(intent), preferring(intent), nil); err != nil {
			t.Fatal(err)
		}
	}
	equal(t, "the second unit's dice when the first throws none", thrown[2:], thrown[:2])
	if all := slices.Sorted(slices.Values(slices.Concat(thrown[:2]...))); len(slices.Compact(all)) != 4 {
		t.Errorf("its dice repeat themselves: %v", thrown[:2])
	}
}

func TestAnEstimateSpendsNothingThatTheNextNeeds(t *testing.T) {
	spent := unit.Counter{Name: "spent"}
	lastRound := ruleset.WrapFire(func(s *ruleset.Step, salvo ruleset.Salvo, next ruleset.FireResolver) ruleset.Effect {
		if wagon := s.Unit(2); !wagon.Counters.Has(spent) {
			wagon.Counters.Set(spent, 1)
			return next.Resolve(s, salvo)
		}
		return ruleset.Effect{}
	})
	// 16 figures throw 4 dice, and each scores 1 hit on a 4 or a 5, and 2 on a 6.
	volley := ruleset.Option{Shots: []ruleset.Shot{{Firer: 1, Target: 3, Files: unit.Files{Count: 8}, Range: in}}}
	v := newGame(t, with(t, macduff.Rules(), "last round", lastRound), duel(company, company, 6*in), 1).View(unit.First)
	equal(t, "the estimates", v.Estimates([]ruleset.Option{volley, volley}), []float64{4 * 4.0 / 6, 4 * 4.0 / 6})
}
