package ruleset_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/internal/tabletest"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// exhaust plays every fall of the dice through the game itself, passing at any
// decision, until something is scored on the unit and its effects have landed. It
// adds up the chance of each thing that can then be seen of the unit.
func exhaust(t *testing.T, g *ruleset.Game, id unit.ID, chance *big.Rat, seen map[string]*big.Rat) {
	t.Helper()
	q := g.Question()
	if !scored(g, id) && q.Kind == ruleset.KindRoll {
		ways := 1
		for _, d := range q.Dice {
			ways *= len(d.Faces)
		}
		for way := range ways {
			var faces []dice.Face
			for _, d := range q.Dice {
				faces, way = append(faces, d.Faces[way%len(d.Faces)]), way/len(d.Faces)
			}
			branch := g.Clone()
			if err := branch.Answer(q.Show(faces...)); err != nil {
				t.Fatal(err)
			}
			exhaust(t, branch, id, new(big.Rat).Mul(chance, big.NewRat(1, int64(ways))), seen)
		}
		return
	}
	if !scored(g, id) {
		if err := g.Answer(q.Choose(q.Len() - 1)); err != nil {
			t.Fatal(err)
		}
		exhaust(t, g, id, chance, seen)
		return
	}
	key := describe(observe(g, id))
	if seen[key] == nil {
		seen[key] = new(big.Rat)
	}
	seen[key].Add(seen[key], chance)
}

func scored(g *ruleset.Game, id unit.ID) bool { return len(firstCombat(g, id)) > 0 }

// firstCombat returns the unit's events from the first score on it to the next combat.
func firstCombat(g *ruleset.Game, id unit.ID) (events []ruleset.Event) {
	for _, e := range g.View(unit.Neither).Events(0) {
		switch {
		case events != nil && (e.Kind == ruleset.Fought || e.Kind == ruleset.Fired || e.Rule == "M24"):
			return events
		case e.Unit == id && (events != nil || e.Kind == ruleset.Scored):
			events = append(events, e)
		}
	}
	return events
}

func observe(g *ruleset.Game, id unit.ID) (o ruleset.Outcome) {
	for _, e := range firstCombat(g, id) {
		switch e.Kind {
		case ruleset.Landed:
			o.Hits += e.Hits
		case ruleset.Pushed:
			o.Push, o.Fate = e.From.At.Distance(e.To.At), max(o.Fate, ruleset.DrivenBack)
		case ruleset.Retreated:
			o.Fate = max(o.Fate, ruleset.Retires)
		case ruleset.Became:
			o.Fate = max(o.Fate, map[unit.Status]ruleset.Fate{unit.Disordered: ruleset.Disordered, unit.Routing: ruleset.Routs, unit.Lost: ruleset.Lost}[e.Status])
		}
	}
	return o
}

func describe(o ruleset.Outcome) string {
	return fmt.Sprintf("%d hits, pushed %v, %v", o.Hits, o.Push, o.Fate)
}

func TestOddsAreThoseOfExhaustivePlay(t *testing.T) {
	hurt := func(sc ruleset.Scenario, hits int) ruleset.Scenario {
		sc.Armies[1].Units[0].Hits = hits
		return sc
	}
	few, narrow := macduff.Battalion{Quality: macduff.Militia, Figures: 10}, macduff.Battalion{Figures: 4}
	shot, pike := renatio.TUG{Bases: 6}, renatio.TUG{Type: renatio.Pike, Bases: 3, Files: 1}
	renatioGame := func(t *testing.T, sc ruleset.Scenario, cards string) *tabletest.Game {
		return tabletest.Start(t, renatio.Rules(), sc, cards+" black black black black black black black")
	}
	misfires := ruleset.WrapFire(func(s *ruleset.Step, salvo ruleset.Salvo, next ruleset.FireResolver) ruleset.Effect {
		if s.Dice.Total("misfire", 1, dice.D(3)) == 1 {
			return ruleset.Effect{}
		}
		return next.Resolve(s, salvo)
	})
	for name, reach := range map[string]func(*testing.T) (*tabletest.Game, string){
		"macduff volley": func(t *testing.T) (*tabletest.Game, string) {
			return toVolley(t, macduff.Rules(), duel(company, few, 3*in)), "fire first"
		},
		"macduff melee": func(t *testing.T) (*tabletest.Game, string) {
			return toVolley(t, macduff.Rules(), duel(narrow, few, 3*in)).Choose("let the defender go first").Choose("hold"), "charge"
		},
		"renatio shooting": func(t *testing.T) (*tabletest.Game, string) {
			return renatioGame(t, hurt(duel(shot, renatio.TUG{Type: renatio.Pike, Bases: 6}, 8*in), 7), "black"), "shoot"
		},
		"renatio charge": func(t *testing.T) (*tabletest.Game, string) {
			return renatioGame(t, hurt(duel(pike, pike, 3*in), 3), "green"), "charge"
		},
		"hcg shot": func(t *testing.T) (*tabletest.Game, string) {
			return toHoldersFire(t, hcg.Rules(), hurt(hexDuel(hcg.Regiment{}, hcg.Regiment{}, 5), 6)), "fire"
		},
		"hcg melee": func(t *testing.T) (*tabletest.Game, string) {
			horse := hcg.Regiment{Type: hcg.HeavyCavalry}
			g := tabletest.Start(t, hcg.Rules(), hurt(hexDuel(horse, horse, 2), 7), "")
			return g.Choose("MOVE").Choose("HOLD").Choose("HOLD").Choose("HOLD").Throw("6").Throw("1"), "move"
		},
		"hybrid with a house rule": func(t *testing.T) (*tabletest.Game, string) {
			rules := with(t, hcg.Rules(), "misfires", misfires)
			rules.Fire, rules.Morale = renatio.Fire(), macduff.Morale()
			return toHoldersFire(t, rules, hexDuel(hcg.Regiment{}, hcg.Regiment{}, 3)), "fire"
		},
	} {
		t.Run(name, func(t *testing.T) {
			g, choice := reach(t)
			option, _ := g.Find(choice)
			before := saved(t, g.Game)
			forecasts, err := g.View(unit.First).Odds(t.Context(), option)
			if err != nil || len(forecasts) == 0 || len(forecasts[0].Odds.Outcomes()) < 2 {
				g.Failf("forecasts %v, error %v", forecasts, err)
			}
			if saved(t, g.Game) != before {
				t.Error("asking for odds changed the game")
			}
			g.Choose(choice)
			for _, f := range forecasts {
				played, foreseen := map[string]*big.Rat{}, map[string]*big.Rat{}
				exhaust(t, g.Clone(), f.Unit, big.NewRat(1, 1), played)
				for outcome, chance := range f.Odds.All() {
					foreseen[describe(outcome)] = chance
				}
				if diff := cmp.Diff(played, foreseen, cmp.Transformer("text", (*big.Rat).RatString)); diff != "" {
					t.Errorf("unit %d:\n%s", f.Unit, diff)
				}
			}
		})
	}
}

func TestOddsUseOnlyWhatTheViewerKnows(t *testing.T) {
	armour := unit.Counter{Name: "armour", Secret: true}
	rules := with(t, macduff.Rules(), "hidden armour",
		ruleset.InsertBefore("initiative", ruleset.NewPhase("arm", func(s *ruleset.Step) bool {
			s.Unit(3).Counters.Set(armour, 1)
			return false
		})),
		ruleset.AddModifier(shotModifier{Value: -3, When: func(b *ruleset.Battle, shot ruleset.Shot) bool { return b.Unit(shot.Target).Counters.Has(armour) }}))
	g := toVolley(t, rules, duel(company, company, 3*in))
	// Three dice: 2 hits on average, or none at -3.
	for side, want := range map[unit.Side]string{unit.First: "2", unit.Neither: "2", unit.Second: "0"} {
		forecasts, err := g.View(side).Odds(t.Context(), g.Open().Options[0])
		if err != nil || dice.Mean(forecasts[0].Hits()).RatString() != want {
			t.Errorf("%v: %v, %v; want a mean of %s", side, forecasts, err, want)
		}
	}
}

func TestForecastsTravelAsJSON(t *testing.T) {
	g := toHoldersFire(t, hcg.Rules(), hexDuel(hcg.Regiment{}, hcg.Regiment{}, 5))
	forecasts, err := g.View(unit.First).Odds(t.Context(), g.Open().Options[0])
	if err != nil {
		t.Fatal(err)
	}
	var got []ruleset.Forecast
	if err := json.Unmarshal([]byte(asJSON(t, forecasts)), &got); err != nil {
		t.Fatal(err)
	}
	// The third band counts as the second for a stationary firer: a red hit on Blue.
	if diff := cmp.Diff("3: 1/2, 0: 1/2; stands: 1", fmt.Sprint(got[0].Hits(), "; ", got[0].Fates())); diff != "" {
		t.Error(diff)
	}
}

func TestOddsCountWhatAHouseRuleLandsItself(t *testing.T) {
	rules := with(t, macduff.Rules(), "grapeshot", ruleset.WrapFire(func(s *ruleset.Step, salvo ruleset.Salvo, next ruleset.FireResolver) ruleset.Effect {
		s.Land(ruleset.Effect{Target: salvo.Target(), Hits: 1})
		return next.Resolve(s, salvo)
	}))
	// Three dice score 2 on average.
	if got := meanHits(t, toVolley(t, rules, duel(company, company, 3*in)), "fire first"); got != "3" {
		t.Errorf("mean hits %s, want 3", got)
	}
}

func TestOddsOfSplitFireFollowACounter(t *testing.T) {
	spent := unit.Counter{Name: "spent"}
	rules := with(t, macduff.Rules(), "one round", ruleset.WrapFire(func(s *ruleset.Step, salvo ruleset.Salvo, _ ruleset.FireResolver) ruleset.Effect {
		firer := s.Unit(salvo[0].Firer)
		defer firer.Counters.Set(spent, 1)
		return ruleset.Effect{Hits: 1 - firer.Counters.Get(spent)}
	}))
	sc := duel(macduff.Battalion{Figures: 32}, company, 3*in)
	sc.Armies[1].Units[0].At.X -= 2 * in
	sc.Armies[1].Units[1] = ruleset.Deployment{Name: "Green", Profile: company, At: sc.Armies[1].Units[0].At.Toward(unit.East, 4*in), Facing: unit.South}
	g := toVolley(t, rules, sc)
	forecasts, err := g.View(unit.First).Odds(t.Context(), g.Open().Options[0])
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(forecasts[0].Hits(), "; ", forecasts[1].Hits()); got != "1: 1; 0: 1" {
		t.Errorf("hits on the first target and the second: %s", got)
	}
}

func TestOddsRefuseBadOptions(t *testing.T) {
	g := toVolley(t, macduff.Rules(), duel(company, company, 3*in))
	v := g.View(unit.First)
	_, err := v.Odds(t.Context(), ruleset.Option{Shots: []ruleset.Shot{{Firer: 1, Target: 99}}})
	wantError(t, err, ruleset.ErrUnknownUnit)
	_, err = v.Odds(t.Context(), ruleset.Option{Fights: []ruleset.Fight{{}}})
	wantError(t, err, ruleset.ErrIllegal)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = v.Odds(cancelled, g.Open().Options[0])
	wantError(t, err, context.Canceled)
}
