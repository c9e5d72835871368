package ruleset_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/turn"
)

func TestClashesAreRefusedInEitherOrder(t *testing.T) {
	ranks := func(n int) ruleset.Change { return ruleset.Set(func(f *renatio.FireSettings) { f.DeepRanks = n }) }
	for over, pair := range map[string][2]ruleset.Change{
		`modifier "cover"`:      {ruleset.DropModifier[ruleset.Shot]("cover"), ruleset.ReplaceModifier(shotModifier{Name: "cover"})},
		`modifier "smoke"`:      {ruleset.AddModifier(shotModifier{Name: "smoke"}), ruleset.DropModifier[ruleset.Shot]("smoke")},
		"fire.DeepRanks":        {ranks(4), ranks(3)}, // 3 is what it was
		"fire.Dice.Red.Skull":   {ruleset.Set(func(d *renatio.Dice) { d.Red.Skull++ }), ruleset.Set(func(f *renatio.FireSettings) { f.Dice.Red.Skull = 1 })},
		`phase "moving"`:        {ruleset.RemovePhase("moving"), ruleset.InsertAfter("moving", noting("x"))},
		`phase "x"`:             {ruleset.InsertAfter("cards", noting("x")), ruleset.InsertAfter("moving", noting("x"))},
		`phase "charge combat"`: {ruleset.RemovePhase("charge"), ruleset.InsertAfter("charge combat", noting("x"))},
		`phase "fighting"`:      {ruleset.MovePhaseBefore("fighting", "cards"), ruleset.RemovePhase("fighting")},
		`modifier "one"`:        {ruleset.AddModifier(shotModifier{}), ruleset.DropModifier[ruleset.Shot]("one")},
		`phase "wind"`:          {ruleset.InsertAfter("cards", turn.NewSequence("weather", noting("wind"))), ruleset.InsertAfter("wind", noting("x"))},
		"fire.Pistol.Long":      {ruleset.Set(func(f *renatio.FireSettings) { f.Musket.Long += in }), ruleset.Set(func(f *renatio.FireSettings) { f.Pistol.Long = f.Musket.Long })},
	} {
		one, two := ruleset.NewHouseRule("one", pair[0]), ruleset.NewHouseRule("two", pair[1])
		_, forward := renatio.Rules().With(one, two)
		wantError(t, forward, ruleset.ErrClash, `"one"`, `"two"`, over)
		if _, backward := renatio.Rules().With(two, one); backward == nil || backward.Error() != forward.Error() {
			t.Errorf("one way round: %v\nthe other: %v", forward, backward)
		}
	}
}

func TestHouseRulesThatDoNotClash(t *testing.T) {
	pass := ruleset.WrapFire(func(s *ruleset.Step, sv ruleset.Salvo, next ruleset.FireResolver) ruleset.Effect {
		return next.Resolve(s, sv)
	})
	rules := with(t, hcg.Rules(), "one", pass, ruleset.InsertAfter("markers", noting("x")), ruleset.Set(func(d *hcg.Die) { d.Blue = 2 }))
	rules = with(t, rules, "two", pass, ruleset.InsertAfter("markers", noting("y")), ruleset.Set(func(d *hcg.Die) { d.Red = 3 }))
	threeOf := ruleset.NewHouseRule("three", ruleset.Set(func(a *ruleset.Attrition) { a.Share.Num = 3 }))
	quarters := ruleset.NewHouseRule("quarters", ruleset.Set(func(a *ruleset.Attrition) { a.Share.Den = 4 }))
	if _, err := rules.With(threeOf, quarters); err != nil {
		t.Errorf("rules that make sense only together: %v", err)
	}
	if got := rules.Names().String(); got != "hcg with one, two" {
		t.Errorf("named %q", got)
	}
}

func TestBadHouseRulesAreRefusedByName(t *testing.T) {
	for words, test := range map[string]struct {
		change ruleset.Change
		cause  error
	}{
		`"smoke" is not among`:      {ruleset.DropModifier[ruleset.Shot]("smoke"), ruleset.ErrAbsent},
		`melee modifier "canister"`: {ruleset.ReplaceModifier(ruleset.Modifier[ruleset.Matchup]{Name: "canister"}), ruleset.ErrAbsent},
		`"weather" is not among`:    {ruleset.InsertBefore("weather", noting("x")), ruleset.ErrAbsent},
		"hcg.Die":                   {ruleset.Set(func(*hcg.Die) {}), ruleset.ErrAbsent},
		"figures per die 0":         {ruleset.Set(func(f *macduff.FireSettings) { f.FiguresPerDie = 0 }), dice.ErrRange},
		`named "canister"`:          {ruleset.AddModifier(shotModifier{Name: "canister"}), ruleset.ErrRules},
		`named "initiative"`:        {ruleset.InsertAfter("initiative", noting("initiative")), ruleset.ErrRules},
		"its function":              {ruleset.InsertAfter("initiative", ruleset.NewPhase("x", nil)), ruleset.ErrRules},
		"given nil":                 {ruleset.WrapFire(nil), ruleset.ErrRules},
		"panic":                     {ruleset.Set(func(*macduff.FireSettings) { panic(errBoom) }), errBoom},
	} {
		rules, err := macduff.Rules().With(ruleset.NewHouseRule("ours", test.change))
		wantError(t, err, test.cause, `"ours"`, words)
		if rules.Names().HouseRules != nil {
			t.Errorf("%s: the refused rule was kept", words)
		}
	}
}

func TestHouseRuleIsCheckedAgainWhenAPartIsSwapped(t *testing.T) {
	rules := with(t, macduff.Rules(), "no canister", ruleset.DropModifier[ruleset.Shot]("canister"))
	rules.Fire = hcg.Fire()
	_, err := ruleset.NewGame(rules, macduff.Action1759())
	wantError(t, err, ruleset.ErrAbsent, "no canister")
}

func TestIncompleteRulesAreRefused(t *testing.T) {
	_, err := ruleset.NewGame(ruleset.Ruleset{}, macduff.Action1759())
	wantError(t, err, ruleset.ErrRules, "sequence")
	rules := macduff.Rules()
	rules.Morale = ruleset.Morale{}
	wantError(t, rules.Check(), ruleset.ErrRules, "morale")
}

func TestChangingOneRulesetLeavesAnother(t *testing.T) {
	base := with(t, with(t, with(t, macduff.Rules(), "a", ruleset.AddModifier(shotModifier{})), "b", ruleset.AddModifier(shotModifier{})), "c", ruleset.AddModifier(shotModifier{}))
	before := saved(t, newGame(t, base, macduff.Action1759(), 1))
	one := with(t, base, "one", ruleset.Set(func(f *macduff.FireSettings) { f.Ranks = 3 }), ruleset.RemovePhase("initiative"))
	with(t, base, "two", ruleset.DropModifier[ruleset.Shot]("canister"))
	base.Fire.Modifiers.List()[0].Value = 9
	slices.Reverse(base.Sequence.Phases.Phases())
	if after := saved(t, newGame(t, base, macduff.Action1759(), 1)); after != before {
		t.Error("the base ruleset changed")
	}
	if diff := cmp.Diff([]string{"a", "b", "c", "one"}, one.Names().HouseRules); diff != "" {
		t.Error(diff)
	}
}

func TestPartWithoutItsSettingsIsRefusedAtTheStart(t *testing.T) {
	fire := macduff.StandardFire()
	for words, settings := range map[string]ruleset.Settings{"macduff.FireSettings": nil, "not a pointer": &fire} {
		rules := macduff.Rules()
		rules.Fire.Settings = settings
		_, err := ruleset.NewGame(rules, macduff.Action1759())
		wantError(t, err, ruleset.ErrRules, words)
	}
}
