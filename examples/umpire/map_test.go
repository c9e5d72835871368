package main

import (
	"strings"
	"testing"

	"github.com/sandtable/sandtable/examples/internal/cli"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

func TestMapShowsEveryBodyOfTroopsAndFitsTheScreen(t *testing.T) {
	for _, name := range cli.Games {
		rules, scenario, err := cli.Game(name)
		if err != nil {
			t.Fatal(err)
		}
		game, err := ruleset.NewGame(rules, scenario)
		if err != nil {
			t.Fatal(err)
		}
		v := game.View(unit.Neither)
		drawn, _, _ := strings.Cut(drawMap(v, 0), " 0  1 ") // the captions have letters too
		drawn, _, _ = strings.Cut(drawn, v.ArmyName(unit.First))
		for u := range v.Units() {
			if u.Troops() && !strings.ContainsRune(drawn, keysOf(v)[u.ID]) {
				t.Errorf("%s is not on the map:\n%s", u.Name, drawn)
			}
		}
		for line := range strings.Lines(drawn) {
			if len([]rune(line)) > 80 {
				t.Errorf("%s: too wide: %s", name, line)
			}
		}
	}
}

func TestMapIsNotRepeatedWhileNothingMoves(t *testing.T) {
	const caption = " in capitals"
	for typed, want := range map[string]int{"1\n1\n": 1, "1\nmap\n": 2} {
		if got := strings.Count(sit(t, typed, "-rules", "hcg").screen, caption); got != want {
			t.Errorf("typing %q: %d maps, want %d", typed, got, want)
		}
	}
}
