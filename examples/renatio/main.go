// Renatio has two bots fight a pike-and-shot battle under Renatio et Gloriam, and tells the story.
package main

import (
	"context"
	"flag"
	"io"

	"github.com/sandtable/sandtable/examples/internal/cli"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/ruleset/report"
	"github.com/sandtable/sandtable/unit"
)

func main() { cli.Main("renatio", run) }

func run(args []string, stdout io.Writer) error {
	flags := flag.NewFlagSet("renatio", flag.ContinueOnError)
	seed := flags.Uint64("seed", 1, "seed of the dice and the bots")
	if err := cli.Parse(flags, args); err != nil {
		return err
	}
	game, err := ruleset.NewGame(renatio.Rules(), renatio.Heath1643(), ruleset.Seed(*seed))
	if err != nil {
		return err
	}
	if err := game.Play(context.Background(), bot.New(*seed), bot.New(*seed)); err != nil {
		return err
	}
	_, err = report.Story(stdout, game.View(unit.Neither), 0)
	return err
}
