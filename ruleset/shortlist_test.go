package ruleset_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/turn"
	"github.com/sandtable/sandtable/unit"
)

// rollCall returns rules that ask the first side twice which of its units shoots, at either of two
// targets. They count the units that they go through, and keep what is chosen.
func rollCall(visits *int, chosen *ruleset.Choice) ruleset.Ruleset {
	rules := macduff.Rules()
	rules.Sequence.Phases = turn.NewSequence("test", ruleset.NewPhase("only", func(s *ruleset.Step) bool {
		*visits = 0
		*chosen = s.Ask(ruleset.Ask{Side: unit.First}, func(o *ruleset.Offer) {
			for u := range s.Army(unit.First) {
				*visits++
				o.Choice(shootWith(u.ID, 6))
				if o.Choice(shootWith(u.ID, 7)); o.Enough(ruleset.Shoot) {
					break
				}
			}
			o.Choice(passing)
		})
		return s.Steps() == 0
	}))
	return rules
}

var passing = ruleset.Choice{Intent: ruleset.Pass, Name: "pass"}

func shootWith(u, target unit.ID) ruleset.Choice {
	return ruleset.Choice{Intent: ruleset.Shoot, Name: "shoot", Unit: u, Target: target}
}

func TestAShortlistShowsTheFirstUnitsAndThenAll(t *testing.T) {
	const whole = "1 1 2 2 3 3 4 4 5 5 0"
	noFirstUnit := ruleset.NewHouseRule("spiked", ruleset.Forbid(func(_ *ruleset.Battle, c ruleset.Choice) string {
		return map[bool]string{true: "is spiked"}[c.Unit == 1]
	}))
	for name, test := range map[string]struct {
		shoot  int
		house  []ruleset.HouseRule
		answer ruleset.Choice
		shown  []string // for one question
		visits int      // in a simulated game
	}{
		"it takes one":             {shoot: 2, answer: shootWith(2, 7), shown: []string{"1 1 2 2 0"}, visits: 3},
		"it passes":                {shoot: 2, answer: passing, shown: []string{"1 1 2 2 0", whole}, visits: 3 + 5},
		"it knows of a later unit": {shoot: 2, answer: shootWith(3, 6), shown: []string{"1 1 2 2 0", whole}, visits: 3 + 5},
		"all but one fit":          {shoot: 4, answer: passing, shown: []string{"1 1 2 2 3 3 4 4 0", whole}, visits: 5 + 5},
		"all fit":                  {shoot: 5, answer: passing, shown: []string{whole}, visits: 5},
		"there is no limit":        {answer: passing, shown: []string{whole}, visits: 5},
		"the limit is less than 0": {shoot: -1, answer: passing, shown: []string{whole}, visits: 5},
		"a house rule bars one":    {shoot: 1, house: []ruleset.HouseRule{noFirstUnit}, answer: shootWith(2, 6), shown: []string{"2 2 0"}, visits: 5},
	} {
		t.Run(name, func(t *testing.T) {
			var visits int
			var chosen ruleset.Choice
			rules, err := rollCall(&visits, &chosen).With(test.house...)
			if err != nil {
				t.Fatal(err)
			}
			game, err := ruleset.NewGame(rules, crowd(5, false))
			if err != nil {
				t.Fatal(err)
			}
			var shown []string
			p := ruleset.Shortlist{Shoot: test.shoot, Player: ruleset.PlayerFunc(func(_ ruleset.View, q *ruleset.Question) (ruleset.Answer, error) {
				var units []string
				for _, o := range q.Options {
					units = append(units, strconv.Itoa(int(o.Choice.Unit)))
				}
				shown = append(shown, strings.Join(units, " "))
				return ruleset.Answer{Ticket: q.Ticket, Choice: test.answer}, nil
			})}
			check := func(how string, err error) {
				t.Helper()
				if diff := cmp.Diff(append(test.shown, test.shown...), shown); err != nil || diff != "" || chosen != test.answer {
					t.Errorf("%s: chose %v, with error %v, and was shown (-want +got):\n%s", how, chosen, err, diff)
				}
				shown, chosen = nil, ruleset.Choice{}
			}
			for _, given := range []ruleset.Player{p, &p} {
				_, err = game.Simulate(t.Context(), 1, given, given)
				if check("simulated", err); visits != test.visits {
					t.Errorf("with a %T the rule went through %d units, want %d", given, visits, test.visits)
				}
			}
			check("played", game.Play(t.Context(), p, p))
		})
	}
}

func TestAShortlistNeedsAPlayer(t *testing.T) {
	game, err := ruleset.NewGame(macduff.Rules(), macduff.Action1759())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := game.Simulate(t.Context(), 1, ruleset.Shortlist{}, ruleset.Shortlist{}); !errors.Is(err, ruleset.ErrIllegal) {
		t.Errorf("got %v", err)
	}
}

func TestThePlainBotFightsALargeBattleAlikeWhetherPlayedOrSimulated(t *testing.T) {
	for _, rules := range []ruleset.Ruleset{macduff.Rules(), hcg.Rules()} {
		game, err := ruleset.NewGame(rules, crowd(20, false), ruleset.Seed(3))
		if err != nil {
			t.Fatal(err)
		}
		simulated, err := game.Simulate(t.Context(), 3, bot.New(1), bot.New(2))
		if err = errors.Join(err, game.Play(t.Context(), bot.New(1), bot.New(2))); err != nil {
			t.Fatal(err)
		}
		shots := 0
		for u := range game.View(unit.Neither).Units() {
			if diff := cmp.Diff(u, simulated.Unit(u.ID)); diff != "" {
				t.Errorf("%v (-played +simulated):\n%s", rules.Names(), diff)
			}
			shots += u.Turn.Shots
		}
		if shots < 10 {
			t.Errorf("%v: only %d shots were taken", rules.Names(), shots)
		}
	}
}
