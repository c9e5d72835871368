package playtest

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
)

// Limits on a plan.
const (
	MaxTrials  = 1_000_000_000
	MaxWorkers = 1_024
)

// A Plan says which battles to fight.
type Plan struct {
	Rules    ruleset.Ruleset
	Scenario ruleset.Scenario
	Seed     uint64
	Trials   int // how many
	From     int // the number of the first; trials are numbered from 0

	// First and Second make each side's player for a trial, and are [bot.New]
	// unless set. They are called from several goroutines.
	First, Second func(seed uint64) ruleset.Player
	// Workers is how many battles are fought at once: one for each core unless set.
	Workers int
	// Progress, if set, is told now and then how many trials are done. It is never
	// called twice at once.
	Progress func(done int)
}

// A TrialError names the trial that failed. [Plan.Replay] repeats it.
type TrialError struct {
	Trial int
	Err   error
}

// Error implements error.
func (e *TrialError) Error() string {
	return fmt.Sprintf("trial %d: %v", cmp.Or(e, &TrialError{}).Trial, e.Unwrap())
}

// Unwrap returns the cause.
func (e *TrialError) Unwrap() error { return cmp.Or(e, &TrialError{}).Err }

func (p *Plan) check() error {
	if err := cmp.Or(ruleset.CheckRange("trials", p.Trials, 1, MaxTrials), ruleset.CheckRange("workers", p.Workers, 0, MaxWorkers)); err != nil {
		return err
	}
	return ruleset.CheckRange("first trial", p.From, 0, MaxTrials-p.Trials)
}

// trial returns the seed and the players of one trial.
func (p *Plan) trial(n int) (seed uint64, first, second ruleset.Player) {
	pcg := rand.NewPCG(p.Seed, uint64(n))
	pcg.Uint64() // the first output of neighbouring seeds is too much alike
	// The players have a seed of their own, so that they cannot foresee the dice.
	seed, theirs := pcg.Uint64(), pcg.Uint64()
	player := func(chosen func(uint64) ruleset.Player) ruleset.Player {
		if chosen == nil {
			return bot.New(theirs)
		}
		return chosen(theirs)
	}
	return seed, player(p.First), player(p.Second)
}

// Replay fights one trial as a full game, with its story. If the game fails, it
// is returned as far as it got, with the error.
func (p Plan) Replay(ctx context.Context, trial int) (*ruleset.Game, error) {
	if err := ruleset.CheckRange("trial", trial, 0, MaxTrials-1); err != nil {
		return nil, err
	}
	seed, first, second := p.trial(trial)
	game, err := ruleset.NewGame(p.Rules, p.Scenario, ruleset.Seed(seed))
	if err != nil {
		return nil, err
	}
	return game, game.Play(ctx, first, second)
}

// An arena is a plan's scenario under one ruleset, checked and ready.
type arena struct {
	game *ruleset.Game
	key  string
}

func (p *Plan) arena(rules ruleset.Ruleset) (arena, error) {
	game, err := ruleset.NewGame(rules, p.Scenario, ruleset.Seed(p.Seed))
	if err != nil {
		return arena{}, err
	}
	// The save of a new game holds just what two runs must share to be merged.
	hash := sha256.New()
	err = game.Save(hash)
	return arena{game, fmt.Sprintf("%.8x", hash.Sum(nil))}, err
}

func (a arena) fight(ctx context.Context, p *Plan, trial int) (battle, error) {
	seed, first, second := p.trial(trial)
	end, err := a.game.Simulate(ctx, seed, first, second)
	if err != nil {
		return battle{}, &TrialError{trial, err}
	}
	return battleOf(end), nil
}
