package main

import (
	"os"
	"strings"
	"testing"
)

func TestBadInputIsRefusedBeforePlay(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"skirmish.json": skirmish,
		"misspelt.json": strings.Replace(skirmish, "turns", "truns", 1),
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	sit(t, "", "-save", "game.json")
	before := contents(t, "game.json")

	for flags, want := range map[string]string{
		"-rules chess":       `unknown game "chess"`,
		"-morale chess":      `unknown game "chess"`,
		"-players human":     "two players",
		"-players human,cat": `unknown player "cat"`,
		"-stop-after -1":     "0 or more",
		"-seed many":         "-seed",
		"-save=":             "-save",
		"game.json":          "unexpected argument",

		"-scenario absent.json":                   "absent.json",
		"-scenario misspelt.json -save game.json": "misspelt.json: bad scenario",
		"-load skirmish.json":                     "skirmish.json: bad save",

		"-save absent/game.json":                        "cannot write absent/game.json",
		"-report . -save game.json":                     "not a regular file",
		"-save new -report ./new":                       "both name",
		"-scenario skirmish.json -save ./skirmish.json": "both name",
		"-scenario skirmish.json -report skirmish.json": "both name",
		"-load game.json -report game.json":             "both name",

		"-load game.json -rules hcg":              "-rules hcg contradicts game.json",
		"-load game.json -fire renatio":           "-fire renatio contradicts",
		"-load game.json -seed 2":                 "-seed 2 contradicts",
		"-load game.json -own-dice":               "-own-dice=true contradicts",
		"-load game.json -scenario skirmish.json": "another scenario",
	} {
		s, err := try(t.Context(), strings.NewReader("1\n"), strings.Fields(flags)...)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: got %v, want one line with %q", flags, err, want)
		}
		if s != (sitting{}) {
			t.Errorf("%s: printed %q", flags, s)
		}
	}
	if contents(t, "game.json") != before || contents(t, "skirmish.json") != skirmish {
		t.Error("a file was overwritten")
	}
	if left, _ := os.ReadDir("."); len(left) != 3 {
		t.Errorf("files were left behind: %v", left)
	}
}

func TestRulesFlagBeatsTheScenariosGame(t *testing.T) {
	s := sit(t, "", "-scenario", tempFile(t, "skirmish.json", skirmish), "-rules", "MacDuff", "-fire", "renatio")
	wantIn(t, s.story, "Rules: macduff with renatio fire.")
}
