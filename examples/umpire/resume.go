package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

func resumeGame(o *options) (*ruleset.Game, players, error) {
	game, err := readFile(o.files.load, load)
	if err != nil {
		return nil, players{}, err
	}
	if err := cmp.Or(o.agreeWith(game), o.sameScenario(game)); err != nil {
		return nil, players{}, err
	}
	// The memo is the umpire's list of players, unless another host began the game.
	var saved players
	ours := saved.UnmarshalText([]byte(game.Memo())) == nil
	if ours && !o.given["players"] {
		return game, saved, nil
	}
	if ours || game.Memo() == "" {
		game.SetMemo(o.players.String())
	}
	return game, o.players, nil
}

func load(r io.Reader) (*ruleset.Game, error) {
	save, err := ruleset.ReadSave(r)
	if err != nil {
		return nil, err
	}
	rules, err := rulesNamed(save.Rules())
	if err != nil {
		return nil, err
	}
	return save.Resume(rules)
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
func (o *options) sameScenario(game *ruleset.Game) error {
	if o.files.scenario == "" {
		return nil
	}
	scenario, err := o.scenario()
	if err != nil {
		return err
	}
	rules, err := rulesNamed(game.View(unit.Neither).Rules())
	if err != nil {
		return err
	}
	if fresh, err := ruleset.NewGame(rules, scenario); err != nil || !sameDeployment(fresh, game) {
		return fmt.Errorf("-scenario %s contradicts %s, which holds another scenario", o.files.scenario, o.files.load)
	}
	return nil
}

func sameDeployment(a, b *ruleset.Game) bool {
	x, errX := json.Marshal(a.View(unit.Neither).After(0))
	y, errY := json.Marshal(b.View(unit.Neither).After(0))
	return errX == nil && errY == nil && bytes.Equal(x, y)
}
