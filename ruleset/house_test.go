package ruleset_test

import (
	"math/big"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/internal/tabletest"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/turn"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

type shotModifier = ruleset.Modifier[ruleset.Shot]

// Twelve figures at half effect and first fire throw two dice. At long range each
// hits once on a 5 or 6, so the mean is 2/3 until a house rule changes it.
func TestHouseRulesCountInTheOddsAndShowInTheStory(t *testing.T) {
	doubled := func(s *ruleset.Step, salvo ruleset.Salvo, next ruleset.FireResolver) ruleset.Effect {
		effect := next.Resolve(s, salvo)
		effect.Hits *= 2
		return effect
	}
	whole := func(s *ruleset.Step, salvo ruleset.Salvo, next ruleset.FireResolver) ruleset.Effect {
		salvo[0].Half = false
		return next.Resolve(s, salvo)
	}
	for name, test := range map[string]struct {
		change ruleset.Change
		mean   *big.Rat
		faces  string
		story  string
	}{
		"add":     {ruleset.AddModifier(shotModifier{Value: -1}), big.NewRat(1, 3), "6 6", "ours -1"},
		"drop":    {ruleset.DropModifier[ruleset.Shot]("long range"), big.NewRat(4, 3), "6 6", "long range +0 (ours)"},
		"replace": {ruleset.ReplaceModifier(shotModifier{Name: "long range", Value: +1}), big.NewRat(2, 1), "6 6", "long range +1 (ours)"},
		"figure":  {ruleset.Set(func(f *macduff.FireSettings) { f.FirstFirePerDie = 2 }), big.NewRat(1, 1), "6 6 6", `"ours" sets fire.FirstFirePerDie to 2`},
		"faces": {ruleset.Set(func(f *macduff.FireSettings) { f.Die = dice.New("average", "2", "3", "3", "4", "4", "5") }),
			big.NewRat(1, 3), "5 5", "fire.Die to [2 3 3 4 4 5]"},
		"effect": {ruleset.WrapFire(doubled), big.NewRat(4, 3), "6 1", `house rule "ours" changes "1 hit" to "2 hits"`},
		"again": {ruleset.WrapFire(func(s *ruleset.Step, salvo ruleset.Salvo, next ruleset.FireResolver) ruleset.Effect {
			next.Resolve(s, salvo)
			return next.Resolve(s, salvo)
		}), big.NewRat(2, 3), "1 1", `"ours" has the fire resolved again`},
		"situation": {ruleset.WrapFire(whole), big.NewRat(4, 3), "1 1 1 1", `house rule "ours" changes what the fire rule is given`},
	} {
		t.Run(name, func(t *testing.T) {
			g := toVolley(t, with(t, macduff.Rules(), "ours", test.change), duel(macduff.Battalion{Figures: 12}, company, 6*in))
			forecasts, err := g.View(unit.First).Odds(t.Context(), g.Open().Options[0])
			if err != nil {
				t.Fatal(err)
			}
			if mean := dice.Mean(forecasts[0].Hits()); mean.Cmp(test.mean) != 0 {
				t.Errorf("mean hits %v, want %v", mean, test.mean)
			}
			wantWords(t, g.Choose("fire first").Throw(test.faces).Story(), test.story)
		})
	}
}

func TestHouseRuleAsksAndKeepsCounters(t *testing.T) {
	charges := unit.Counter{Name: "double charges"}
	rules := with(t, macduff.Rules(), "double shot", ruleset.WrapFire(func(s *ruleset.Step, salvo ruleset.Salvo, next ruleset.FireResolver) ruleset.Effect {
		effect := next.Resolve(s, salvo)
		if firer := s.Unit(salvo.Firers()[0]); firer.Counters.Has(charges) && s.Confirm(firer, "use a double charge?") {
			firer.Counters.Add(charges, -1)
			s.SideCounters(firer.Side).Add(charges, 1)
			effect.Hits++
		}
		return effect
	}))
	sc := duel(company, company, 6*in)
	sc.Armies[0].Units[0].Counters = map[string]int{charges.Name: 2}
	g := toVolley(t, rules, sc)
	// Three dice at long range score 1 on average, and the odds take the answer to be yes.
	if got := meanHits(t, g, "fire first"); got != "2" {
		t.Errorf("mean hits %s, want 2", got)
	}
	g.Choose("fire first").Throw("1 1 1")
	if q := g.Open(); q.House != "double shot" || q.Prompt != "Red: use a double charge?" {
		t.Errorf("asked %+v", q)
	}
	g.Game = load(t, saved(t, g.Game), rules)
	g.Choose("yes")
	got := []int{g.Unit("Blue").Hits, g.Unit("Red").Counters.Get(charges), g.View(unit.Neither).Counters(unit.First).Get(charges)}
	if diff := cmp.Diff([]int{1, 1, 1}, got); diff != "" {
		t.Error(diff)
	}
	wantWords(t, g.Story(), "use a double charge? yes [double shot]")
}

func TestHouseRulesWrapMeleeAndMorale(t *testing.T) {
	rules := with(t, macduff.Rules(), "stubborn",
		ruleset.AddModifier(ruleset.Modifier[ruleset.Matchup]{Name: "bayonets", Value: 1}),
		ruleset.WrapMelee(func(*ruleset.Step, ruleset.Fight, ruleset.MeleeResolver) ruleset.Exchange {
			return ruleset.Exchange{Defender: ruleset.Effect{Hits: 8}}
		}),
		ruleset.WrapMorale(func(s *ruleset.Step, e ruleset.Effect, next ruleset.MoraleResolver) ruleset.Verdict {
			if v := next.Resolve(s, e); v.Status != unit.Lost {
				return v
			}
			return ruleset.Verdict{Status: unit.Disordered}
		}))
	g := toVolley(t, rules, duel(company, company, 2*in)).Choose("let the defender go first").Choose("hold").Choose("charge")
	if blue := g.Unit("Blue"); blue.Hits != 8 || blue.Status != unit.Disordered {
		g.Failf("Blue, which would rout on half its strength, has %d hits and is %v", blue.Hits, blue.Status)
	}
	wantWords(t, g.Story(), `"stubborn" decides the melee: 8 hits on the defender`, `"stubborn" changes "lost" to "disordered"`)
}

func noting(name string) ruleset.Phase {
	return ruleset.NewPhase(name, func(s *ruleset.Step) bool {
		s.Note(nil, "", name)
		return false
	})
}

func TestHouseRulesEditPhases(t *testing.T) {
	base := macduff.Rules()
	base.Sequence.Phases = turn.NewSequence("turn", noting("a"), turn.NewSequence("b", noting("b1"), noting("b2")), noting("c"))
	sc := duel(company, company, in)
	sc.Turns = 1
	for name, test := range map[string]struct {
		change ruleset.Change
		want   []string
	}{
		"before": {ruleset.InsertBefore("b2", noting("x")), []string{"a", "b1", "x by ours", "b2", "c"}},
		"after":  {ruleset.InsertAfter("b", turn.NewSequence("xs", noting("x"), noting("y"))), []string{"a", "b1", "b2", "x by ours", "y by ours", "c"}},
		"remove": {ruleset.RemovePhase("b"), []string{"a", "c"}},
		"early":  {ruleset.MovePhaseBefore("b2", "a"), []string{"b2", "a", "b1", "c"}},
		"late":   {ruleset.MovePhaseAfter("a", "c"), []string{"b1", "b2", "c", "a"}},
	} {
		var got []string
		for _, e := range tabletest.StartWith(t, with(t, base, "ours", test.change), sc).Events(ruleset.Noted) {
			if e.House != "" {
				e.Text += " by " + e.House
			}
			got = append(got, e.Text)
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestHouseRuleChangesVictory(t *testing.T) {
	rules := with(t, macduff.Rules(), "first blood", ruleset.WrapVictory(func(b *ruleset.Battle, _ bool, byTheRules ruleset.Result) ruleset.Result {
		for u := range b.Units() {
			if u.Hits > 0 {
				return ruleset.Result{Over: true, Winner: u.Side.Enemy(), Reason: "it hit first"}
			}
		}
		return byTheRules
	}))
	g := toVolley(t, rules, duel(company, company, 6*in)).Choose("fire first").Throw("6 1 1").Choose("hold")
	if diff := cmp.Diff(ruleset.Result{Over: true, Winner: unit.First, Reason: "it hit first", Rule: "first blood"}, g.Result()); diff != "" {
		t.Error(diff)
	}
}

func TestWrapperMayEmptyTheSalvoOrOvershootZero(t *testing.T) {
	for _, wrap := range []func(*ruleset.Step, ruleset.Salvo, ruleset.FireResolver) ruleset.Effect{
		func(s *ruleset.Step, salvo ruleset.Salvo, next ruleset.FireResolver) ruleset.Effect {
			return next.Resolve(s, salvo[:0])
		},
		func(*ruleset.Step, ruleset.Salvo, ruleset.FireResolver) ruleset.Effect {
			return ruleset.Effect{Hits: -2}
		},
	} {
		for _, r := range readyGames() {
			rules := with(t, macduff.Rules(), "no powder", ruleset.WrapFire(wrap))
			rules.Fire = r.rules.Fire
			if blue := toVolley(t, rules, duel(company, company, 3*in)).Choose("fire first").Unit("Blue"); blue.Hits != 0 {
				t.Errorf("%s: %d hits", r.name, blue.Hits)
			}
		}
	}
}

func TestHouseRuleAwardsTheLastTurnsDrawToWhoeverHoldsTheHill(t *testing.T) {
	rules := with(t, macduff.Rules(), "the hill", ruleset.WrapVictory(func(b *ruleset.Battle, _ bool, r ruleset.Result) ruleset.Result {
		for u := range b.Units() {
			if r.Over && r.Winner == unit.Neither && b.In(u, b.Layout().Terrain[0]) {
				r.Winner = u.Side
			}
		}
		return r
	}))
	for _, sc := range []ruleset.Scenario{duel(company, company, 9*in), hexDuel(company, company, 9)} {
		sc.Table.Terrain = []table.Feature{{Kind: table.Open, At: sc.Armies[1].Units[0].At, Width: in, Depth: in}}
		g := newGame(t, rules, sc, 1)
		idle := ruleset.PlayerFunc(func(_ ruleset.View, q *ruleset.Question) (ruleset.Answer, error) { return q.Choose(q.Len() - 1), nil })
		if err := g.Play(t.Context(), idle, idle); err != nil || g.Result().Winner != unit.Second {
			t.Errorf("result %+v, error %v", g.Result(), err)
		}
	}
}

func TestHouseRuleThatCancelsAVictoryIsTold(t *testing.T) {
	rules := with(t, macduff.Rules(), "to the last man", ruleset.WrapVictory(func(_ *ruleset.Battle, _ bool, r ruleset.Result) ruleset.Result {
		if r.Reason != "the last turn has ended" {
			return ruleset.Result{}
		}
		return r
	}))
	g := tabletest.StartWith(t, rules, macduff.Action1759())
	advance(t, g.Game, toTheEnd)
	wantWords(t, g.Story(), `"to the last man" keeps the battle going`, "A draw on turn 20")
}

func TestEmptySalvoHasNoEffectAfterAFullOne(t *testing.T) {
	rules := with(t, macduff.Rules(), "second thoughts", ruleset.WrapFire(func(s *ruleset.Step, salvo ruleset.Salvo, next ruleset.FireResolver) ruleset.Effect {
		next.Resolve(s, salvo)
		return next.Resolve(s, nil)
	}))
	if blue := toVolley(t, rules, duel(company, company, 3*in)).Choose("fire first").Throw("6 1 1").Unit("Blue"); blue.Hits != 0 {
		t.Errorf("%d hits", blue.Hits)
	}
}

func TestATwistedRollIsAskedForAndToldInAGame(t *testing.T) {
	rules := with(t, macduff.Rules(), "steady aim", ruleset.WrapFire(func(s *ruleset.Step, _ ruleset.Salvo, _ ruleset.FireResolver) ruleset.Effect {
		return ruleset.Effect{Hits: s.Dice.With(dice.RerollOnce("1"), dice.KeepLowest(1)).Total("aim", 2, dice.D6)}
	}))
	g := toVolley(t, rules, duel(company, company, 4*in)).Choose("fire first").Throw("1 3")
	wantWords(t, g.Open().Prompt, "1 die, Red's aim, re-rolled")
	wantWords(t, g.Throw("2").Story(), "Red, aim: 1 3", "Red, aim, re-rolled: 2", "Red, aim comes to: 2", "scored on Blue: 2 hits")
}
