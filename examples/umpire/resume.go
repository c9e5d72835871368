package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"

	"github.com/sandtable/sandtable/examples/internal/cli"
	"github.com/sandtable/sandtable/ruleset/rulefile"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

func resumeGame(o *options) (*ruleset.Game, cli.Players, error) {
	l, err := cli.ReadFile(o.files.load, load)
	if err != nil {
		return nil, cli.Players{}, err
	}
	game := l.game
	if err := cmp.Or(o.agreeWith(game), o.sameRules(l.rules), o.sameScenario(l)); err != nil {
		return nil, cli.Players{}, err
	}
	// The memo is the umpire's list of players, unless another host began the game.
	var saved cli.Players
	ours := saved.UnmarshalText([]byte(game.Memo())) == nil
	if ours && !o.given["players"] {
		return game, saved, nil
	}
	if ours || game.Memo() == "" {
		game.SetMemo(o.players.String())
	}
	return game, o.players, nil
}

// A loaded game comes with its rules.
type loaded struct {
	game  *ruleset.Game
	rules ruleset.Ruleset
}

func load(r io.Reader) (l loaded, err error) {
	save, err := ruleset.ReadSave(r)
	if err == nil {
		l.rules, err = cli.Catalog().RulesOf(save)
	}
	if err == nil {
		l.game, err = save.Resume(l.rules)
	}
	return l, err
}

// sameRules refuses a -house file that the game was not played by.
func (o *options) sameRules(saved ruleset.Ruleset) error {
	if o.files.house == "" {
		return nil
	}
	given := *o
	if o.files.scenario == "" && o.rules == "" { // a file that names no game goes with any
		if file, err := cli.ReadFile(o.files.house, rulefile.Read); err == nil && file.Rules == "" {
			given.rules = saved.Profiles.Name
		}
	}
	rules, _, err := given.choice()
	if err != nil {
		return err
	}
	ours, _ := rules.Settings() // both have been checked
	theirs, _ := saved.Settings()
	if rules.Names().String() != saved.Names().String() || !maps.Equal(ours, theirs) {
		return fmt.Errorf("-house %s contradicts %s, whose rules are %v", o.files.house, o.files.load, saved.Names())
	}
	return nil
}

// agreeWith refuses flags that contradict a saved game. Those that only repeat
// it are welcome, so that adding -load to the first command goes on with it.
func (o *options) agreeWith(game *ruleset.Game) error {
	names := game.View(unit.Neither).Rules()
	for _, f := range []struct{ flag, given, saved string }{
		{"rules", o.rules, names.Sequence},
		{"fire", o.fire, names.Fire},
		{"melee", o.melee, names.Melee},
		{"morale", o.morale, names.Morale},
	} {
		if o.given[f.flag] && f.given != f.saved {
			return fmt.Errorf("-%s %s contradicts %s, whose rules are %v", f.flag, f.given, o.files.load, names)
		}
	}
	if o.given["seed"] && game.SecretDice() {
		return fmt.Errorf("-seed %d contradicts %s, whose dice are secret and have no seed", o.seed, o.files.load)
	}
	if o.given["seed"] && o.seed != game.Seed() { // its own seed would let a player foresee the dice
		return fmt.Errorf("-seed %d contradicts %s, which has another seed", o.seed, o.files.load)
	}
	if o.given["own-dice"] && o.ownDice != game.OwnDice() {
		return fmt.Errorf("-own-dice=%t contradicts %s: a game keeps the dice that it began with", o.ownDice, o.files.load)
	}
	return nil
}

// sameScenario refuses a -scenario file that deploys otherwise than the game did.
func (o *options) sameScenario(l loaded) error {
	if o.files.scenario == "" {
		return nil
	}
	scenario, err := cli.Scenario(o.files.scenario)
	if err != nil {
		return err
	}
	if fresh, err := ruleset.NewGame(l.rules, scenario); err != nil || !sameDeployment(fresh, l.game) {
		return fmt.Errorf("-scenario %s contradicts %s, which holds another scenario", o.files.scenario, o.files.load)
	}
	return nil
}

func sameDeployment(a, b *ruleset.Game) bool {
	x, errX := json.Marshal(a.View(unit.Neither).After(0))
	y, errY := json.Marshal(b.View(unit.Neither).After(0))
	return errX == nil && errY == nil && bytes.Equal(x, y)
}
