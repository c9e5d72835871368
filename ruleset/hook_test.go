package ruleset_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/internal/tabletest"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/ruleset/rulesettest"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

var crawl = ruleset.WrapPace(func(*ruleset.Battle, *unit.Unit, unit.Pace) unit.Pace { return unit.Anywhere(in) })

func TestEverySequenceGoesByTheHousePace(t *testing.T) {
	for _, r := range readyGames() {
		g := tabletest.StartWith(t, with(t, r.rules, "mud", crawl), r.scenario)
		advance(t, g.Game, answers(150))
		for _, e := range g.Events(ruleset.Moved) {
			if limit := in + map[unit.Formation]unit.Length{unit.Column: in}[e.Formation]; e.From.At.Distance(e.To.At) > limit+unit.Tolerance {
				t.Errorf("%s: a move from %v to %v", r.name, e.From, e.To)
			}
		}
		wantWords(t, g.Story(), "[mud]")
		var readers sync.WaitGroup
		for range 2 {
			readers.Go(func() { equal(t, "in a view", g.View(unit.First).Pace(1), unit.Anywhere(in)) })
		}
		readers.Wait()
	}
}

func TestLongerReachWorksUnderEveryFireRule(t *testing.T) {
	longer := ruleset.WrapReach(func(_ *ruleset.Battle, _ *unit.Unit, r ruleset.Reach) ruleset.Reach {
		r.Max += 2 * in
		return r
	})
	for _, r := range readyGames() {
		for gap, can := range map[unit.Length]bool{10 * in: true, 10*in + 1: false} {
			b := newGame(t, with(t, r.rules, "long", longer), duel(company, company, gap), 1).View(unit.First).Battle()
			equal(t, r.name, b.Clear(b.Aim(b.Unit(1), b.Unit(1).AllFiles(), b.Unit(3), gap)), can)
		}
	}
}

func TestAManoeuvreCanBeGivenFormationsAndPassage(t *testing.T) {
	free := ruleset.WrapManoeuvre(func(_ *ruleset.Battle, m ruleset.Manoeuvre) ruleset.Manoeuvre {
		m.ThroughFriends, m.Formations = true, []unit.Formation{unit.Line, unit.Column}
		return m
	})
	for _, r := range readyGames() {
		sc := duel(macduff.Battalion{Type: macduff.Cavalry, Figures: 4}, company, 20*in)
		ahead := sc.Armies[0].Units[0]
		ahead.Name, ahead.At.Y = "Ahead", ahead.At.Y+in+in/2
		sc.Armies[0].Units = append(sc.Armies[0].Units, ahead)
		for _, housed := range []bool{false, true} {
			rules := r.rules
			if housed {
				rules = with(t, rules, "passage of lines", free)
			}
			g := newGame(t, rules, sc, 1)
			for q := g.Question(); q.Kind != ruleset.KindMove || q.Unit != 1; q = g.Question() {
				a, _ := preferring(ruleset.Advance, ruleset.Activate, ruleset.Pass).Answer(ruleset.View{}, q)
				if err := g.Answer(a); err != nil {
					t.Fatal(err)
				}
			}
			to := g.View(unit.First).Unit(1).Pose
			to.At.Y += 4 * in
			err := g.Answer(g.Question().MoveTo(to, unit.Column))
			equal(t, fmt.Sprint(r.name, " ", err), g.View(unit.First).Unit(1).Formation == unit.Column, housed)
		}
	}
}

func TestAForbiddenOrderIsNotOfferedAndSaysWhy(t *testing.T) {
	rules := with(t, macduff.Rules(), "raw", ruleset.Forbid(func(b *ruleset.Battle, c ruleset.Choice) string {
		if c.Intent == ruleset.March && b.Unit(c.Unit).Quality == unit.Regular || c.Intent == ruleset.Move && c.To.At.Y > 19*in {
			return "has no drum"
		}
		return ""
	}))
	g := tabletest.Start(t, rules, macduff.Action1759(), "").Throw("6").Throw("1")
	_, offered := g.Find("march")
	equal(t, "offered", offered, false)
	march := ruleset.Choice{Intent: ruleset.March, Name: "march", Unit: 2}
	equal(t, "reasons", g.Open().Barred, []ruleset.Ban{{Choice: march, House: "raw", Reason: "has no drum"}})
	g.Choose("attack").Throw("6")
	wantError(t, g.Answer(g.Open().MoveTo(unit.Pose{At: unit.Inches(14, 20)}, unit.Line)), ruleset.ErrIllegal, "it has no drum [raw]")
	g.MoveTo(unit.Pose{At: unit.Inches(14, 19)})
}

func TestRollsAreChangedByKey(t *testing.T) {
	lucky := func(key ruleset.RollKey, bonus int, twists ...dice.Twist) ruleset.Ruleset {
		return with(t, macduff.Rules(), "luck", ruleset.WrapRoll(func(_ *ruleset.Battle, roll ruleset.Roll, luck ruleset.Luck) ruleset.Luck {
			if roll.Key == key && roll.Side == unit.First {
				luck.Bonus += bonus
				return luck.Twisted(twists...)
			}
			return luck
		}))
	}
	pair := macduff.Battalion{Figures: 2}
	start := func(rules ruleset.Ruleset) *tabletest.Game {
		return tabletest.Start(t, rules, duel(pair, pair, 3*in), "")
	}
	wantWords(t, start(lucky(ruleset.InitiativeRoll, 2)).Throw("3").Throw("4").Story(), "initiative: 3; luck +2", "Reds: wins the initiative")
	g := start(lucky(ruleset.OrderRoll, 0, dice.RerollOnce("1"))).Throw("6").Throw("1").Choose("activate", "Red").Choose("attack").Throw("1").Throw("2")
	wantWords(t, g.Story(), `house rule "luck" has the order test thrown re-rolling 1 once`, "order test comes to: 2")
	equal(t, "it passes", g.Open().Kind, ruleset.KindMove)

	hits := func(rules ruleset.Ruleset, option string) (odds []string) {
		g := toVolley(t, rules, duel(pair, pair, 3*in)).Choose("let the defender go first").Choose("hold")
		o, _ := g.Find(option)
		forecasts, err := g.View(unit.First).Odds(t.Context(), o)
		for _, f := range forecasts {
			odds = append(odds, fmt.Sprint(dice.AtLeast(f.Hits(), 1), err))
		}
		return odds
	}
	equal(t, "a volley at +1 hits on 3", hits(lucky(ruleset.VolleyRoll, 1), "fire"), []string{"2/3 <nil>"})
	// The charger always shows 6, and so 7. Only its own die is re-rolled.
	equal(t, "one side of a melee", hits(lucky(ruleset.MeleeRoll, -1, dice.Reroll("1", "2", "3", "4", "5")), "charge"), []string{"5/6 <nil>", "0/1 <nil>"})
}

func TestTerrainChangesInPlayAndIsKept(t *testing.T) {
	rules := with(t, macduff.Rules(), "fire and flood", ruleset.AtTurnStart(func(s *ruleset.Step) {
		switch s.Turn() {
		case 2:
			s.AddTerrain(table.Feature{Name: "flood", Kind: table.Marsh, At: unit.Inches(2, 2), Width: in, Depth: in}, "")
			s.ChangeTerrain("", func(f *table.Feature) bool { return f.Name != "mill" })
		case 3:
			s.ChangeTerrain("", func(f *table.Feature) bool {
				if f.Kind == table.Woods {
					f.Kind = table.Open
				}
				return f.Name != "flood" && f.Name != "rail fence"
			})
		}
	}))
	g := newGame(t, rules, macduff.Action1812(), 1)
	advance(t, g, func(_ int, q *ruleset.Question) bool { return g.View(q.Side).Turn() == 4 })
	for _, v := range []ruleset.View{g.View(unit.First), load(t, saved(t, g), rules).View(unit.First)} {
		var turns []string
		for n := 1; n <= 4; n++ {
			var kinds []string
			for _, f := range v.After(n).Layout().Terrain {
				kinds = append(kinds, string(f.Kind))
			}
			turns = append(turns, strings.Join(kinds, " "))
		}
		equal(t, "terrain", turns, []string{"woods buildings water fence earthwork", "woods water fence earthwork marsh", "open water earthwork", "open water earthwork"})
		equal(t, "the burnt wood", v.Table().Ground(unit.Footprint{Pose: unit.Pose{At: unit.Inches(7, 25)}, Width: in, Depth: in}), 0)
	}
	drown := with(t, macduff.Rules(), "deluge", ruleset.AtTurnStart(func(s *ruleset.Step) {
		s.AddTerrain(table.Feature{Kind: table.Water, At: s.Unit(1).Pose.At, Width: in, Depth: in}, "")
	}))
	_, err := ruleset.NewGame(drown, macduff.Action1759())
	wantError(t, err, ruleset.ErrRules, `"deluge"`, "Montréal Militia")
}

func TestAGameEndsEarlyOrLateBesideOtherVictoryRules(t *testing.T) {
	until := func(last int) ruleset.Change {
		return ruleset.WrapVictory(func(b *ruleset.Battle, turnOver bool, _ ruleset.Result) ruleset.Result {
			return ruleset.Result{Over: turnOver && b.Turn() == last}
		})
	}
	redsWinDraws := ruleset.WrapVictory(func(_ *ruleset.Battle, _ bool, r ruleset.Result) ruleset.Result {
		if r.Over {
			r.Winner = unit.First
		}
		return r
	})
	for want, change := range map[int]ruleset.Change{2: until(2), 5: until(5), 1: ruleset.AtTurnEnd(func(s *ruleset.Step) { s.SetLastTurn(0, "") })} {
		rules := with(t, with(t, renatio.Rules(), "dusk", change), "the field", redsWinDraws)
		v := load(t, saved(t, playOut(t, rules, duel(company, company, 20*in), preferring(ruleset.Pass))), rules).View(unit.First)
		equal(t, "the end", fmt.Sprint(v.Turn(), v.Result().Winner), fmt.Sprint(want, unit.First))
	}
}

func TestAForcedRetreatIsInTheOdds(t *testing.T) {
	for name, force := range map[string]func(s *ruleset.Step, salvo ruleset.Salvo) ruleset.Effect{
		"as an effect": func(*ruleset.Step, ruleset.Salvo) ruleset.Effect { return ruleset.Effect{Retreat: unit.Anywhere(in)} },
		"on the spot": func(s *ruleset.Step, salvo ruleset.Salvo) ruleset.Effect {
			s.Retreat(s.Unit(salvo.Target()), unit.Anywhere(in), s.Unit(salvo[0].Firer), "")
			return ruleset.Effect{}
		},
	} {
		g := toVolley(t, with(t, macduff.Rules(), "scare", ruleset.WrapFire(func(s *ruleset.Step, salvo ruleset.Salvo, _ ruleset.FireResolver) ruleset.Effect {
			if s.Dice.Total("scare", 1, dice.D6) < 5 {
				return ruleset.Effect{}
			}
			return force(s, salvo)
		})), duel(company, company, 4*in))
		forecasts, err := g.View(unit.First).Odds(t.Context(), g.Open().Options[0])
		equal(t, name, fmt.Sprint(forecasts[0].Fates(), err), "stands: 2/3, retires: 1/3 <nil>")
		equal(t, "it turns about", g.Choose("fire first").Throw("5").Unit("Blue").Pose.Facing, unit.North)
	}
}

func TestEverySequenceSurvivesWhatAMoveMayLeadTo(t *testing.T) {
	mines := ruleset.AfterMove(func(s *ruleset.Step, u *unit.Unit, _ unit.Pose) {
		switch s.For(u).Total("mines", 1, dice.D(8)) {
		case 1:
			s.Become(u, unit.Lost, "", "it is blown up")
		case 2:
			s.Also(ruleset.Effect{Target: u.ID, Hits: 2, Push: in})
		case 3:
			s.Retreat(u, unit.Anywhere(2*in), s.NearestEnemy(u), "")
		case 4:
			s.Become(u, max(u.Status, unit.Disordered), "", "it is shaken")
		}
	})
	for _, r := range readyGames() {
		rules := with(t, r.rules, "mines", mines)
		for seed := range uint64(40) {
			if _, err := newGame(t, rules, r.scenario, 1).Simulate(t.Context(), seed, bot.New(seed), bot.Random(seed)); err != nil {
				t.Fatal(r.name, err)
			}
		}
		if err := (rulesettest.Config{Games: 2}).Check(rules); err != nil {
			t.Error(r.name, err)
		}
	}
}

func TestTurnHooksComeOnceATurn(t *testing.T) {
	g := tabletest.StartWith(t, with(t, hcg.Rules(), "bell", ruleset.AtTurnEnd(func(s *ruleset.Step) { s.Note(nil, "", "dong") }),
		ruleset.AtTurnStart(func(s *ruleset.Step) { s.Note(nil, "", "ding") })), hexDuel(hcg.Regiment{}, hcg.Regiment{}, 15))
	advance(t, g.Game, toTheEnd)
	var rung []string
	for _, e := range slices.DeleteFunc(g.Events(ruleset.Noted), func(e ruleset.Event) bool { return e.House == "" }) {
		rung = append(rung, fmt.Sprint(e.Turn, e.Text))
	}
	equal(t, "bells", rung, []string{"1ding", "1dong", "2ding", "2dong", "3ding", "3dong"})
}
