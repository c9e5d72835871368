package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
)

func TestResumedGameTellsTheUnbrokenStory(t *testing.T) {
	for _, flags := range []string{
		"-rules macduff -players bot,random",
		"-rules renatio -players random,bot",
		"-rules HCG -players bot,bot",
		"-rules hcg -fire renatio -melee macduff -morale macduff -players random,bot -seed 7",
	} {
		t.Run(flags, func(t *testing.T) {
			const answers = 150
			args, path := strings.Fields(flags), tempPath(t, "game.json")
			unbroken := sit(t, "", append(args, "-stop-after", strconv.Itoa(answers))...)
			for _, n := range []int{0, 1, 37, 100} {
				stopped := sit(t, "", append(args, "-stop-after", strconv.Itoa(n), "-save", path)...)
				if !strings.HasPrefix(unbroken.story, stopped.story) {
					t.Errorf("the story of %d answers is not the start of the whole", n)
				}
				resumed := sit(t, "", "-load", path, "-stop-after", strconv.Itoa(answers-n))
				if diff := cmp.Diff(unbroken.story, resumed.story); diff != "" {
					t.Errorf("resumed after %d answers (-unbroken +resumed):\n%s", n, diff)
				}
			}
		})
	}
}

func TestGameMayStopAtEveryAnswer(t *testing.T) {
	path := tempPath(t, "game.json")
	args := []string{"-scenario", tempFile(t, "skirmish.json", skirmish), "-players", "bot,random"}
	unbroken := sit(t, "", args...)
	wantIn(t, unbroken.story, "A skirmish", "Rules: hcg.")

	last := sit(t, "", append(args, "-stop-after", "0", "-save", path)...)
	for !saved(t, path).Result().Over {
		last = sit(t, "", append(args, "-stop-after", "1", "-save", path, "-load", path)...)
	}
	for _, s := range []sitting{last, sit(t, "", "-load", path)} {
		if diff := cmp.Diff(unbroken.story, s.story); diff != "" {
			t.Errorf("(-unbroken +resumed):\n%s", diff)
		}
	}
}

// interrupter is a keyboard at which Ctrl-C is pressed, and nothing else.
type interrupter struct {
	interrupt context.CancelFunc
	done      <-chan struct{}
}

func (k interrupter) Read([]byte) (int, error) {
	k.interrupt()
	<-k.done
	return 0, io.EOF
}

func TestStoppingLosesNothing(t *testing.T) {
	typed := func(text string) func(context.CancelFunc) io.Reader {
		return func(context.CancelFunc) io.Reader { return strings.NewReader(text) }
	}
	for name, then := range map[string]func(context.CancelFunc) io.Reader{
		"end of input": typed(""),
		"quit":         typed("QUIT\n1\n"),
		"interrupt":    func(cancel context.CancelFunc) io.Reader { return interrupter{cancel, t.Context().Done()} },
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			path, report := tempPath(t, "game.json"), tempPath(t, "report.html")
			s, err := try(ctx, io.MultiReader(strings.NewReader("1\n"), then(cancel)), "-rules", "hcg", "-save", path, "-report", report)
			if err != nil {
				t.Fatal(err)
			}
			wantIn(t, s.screen, "-load", "game.json")
			wantIn(t, contents(t, report), "<html")
			if n := saved(t, path).Question().Number; n != 2 {
				t.Errorf("saved at question %d, want 2", n)
			}
		})
	}
}

func TestInterruptStopsBots(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s, err := try(ctx, strings.NewReader(""), "-players", "bot,bot")
	if err != nil {
		t.Fatal(err)
	}
	wantIn(t, s.screen, "not saved")
}

func TestPlayersMayChangeOnLoading(t *testing.T) {
	path := tempPath(t, "game.json")
	sit(t, "", "-save", path)
	sit(t, "", "-load", path, "-save", path, "-players", "bot,bot", "-stop-after", "3")
	s := sit(t, "", "-load", path)
	if strings.Contains(s.screen, "> ") {
		t.Errorf("a human was asked:\n%s", s.screen)
	}
}

func TestSavesOfOtherHosts(t *testing.T) {
	cards, renamed := macduff.Rules(), macduff.Rules()
	cards.Sequence, renamed.Fire.Name = macduff.CardSequence(), "grapeshot"
	compact, err := hcg.Rules().With(hcg.CompactScale())
	if err != nil {
		t.Fatal(err)
	}
	for want, rules := range map[string]ruleset.Ruleset{
		"Rules: macduff cards": cards,
		`unknown fire rule "grapeshot"; want one of ["hcg" "macduff" "renatio"]`: renamed,
		`house rule "compact scale" is written in Go`:                            compact,
	} {
		game, err := ruleset.NewGame(rules, macduff.Action1759())
		if err != nil {
			t.Fatal(err)
		}
		path := tempPath(t, "game.json")
		if err := game.SaveFile(path); err != nil {
			t.Fatal(err)
		}
		s, err := try(t.Context(), strings.NewReader(""), "-load", path)
		wantIn(t, fmt.Sprint(s.story, err), want)
	}
}

func TestOnlyAPersonAtATerminalWithNoSeedGetsSecretDice(t *testing.T) {
	for _, c := range []struct {
		args             string
		terminal, secret bool
	}{{"", true, true}, {"", false, false}, {"-seed 1", true, false}, {"-players bot,bot", true, false}} {
		o, err := parseFlags(strings.Fields(c.args))
		if err != nil {
			t.Fatal(err)
		}
		o.atTerminal = c.terminal
		if g, _, err := newGame(o); err != nil || g.SecretDice() != c.secret {
			t.Errorf("%+v: got %v, %v", c, g.SecretDice(), err)
		}
	}
}

func TestAClosedPipeSavesTheGame(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the go command")
	}
	program, path := tempPath(t, "umpire.exe"), tempPath(t, "game.json")
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	reader, writer, err := os.Pipe()
	if err != nil || reader.Close() != nil {
		t.Fatal("no closed pipe:", err)
	}
	umpire := exec.CommandContext(t.Context(), program, "-players", "bot,bot", "-save", path)
	umpire.Stdout = writer
	if err := errors.Join(umpire.Run(), writer.Close()); err == nil {
		t.Error("it did not say that the story was lost")
	}
	if saved(t, path).Question() == nil {
		t.Error("it played on with nobody reading")
	}
}
