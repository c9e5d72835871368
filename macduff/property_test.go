package macduff_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/unit"
)

func wantNoWorse(t *rapid.T, worse, better func(dice.Roller) int) {
	low, lowErr := dice.Odds(worse)
	high, highErr := dice.Odds(better)
	if lowErr != nil || highErr != nil {
		t.Fatal(lowErr, highErr)
	}
	for _, n := range low.Outcomes() {
		if was, is := dice.AtLeast(low, n), dice.AtLeast(high, n); is.Cmp(was) < 0 {
			t.Fatalf("the chance of %d or more hits fell from %v to %v", n, was, is)
		}
	}
}

func TestABetterModifierNeverHurtsAVolley(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		worse := macduff.Volley{
			Figures: rapid.IntRange(0, 40).Draw(t, "figures"), Bonus: rapid.IntRange(-3, 4).Draw(t, "bonus"),
			FirstFire: rapid.Bool().Draw(t, "first fire"), Half: rapid.Bool().Draw(t, "half"),
			Long: rapid.Bool().Draw(t, "long"), Canister: rapid.Bool().Draw(t, "canister"),
			Target: macduff.Target(rapid.IntRange(0, 31).Draw(t, "target")),
		}
		better := worse
		better.Bonus += rapid.IntRange(0, 2).Draw(t, "more")
		better.Long = worse.Long && rapid.Bool().Draw(t, "still long")
		better.Target &= macduff.Target(rapid.IntRange(0, 31).Draw(t, "protection kept"))
		wantNoWorse(t, worse.Resolve, better.Resolve)
	})
}

func TestABetterModifierNeverHurtsInMelee(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bonus := rapid.IntRange(0, 3)
		worse := macduff.Clash{Pairs: rapid.IntRange(0, 6).Draw(t, "pairs"), Attacker: bonus.Draw(t, "attacker"), Defender: bonus.Draw(t, "defender")}
		better := worse
		better.Attacker++
		wantNoWorse(t, func(r dice.Roller) int { return worse.Resolve(r).OnDefender }, func(r dice.Roller) int { return better.Resolve(r).OnDefender })
	})
}

func TestRandomPlayEndsAndStrengthNeverRises(t *testing.T) {
	for _, rules := range []ruleset.Ruleset{macduff.Rules(), withCards()} {
		for _, sc := range []ruleset.Scenario{macduff.Action1759(), macduff.Action1812()} {
			t.Run(rules.Sequence.Name+", "+sc.Name, func(t *testing.T) {
				g, err := ruleset.NewGame(rules, sc)
				if err != nil {
					t.Fatal(err)
				}
				rapid.Check(t, func(t *rapid.T) {
					player := watchStrength(t, bot.Random(rapid.Uint64().Draw(t, "player")))
					end, err := g.Simulate(t.Context(), rapid.Uint64().Draw(t, "dice"), player, player)
					if err != nil || !end.Result().Over {
						t.Fatalf("the game came to %+v: %v", end.Result(), err)
					}
				})
			})
		}
	}
}

// watchStrength fails the test if any unit is stronger than at the last question.
func watchStrength(t *rapid.T, player ruleset.Player) ruleset.Player {
	last := map[unit.ID]int{}
	return ruleset.PlayerFunc(func(v ruleset.View, q *ruleset.Question) (ruleset.Answer, error) {
		for u := range v.Units() {
			if was, seen := last[u.ID]; seen && u.Strength() > was {
				t.Errorf("%s rose from %d to %d", u.Name, was, u.Strength())
			}
			last[u.ID] = u.Strength()
		}
		return player.Answer(v, q)
	})
}
