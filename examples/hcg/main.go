// Hcg has two bots fight a smoothbore battle under Hex Command Gunpowder, and tells the story.
package main

import (
	"context"
	"flag"
	"io"

	"github.com/sandtable/sandtable/examples/internal/cli"
	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/ruleset/report"
	"github.com/sandtable/sandtable/unit"
)

func main() { cli.Main("hcg", run) }

func run(args []string, stdout io.Writer) error {
	flags := flag.NewFlagSet("hcg", flag.ContinueOnError)
	seed := flags.Uint64("seed", 1, "seed of the dice and the bots")
	if err := cli.Parse(flags, args); err != nil {
		return err
	}
	game, err := ruleset.NewGame(hcg.Rules(), hcg.Crossroads1809(), ruleset.Seed(*seed))
	if err != nil {
		return err
	}
	if err := game.Play(context.Background(), bot.New(*seed), bot.New(*seed)); err != nil {
		return err
	}
	_, err = report.Story(stdout, game.View(unit.Neither), 0)
	return err
}
