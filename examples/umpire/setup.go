package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"github.com/sandtable/sandtable/examples/internal/cli"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
)

const defaultGame = "macduff"

func newGame(o *options) (*ruleset.Game, players, error) {
	scenario, err := o.scenario()
	if err != nil {
		return nil, players{}, err
	}
	game := cmp.Or(o.rules, scenario.Game, defaultGame)
	rules, err := rulesNamed(ruleset.Names{
		Sequence: game, Victory: game,
		Fire: cmp.Or(o.fire, game), Melee: cmp.Or(o.melee, game), Morale: cmp.Or(o.morale, game),
	})
	if err != nil {
		return nil, players{}, err
	}
	setup := []ruleset.GameOption{ruleset.Seed(o.seed)}
	if o.atTerminal && len(o.players.humans()) > 0 && !o.given["seed"] {
		setup = []ruleset.GameOption{ruleset.SecretDice(), ruleset.Seed(rand.Uint64())} // the seed is the bot's
	}
	if o.ownDice {
		setup = append(setup, ruleset.OwnDice())
	}
	g, err := ruleset.NewGame(rules, scenario, setup...)
	if err == nil {
		g.SetMemo(o.players.String())
	} else if o.files.scenario != "" {
		err = fmt.Errorf("%s: %w", o.files.scenario, err)
	}
	return g, o.players, err
}

// scenario returns the scenario in the file, or else the game's ready one.
func (o *options) scenario() (ruleset.Scenario, error) {
	if o.files.scenario == "" {
		_, ready, err := cli.Game(cmp.Or(o.rules, defaultGame))
		return ready, err
	}
	return cli.Scenario(o.files.scenario)
}

// rulesNamed puts rules together from the parts of the games that the umpire knows.
func rulesNamed(names ruleset.Names) (ruleset.Ruleset, error) {
	if len(names.HouseRules) > 0 {
		return ruleset.Ruleset{}, fmt.Errorf("it has house rules that the umpire does not know: %.40q", names.HouseRules)
	}
	var unknown error
	game := func(part, name string) ruleset.Ruleset {
		rules, _, err := cli.Game(name)
		if err != nil {
			unknown = cmp.Or(unknown, fmt.Errorf("its %s is %.40q, which the umpire does not know", part, name))
		}
		return rules
	}
	rules := macduff.Rules()
	if rules.Sequence = macduff.CardSequence(); names.Sequence != rules.Sequence.Name {
		rules = game("sequence", names.Sequence)
	}
	rules.Fire = game("fire rule", names.Fire).Fire
	rules.Melee = game("melee rule", names.Melee).Melee
	rules.Morale = game("morale rule", names.Morale).Morale
	rules.Victory = game("victory rule", names.Victory).Victory
	return rules, unknown
}
