package dice_test

import (
	"context"
	"errors"
	"io"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/sandtable/sandtable/dice"
)

func wantError(t *testing.T, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestBadRulesFailEveryWay(t *testing.T) {
	tie := func(int, int) int { return 0 }
	for name, c := range map[string]struct {
		rule func(dice.Roller)
		want error
	}{
		"negative count":   {func(r dice.Roller) { r.Total("", -1, dice.D6) }, dice.ErrRange},
		"too many dice":    {func(r dice.Roller) { r.Total("", dice.MaxDice+1, dice.D6) }, dice.ErrRange},
		"too many pairs":   {func(r dice.Roller) { r.Opposed("", dice.MaxDice/2+1, dice.D6, tie) }, dice.ErrRange},
		"no die":           {func(r dice.Roller) { r.Tally("", dice.D6, nil) }, dice.ErrRange},
		"no sides":         {func(r dice.Roller) { r.Face("", dice.New("blank")) }, dice.ErrRange},
		"too many sides":   {func(r dice.Roller) { r.Face("", dice.D(dice.MaxSides+1)) }, dice.ErrRange},
		"negative cards":   {func(r dice.Roller) { r.Draw("", dice.Deck{{Count: 2}, {Count: -1}}) }, dice.ErrRange},
		"too many cards":   {func(r dice.Roller) { r.Draw("", dice.Deck{{Count: dice.MaxSides}, {Count: 1}}) }, dice.ErrRange},
		"negative rounds":  {func(r dice.Roller) { dice.Repeat(r, -1, 0, nil) }, dice.ErrRange},
		"too many rounds":  {func(r dice.Roller) { dice.Repeat(r, dice.MaxRounds+1, 0, nil) }, dice.ErrRange},
		"empty deck":       {func(r dice.Roller) { r.Draw("", nil) }, dice.ErrExhausted},
		"a total of words": {func(r dice.Roller) { r.Total("", 1, dice.New("ace", "1st")) }, dice.ErrFace},
		"its own failure":  {func(r dice.Roller) { r.Fail(io.EOF) }, io.EOF},
		"a panic":          {func(dice.Roller) { panic(io.EOF) }, io.EOF},
	} {
		rule := func(r dice.Roller) int {
			r.Total("first", 1, dice.D6)
			c.rule(r)
			return 1
		}
		for _, stream := range []*dice.Stream{{Seed: 1, Position: 1}, {Scripted: true, Script: dice.ParseFaces("1 2 1st"), Position: 1}} {
			_, err := dice.Roll(stream, rule)
			wantError(t, name+", rolled", err, c.want)
			_, _, err = dice.Explain(stream, rule)
			wantError(t, name+", explained", err, c.want)
			same(t, name+": position", stream.Position, 1)
		}
		_, err := dice.Odds(rule)
		wantError(t, name+", solved", err, c.want)
	}
}

func twoPools(r dice.Roller) int { return r.Total("first", 1, dice.D6) + r.Total("second", 2, dice.D6) }

func TestBadSources(t *testing.T) {
	showing := func(err error, faces ...dice.Face) dice.Source {
		return sourceFunc(func(dice.Pool) ([]dice.Face, error) { return faces, err })
	}
	for name, c := range map[string]struct {
		source dice.Source
		want   error
	}{
		"script runs out":       {dice.Scripted("1", "2"), dice.ErrExhausted},
		"impossible face":       {dice.Scripted("1", "2", "7"), dice.ErrFace},
		"nil":                   {nil, dice.ErrRange},
		"nil stream":            {(*dice.Stream)(nil), dice.ErrRange},
		"too few faces":         {showing(nil, "1"), dice.ErrFace},
		"a face not on the die": {showing(nil, "0"), dice.ErrFace},
		"its own failure":       {showing(io.EOF), io.EOF},
	} {
		_, err := dice.Roll(c.source, twoPools)
		wantError(t, name+", rolled", err, c.want)
		_, _, err = dice.Explain(c.source, twoPools)
		wantError(t, name+", explained", err, c.want)
		if stream, ok := c.source.(*dice.Stream); ok && stream != nil {
			same(t, name+": position", stream.Position, 0)
		}
	}
}

func TestMergedRuleThatCallsItselfIsEndless(t *testing.T) {
	var again func(dice.Roller, int) int
	again = dice.Merge(func(r dice.Roller, _ int) int {
		if n := r.Total("", 1, dice.D6); n > 1 {
			return n
		}
		return again(r, 0)
	})
	_, err := dice.Odds(func(r dice.Roller) int { return again(r, 0) })
	wantError(t, "recursion", err, dice.ErrEndless)
}

func TestPanicSaysWhatAndWhere(t *testing.T) {
	_, err := dice.Roll(dice.Seeded(1), func(r dice.Roller) int { return []int{}[r.Total("", 1, dice.D6)] })
	var panicked *dice.PanicError
	var cause runtime.Error
	if !errors.As(err, &panicked) || !errors.As(err, &cause) || !strings.Contains(panicked.Stack, t.Name()) {
		t.Errorf("got %#v, want a PanicError with its cause and stack", err)
	}
	_, err = dice.Odds(func(dice.Roller) int { panic("wet powder") })
	if !errors.As(err, &panicked) || err.Error() != "panic: wet powder" {
		t.Errorf("got %v, want the panic's words", err)
	}
}

func TestEndlessRolling(t *testing.T) {
	stream := dice.Seeded(1)
	_, err := dice.Roll(stream, func(r dice.Roller) int {
		for {
			r.Total("again", 24, dice.D6)
		}
	})
	wantError(t, "rolled", err, dice.ErrEndless)
	same(t, "position", stream.Position, 0)

	for _, again := range []int{1, 6} {
		_, err = dice.Odds(func(r dice.Roller) bool {
			for r.Total("tie", 1, dice.D6) == again {
				continue
			}
			return true
		})
		wantError(t, "solved", err, dice.ErrEndless)
	}
}

func TestBudget(t *testing.T) {
	_, err := dice.OddsContext(t.Context(), 1000, twoPools)
	wantError(t, "a small budget", err, dice.ErrBudget)
	_, err = dice.Odds(func(r dice.Roller) int { return r.Total("", dice.MaxDice, dice.D(100)) })
	wantError(t, "a huge pool", err, dice.ErrBudget)
	_, err = dice.OddsContext(t.Context(), 5_000_000, func(r dice.Roller) (sum int) {
		for range 30 {
			sum += r.Total("", 1, dice.D6)
		}
		return sum
	})
	wantError(t, "many pools", err, dice.ErrBudget)
}

func TestCancelledOdds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := dice.OddsContext(ctx, dice.DefaultBudget, func(r dice.Roller) int {
		cancel()
		return r.Total("", 1, dice.D(300)) + r.Total("", 1, dice.D(300))
	})
	wantError(t, "on the way", err, context.Canceled)
	_, err = dice.OddsContext(ctx, dice.DefaultBudget, twoPools)
	wantError(t, "beforehand", err, context.Canceled)
}

func TestImpureRuleHasNoOdds(t *testing.T) {
	for name, later := range map[string]func(dice.Roller){
		"no pool":      func(dice.Roller) {},
		"another kind": func(r dice.Roller) { r.Face("", dice.D6) },
	} {
		runs := 0
		_, err := dice.Odds(func(r dice.Roller) int {
			if runs++; runs == 1 {
				return r.Total("", 1, dice.D6)
			}
			later(r)
			return 0
		})
		if !errors.Is(err, dice.ErrImpure) {
			t.Errorf("%s: got %v, want the rule refused", name, err)
		}
	}
}

func TestScoresThatWouldOverflowAreRefused(t *testing.T) {
	for _, c := range []struct {
		dice, score int
		fits        bool
	}{{1, math.MaxInt, true}, {2, math.MaxInt, false}, {2, math.MaxInt / 2, true}, {2, math.MaxInt/2 + 1, false}, {2, math.MinInt / 2, true}, {3, math.MinInt / 2, false}} {
		rule := func(r dice.Roller) int { return r.Score("huge", c.dice, dice.D6, func(int) int { return c.score }) }
		seeded, seededErr := dice.Roll(dice.Seeded(1), rule)
		_, _, explainedErr := dice.Explain(dice.Seeded(1), rule)
		_, oddsErr := dice.Odds(rule)
		for _, err := range []error{seededErr, explainedErr, oddsErr} {
			if c.fits && (err != nil || seeded != c.dice*c.score) || !c.fits && !errors.Is(err, dice.ErrRange) {
				t.Errorf("%+v: got %d, %v", c, seeded, err)
			}
		}
	}
}
