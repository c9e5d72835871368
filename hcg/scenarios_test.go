package hcg_test

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/internal/tabletest"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/unit"
)

func TestReadyScenarios(t *testing.T) {
	for era, sc := range map[ruleset.Era]ruleset.Scenario{ruleset.Smoothbore: hcg.Crossroads1809(), ruleset.Rifled: hcg.Turnpike1862()} {
		t.Run(sc.Name, func(t *testing.T) {
			same(t, "era", sc.Era, era)
			g := tabletest.StartWith(t, hcg.Rules(), sc, ruleset.Seed(1))
			for _, side := range []unit.Side{unit.First, unit.Second} {
				arms, groups := map[unit.Arm]bool{}, map[string]bool{}
				for u := range g.View(side).Units() {
					if u.Side == side {
						arms[u.Arm], groups[u.Group] = true, true
					}
				}
				if !arms[unit.Foot] || !arms[unit.Horse] || !arms[unit.Guns] || !arms[unit.Leader] || len(groups) < 2 {
					t.Errorf("side %v has arms %v in groups %v", side, arms, groups)
				}
			}
			if err := g.Play(t.Context(), bot.New(1), bot.New(2)); err != nil {
				t.Fatal(err)
			}
			if v := g.View(unit.Neither); !v.Result().Over || v.Turn() == sc.Turns {
				t.Errorf("bots came to no result before the last turn: %+v", v.Result())
			}
		})
	}
}

func TestTheScenarioFileIsCrossroads1809(t *testing.T) {
	data, err := os.ReadFile("../scenarios/hcg.json")
	if err != nil {
		t.Fatal(err)
	}
	read, err := ruleset.ReadScenario(bytes.NewReader(data), hcg.Rules().Profiles)
	if err != nil {
		t.Fatal(err)
	}
	opening := func(sc ruleset.Scenario) []any {
		v := start(t, sc).View(unit.Neither)
		return []any{sc.Game, sc.Era, v.Scenario(), v.LastTurn(), v.ArmyName(unit.First), v.ArmyName(unit.Second), v.Layout(), slices.Collect(v.Units())}
	}
	same(t, "opening", opening(read), opening(hcg.Crossroads1809()))
}
