package ruleset_test

import (
	"errors"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/turn"
	"github.com/sandtable/sandtable/unit"
)

var errBoom = errors.New("boom")

func TestRunawayHouseRuleIsNamedAndChangesNothing(t *testing.T) {
	wrapping := func(do func(*ruleset.Step, *unit.Unit)) ruleset.Change {
		return ruleset.WrapFire(func(s *ruleset.Step, salvo ruleset.Salvo, _ ruleset.FireResolver) ruleset.Effect {
			for firer := s.Unit(salvo[0].Firer); ; firer.Hits++ {
				do(s, firer)
			}
		})
	}
	after := func(step func(*ruleset.Step) bool) ruleset.Change {
		return ruleset.InsertAfter("second orders", ruleset.NewPhase("more", step))
	}
	for name, test := range map[string]struct {
		change ruleset.Change
		cause  error
	}{
		"panics": {wrapping(func(*ruleset.Step, *unit.Unit) { panic(errBoom) }), errBoom},
		"rolls":  {wrapping(func(s *ruleset.Step, _ *unit.Unit) { s.Dice.Total("again", 1, dice.D6) }), dice.ErrEndless},
		"asks":   {wrapping(func(s *ruleset.Step, u *unit.Unit) { s.Confirm(u, "again?") }), dice.ErrEndless},
		"tells":  {wrapping(func(s *ruleset.Step, u *unit.Unit) { s.Note(u, "", "again") }), dice.ErrEndless},
		"recurses": {ruleset.WrapFire(func(s *ruleset.Step, salvo ruleset.Salvo, _ ruleset.FireResolver) ruleset.Effect {
			return s.Shoot(salvo...)[0]
		}), dice.ErrEndless},
		"condition": {ruleset.InsertAfter("second orders", turn.While("loop", func(*ruleset.Step) bool { panic(errBoom) }, noting("x"))), errBoom},
		"phase":     {after(func(*ruleset.Step) bool { return true }), dice.ErrEndless},
		"loop":      {ruleset.InsertAfter("second orders", turn.While("loop", func(*ruleset.Step) bool { return true }, noting("x"))), dice.ErrEndless},
		"modifier":  {ruleset.AddModifier(shotModifier{When: func(*ruleset.Battle, ruleset.Shot) bool { panic(errBoom) }}), errBoom},
		"nonsense": {ruleset.WrapFire(func(*ruleset.Step, ruleset.Salvo, ruleset.FireResolver) ruleset.Effect {
			return ruleset.Effect{Hits: 1 << 30}
		}), dice.ErrRange},
		"no answer": {after(func(s *ruleset.Step) bool {
			return s.Ask(ruleset.Ask{Side: unit.First}, func(*ruleset.Offer) {}).Intent == ruleset.Accept
		}), ruleset.ErrRules},
	} {
		t.Run(name, func(t *testing.T) {
			g := newGame(t, with(t, macduff.Rules(), "runaway", test.change), duel(company, company, 3*in), 1)
			eager := ruleset.PlayerFunc(func(_ ruleset.View, q *ruleset.Question) (ruleset.Answer, error) { return q.Choose(0), nil })
			direct := g.Play(t.Context(), eager, eager)
			_, simulated := g.Simulate(t.Context(), 1, eager, eager)

			// The game waits where it was last asked, and a host fails there alike.
			before := saved(t, g)
			for _, err := range []error{direct, simulated, g.Answer(g.Question().Choose(0))} {
				var failure *ruleset.RuleError
				if wantError(t, err, test.cause, `house rule "runaway"`); !errors.As(err, &failure) || failure.House != "runaway" {
					t.Errorf("got %#v", err)
				}
			}
			if saved(t, g) != before {
				t.Error("the game changed")
			}
		})
	}
}

func TestWrapperIsBlamedForWhatItPassesOn(t *testing.T) {
	for _, change := range []ruleset.Change{
		ruleset.WrapMelee(func(s *ruleset.Step, _ ruleset.Fight, next ruleset.MeleeResolver) ruleset.Exchange {
			return next.Resolve(s, ruleset.Fight{})
		}),
		ruleset.WrapMorale(func(s *ruleset.Step, _ ruleset.Effect, next ruleset.MoraleResolver) ruleset.Verdict {
			return next.Resolve(s, ruleset.Effect{})
		}),
	} {
		g := toVolley(t, with(t, macduff.Rules(), "careless", change), duel(company, company, 2*in)).Choose("let the defender go first").Choose("hold")
		charge, _ := g.Find("charge")
		_, err := g.View(unit.First).Odds(t.Context(), charge)
		wantError(t, err, ruleset.ErrUnknownUnit, `house rule "careless"`)
	}
}

func TestEndlessLoopNamesEveryRuleThatChangedThePhases(t *testing.T) {
	rules := with(t, with(t, hcg.Rules(), "culprit", ruleset.RemovePhase("initiative")), "bystander", ruleset.InsertAfter("A's window", noting("x")))
	g := newGame(t, rules, hexDuel(company, company, 15), 1)
	wantError(t, g.Play(t.Context(), bot.Random(1), bot.Random(1)), dice.ErrEndless, `"culprit"`)
}

type brokenDie int

func (brokenDie) Sides() int         { return 6 }
func (brokenDie) Face(int) dice.Face { panic(errBoom) }
func (brokenDie) String() string     { return "broken" }

func TestPanicsOutsideAStepDoNotReachTheCaller(t *testing.T) {
	_, err := macduff.Rules().With(
		ruleset.NewHouseRule("one", ruleset.Set(func(f *macduff.MeleeSettings) { f.Die = brokenDie(0) })),
		ruleset.NewHouseRule("two", ruleset.Set(func(f *macduff.FireSettings) { f.Ranks = 3 })))
	wantError(t, err, errBoom)

	rules, started := macduff.Rules(), false
	rules.Sequence.Pace = func(b *ruleset.Battle, u *unit.Unit) unit.Pace {
		if started {
			panic(errBoom)
		}
		return macduff.Sequence().Pace(b, u)
	}
	g := newGame(t, rules, macduff.Action1759(), 1)
	if started = true; g.View(unit.First).Pace(1) != (unit.Pace{}) {
		t.Error("a rule that panics gave a pace")
	}
}

func TestWinnerMustBeASide(t *testing.T) {
	rules := macduff.Rules()
	rules.Victory.Judge = func(_ *ruleset.Battle, turnOver bool) ruleset.Result {
		return ruleset.Result{Over: turnOver, Winner: 3}
	}
	_, err := newGame(t, rules, macduff.Action1759(), 1).Simulate(t.Context(), 1, bot.New(1), bot.New(1))
	wantError(t, err, ruleset.ErrRules, "winner")
}
