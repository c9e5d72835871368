// Playtest fights a ruleset's ready scenario many times, with and without a house
// rule, and says what the rule did.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"

	"github.com/sandtable/sandtable/examples/internal/cli"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/playtest"
	"github.com/sandtable/sandtable/unit"
)

// veteranMusketry makes the first army's fire one better: a pip, a colour or a band.
var veteranMusketry = ruleset.NewHouseRule("veteran musketry", ruleset.AddModifier(ruleset.Modifier[ruleset.Shot]{
	Value: +1,
	When:  func(b *ruleset.Battle, shot ruleset.Shot) bool { return b.Unit(shot.Firer).Side == unit.First },
}))

func main() {
	cli.Main("playtest", func(args []string, stdout io.Writer) error {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
		defer stop()
		return run(ctx, args, stdout, os.Stderr)
	})
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) (err error) {
	var plan playtest.Plan
	flags := flag.NewFlagSet("playtest", flag.ContinueOnError)
	game := flags.String("rules", "macduff", "the `GAME`: "+strings.Join(cli.Games, ", "))
	flags.IntVar(&plan.Trials, "trials", 2000, "battles to fight under each ruleset")
	flags.IntVar(&plan.Workers, "workers", 0, "battles to fight at once; 0 for one on each core")
	flags.Uint64Var(&plan.Seed, "seed", 1, "seed of the trials")
	if err := cli.Parse(flags, args); err != nil {
		return err
	}
	if plan.Rules, plan.Scenario, err = cli.Game(*game); err != nil {
		return err
	}
	variant, err := plan.Rules.With(veteranMusketry)
	if err != nil {
		return err
	}

	bar := progressBar{out: stderr, total: plan.Trials}
	plan.Progress = bar.show
	c, err := playtest.Compare(ctx, plan, variant)
	bar.end()
	if errors.Is(err, context.Canceled) && c.Trials() > 0 {
		explain(stdout, plan, c)
		return fmt.Errorf("interrupted after %d of %d trials", c.Trials(), plan.Trials)
	}
	if err == nil {
		explain(stdout, plan, c)
	}
	return err
}

type progressBar struct {
	out          io.Writer
	total, drawn int
}

func (b *progressBar) show(done int) {
	const width = 40
	if filled := int(int64(done) * width / int64(b.total)); filled > b.drawn {
		b.drawn = filled
		fmt.Fprintf(b.out, "\r[%-*s] %d/%d", width, strings.Repeat("#", filled), done, b.total)
	}
}

func (b *progressBar) end() {
	if b.drawn > 0 {
		fmt.Fprintln(b.out)
	}
}
