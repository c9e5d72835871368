package playtest

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"

	"github.com/sandtable/sandtable/internal/guard"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// Run fights the plan's trials.
//
// If a trial fails, the error is a [*TrialError] for the first that does. Then,
// or when ctx is done, the summary is of the trials that were finished, and can be
// merged with a run of the rest.
func Run(ctx context.Context, p Plan) (Summary, error) {
	a, err := p.arena()
	if err != nil {
		return Summary{}, err
	}
	return inRounds(ctx, p, func(trials Range) (s Summary, err error) {
		s = a.summary(trials)
		for n := trials.From; n < trials.To && err == nil; n++ {
			_, err = a.fight(ctx, n, &s)
		}
		return s, err
	})
}

// Compare fights each of the plan's trials twice, under its own rules and under
// the variant, with the same seed. It fails as [Run] does.
func Compare(ctx context.Context, p Plan, variant ruleset.Ruleset) (Comparison, error) {
	other := p
	other.Rules = variant
	return compare(ctx, p, other)
}

// CompareVariant is [Compare] for other rules, another scenario, or both.
func CompareVariant(ctx context.Context, p Plan, v Variant) (Comparison, error) {
	return compare(ctx, p, p.with(v))
}

func compare(ctx context.Context, p, other Plan) (Comparison, error) {
	base, err := p.arena()
	if err != nil {
		return Comparison{}, err
	}
	varied, err := other.arena()
	if err != nil {
		return Comparison{}, err
	}
	return inRounds(ctx, p, func(trials Range) (c Comparison, err error) {
		c.Base, c.Variant = base.summary(trials), varied.summary(trials)
		for n := trials.From; n < trials.To; n++ {
			before, err := base.fight(ctx, n, &c.Base)
			if err != nil {
				return c, err
			}
			after, err := varied.fight(ctx, n, &c.Variant)
			if err != nil {
				return c, err
			}
			c.add(before, after)
		}
		return c, nil
	})
}

type mergeable[T any] interface {
	Merge(T) (T, error)
	Wins(unit.Side) Estimate
}

// inRounds fights a plan's trials, a round at a time if it may stop early. The rounds are
// the same on any number of workers.
func inRounds[T mergeable[T]](ctx context.Context, p Plan, fight func(Range) (T, error)) (total T, err error) {
	if p.Within == 0 {
		return share(ctx, &p, fight)
	}
	const size = 100
	for done := 0; done < p.Trials && err == nil; done += size {
		round := p
		if round.From, round.Trials = p.From+done, min(size, p.Trials-done); p.Progress != nil {
			round.Progress = func(n int) { p.Progress(done + n) }
		}
		result, failure := share(ctx, &round, fight)
		total, err = total.Merge(result)
		if err = cmp.Or(failure, err); total.Wins(unit.First).within(p.Within) && total.Wins(unit.Second).within(p.Within) {
			break
		}
	}
	return total, err
}

// share hands out the trials in batches, in order, and merges what comes back.
// After a failure no more are handed out, but those under way are finished, so
// the lowest failure is found however many workers there are.
func share[T mergeable[T]](ctx context.Context, p *Plan, fight func(Range) (T, error)) (total T, err error) {
	ctx = cmp.Or(ctx, context.Background())
	workers := p.Workers
	if workers == 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	size := max(1, min(64, p.Trials/(8*workers)))
	var mu sync.Mutex
	next, end, done, failedAt := p.From, p.From+p.Trials, 0, 0
	take := func() (batch Range, ok bool) {
		mu.Lock()
		defer mu.Unlock()
		batch = Range{next, min(next+size, end)}
		next = batch.To
		return batch, err == nil && ctx.Err() == nil && batch.From < end
	}
	finish := func(batch Range, result T, failure error) {
		mu.Lock()
		defer mu.Unlock()
		if failure == nil {
			total, failure = total.Merge(result)
			done += batch.To - batch.From
		}
		if failure == nil && p.Progress != nil {
			failure = guard.Run(func() error {
				p.Progress(done)
				return nil
			})
		}
		if failure != nil && (err == nil || batch.From < failedAt) {
			err, failedAt = failure, batch.From
		}
	}
	var wg sync.WaitGroup
	for range min(workers, p.Trials) {
		wg.Go(func() {
			for batch, ok := take(); ok; batch, ok = take() {
				var result T
				// The caller could not recover a panic in its own functions on a worker.
				failure := guard.Run(func() (err error) {
					result, err = fight(batch)
					return err
				})
				finish(batch, result, failure)
			}
		})
	}
	wg.Wait()
	if done < p.Trials && (err == nil || errors.Is(err, ctx.Err())) {
		err = ctx.Err()
	}
	return total, err
}
