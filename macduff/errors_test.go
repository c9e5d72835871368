package macduff_test

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got the error %v, want %v", got, want)
	}
}

// refused checks that rolling a rule and asking for its odds both fail.
func refused[T comparable](t *testing.T, input interface{ Resolve(dice.Roller) T }, want error) {
	t.Helper()
	t.Run(fmt.Sprintf("%+v", input), func(t *testing.T) {
		_, err := dice.Roll(dice.Seeded(1), input.Resolve)
		wantError(t, err, want)
		_, err = dice.Odds(input.Resolve)
		wantError(t, err, want)
	})
}

func TestBadMechanics(t *testing.T) {
	for _, v := range []macduff.Volley{
		{Figures: -1}, {Figures: math.MaxInt}, {Figures: 4 * (dice.MaxDice + 1)},
		{Figures: 4, Bonus: math.MaxInt}, {Figures: 4, Bonus: math.MinInt}, {Figures: 4, Target: macduff.InHardCover << 1},
	} {
		refused(t, v, dice.ErrRange)
	}
	for _, c := range []macduff.Clash{{Pairs: -1}, {Pairs: math.MaxInt}, {Pairs: 1, Attacker: math.MaxInt}, {Pairs: 1, Defender: math.MinInt}} {
		refused(t, c, dice.ErrRange)
	}
	for _, l := range []macduff.Losses{{}, {Strength: 8, Hits: -1}, {Strength: math.MaxInt}} {
		refused(t, l, dice.ErrRange)
	}
	refused(t, macduff.Losses{Quality: "guards", Strength: 8}, unit.ErrInvalid)

	_, err := dice.Roll(dice.Seeded(1), func(r dice.Roller) int { return macduff.FireSettings{Die: dice.D6}.Volley(r, macduff.Volley{}) })
	wantError(t, err, dice.ErrRange)
}

func TestBadBattalions(t *testing.T) {
	for _, b := range []macduff.Battalion{
		{}, {Figures: -2}, {Figures: 7}, {Figures: 8, Ranks: -1}, {Figures: 1000}, {Figures: 8, Frontage: -in},
		{Figures: 8, Type: "marines"}, {Figures: 8, Quality: "guards"}, {Figures: 8, Gun: macduff.LightGun},
		{Figures: 8, Type: macduff.Cavalry, Rifles: true}, gun("siege"),
	} {
		t.Run(fmt.Sprintf("%+v", b), func(t *testing.T) {
			_, err := b.Traits()
			wantError(t, err, unit.ErrInvalid)
			_, err = ruleset.NewGame(macduff.Rules(), field(nil, red("Red", b, 50), farBlue))
			wantError(t, err, ruleset.ErrScenario)
		})
	}
}

func TestBadSettings(t *testing.T) {
	for name, change := range map[string]ruleset.Change{
		"no figures to a die": ruleset.Set(func(f *macduff.FireSettings) { f.FiguresPerDie = 0 }),
		"a negative range":    ruleset.Set(func(f *macduff.FireSettings) { f.Musket = -in }),
		"no cards":            ruleset.Set(func(c *macduff.SequenceSettings) { c.Cards = 0 }),
		"a negative move":     ruleset.Set(func(c *macduff.SequenceSettings) { c.Cavalry = -in }),
		"no share for rough":  ruleset.Set(func(c *macduff.SequenceSettings) { c.Rough = ruleset.Share{} }),
		"no share for a rout": ruleset.Set(func(m *macduff.MoraleSettings) { m.Elite.Routs.Den = 0 }),
		"a die with no sides": ruleset.Set(func(m *macduff.MeleeSettings) { m.Die = dice.D(0) }),
	} {
		t.Run(name, func(t *testing.T) {
			_, err := macduff.Rules().With(ruleset.NewHouseRule(name, change))
			wantError(t, err, dice.ErrRange)
		})
	}
}

func TestAnOrderThatIsNotOfferedChangesNothing(t *testing.T) {
	g := start(t, redLine, blueLine)
	before := g.Story()
	wantError(t, g.Answer(ruleset.Answer{Ticket: g.Open().Ticket, Choice: ruleset.Choice{Intent: ruleset.Rally, Name: "rally"}}), ruleset.ErrIllegal)
	wantEqual(t, "story", g.wantAsked("Red", ruleset.KindOrder).Story(), before)
}
