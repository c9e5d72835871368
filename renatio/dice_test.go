package renatio_test

import (
	"errors"
	"math/big"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

func TestR5ColoursWithNoTable(t *testing.T) {
	for shooting, want := range map[renatio.Shooting]renatio.Colour{
		{}:                                       renatio.Green,
		{Long: true}:                             renatio.White,
		{Flank: true}:                            renatio.Yellow,
		{Cover: true}:                            renatio.White,
		{OneRank: true}:                          renatio.White,
		{Long: true, Flank: true}:                renatio.Green,
		{Long: true, Cover: true}:                renatio.Black,
		{Long: true, Cover: true, OneRank: true}: renatio.Black,
		// Held to the ladder only once they are added up.
		{Long: true, Cover: true, OneRank: true, Flank: true}: renatio.Black,
	} {
		shooting.Files = 2
		if got, err := shooting.Pool(); err != nil || len(got) != 2 || got[0] != want || got[1] != want {
			t.Errorf("%+v throws %v, %v; want two %v dice", shooting, got, err, want)
		}
	}
}

func TestR5TheLadder(t *testing.T) {
	var up []string
	for steps := -3; steps <= 3; steps++ {
		up = append(up, renatio.Green.Shift(steps).String())
	}
	equal(t, "from three down to three up", up, []string{"black", "black", "white", "green", "yellow", "red", "red"})
}

func TestColoursAsText(t *testing.T) {
	var c renatio.Colour
	if err := c.UnmarshalText([]byte(" Yellow ")); err != nil || c != renatio.Yellow {
		t.Errorf("read %v, %v; want yellow", c, err)
	}
	if text, err := renatio.White.MarshalText(); err != nil || string(text) != "white" {
		t.Errorf("wrote %q, %v; want white", text, err)
	}
	if err := c.UnmarshalText([]byte("mauve")); !errors.Is(err, unit.ErrInvalid) {
		t.Errorf("reading mauve: %v", err)
	}
	if _, err := (renatio.Red + 1).MarshalText(); !errors.Is(err, unit.ErrInvalid) {
		t.Errorf("writing a sixth colour: %v", err)
	}
}

func TestR6Faces(t *testing.T) {
	for colour, want := range map[renatio.Colour]string{
		renatio.Black:  "X S blank blank blank blank",
		renatio.White:  "X X S blank blank blank",
		renatio.Green:  "skull X X S blank blank",
		renatio.Yellow: "skull X X X S blank",
		renatio.Red:    "skull skull X X X S",
	} {
		die := renatio.StandardDice().Die(colour)
		var got []dice.Face
		for side := range die.Sides() {
			got = append(got, die.Face(side))
		}
		equal(t, colour.String(), got, dice.ParseFaces(want))
	}
}

func TestR6ReplacedInShootingAndCombat(t *testing.T) {
	coin := house(ruleset.Set(func(d *renatio.Dice) { d.Green = renatio.Faces{Skull: 1, Blank: 1} }))
	for phase, g := range map[string]game{
		"shooting": start(t, facing("a", 4, "S"), coin).volley(),
		"combat":   start(t, facing("a", 0, "P"), coin).until("fighting"),
	} {
		equal(t, phase, g.Open().Dice[0].Faces, []dice.Face{renatio.Skull, renatio.Blank})
		if err := g.Answer(g.Open().Show(renatio.X, renatio.X, renatio.X)); !errors.Is(err, dice.ErrFace) {
			t.Errorf("%s: a face that the die has lost: %v", phase, err)
		}
	}
}

func TestR7WoundsAndDriveBacks(t *testing.T) {
	for faces, want := range map[string]renatio.Damage{
		"skull blank blank": {Wounds: 2, DriveBacks: 1},
		"X blank blank":     {Wounds: 1, DriveBacks: 1},
		"S blank blank":     {Wounds: 0, DriveBacks: 1},
		"blank blank blank": {},
		"skull S S":         {Wounds: 2, DriveBacks: 3},
		"skull skull X":     {Wounds: 5, DriveBacks: 3},
	} {
		got, err := dice.Roll(dice.Scripted(dice.ParseFaces(faces)...), renatio.Shooting{Files: 3}.Resolve)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, faces, got, want)

		g := start(t, facing("a", 4, "S")).volley()
		g.Throw(faces)
		equal(t, faces+" on the table", renatio.Damage{Wounds: g.Unit("a").Hits, DriveBacks: int(g.north("a") / bw)}, want)
	}
}

func TestR7Odds(t *testing.T) {
	odds, err := dice.Odds(renatio.Pool{renatio.Black, renatio.Red}.Resolve)
	if err != nil {
		t.Fatal(err)
	}
	// Of 36 throws: black's X, S or four blanks, by red's two skulls, three X or S.
	want := map[renatio.Damage]int64{
		{Wounds: 3, DriveBacks: 2}: 2, {Wounds: 2, DriveBacks: 2}: 3 + 2, {Wounds: 1, DriveBacks: 2}: 1 + 3, {Wounds: 0, DriveBacks: 2}: 1,
		{Wounds: 2, DriveBacks: 1}: 8, {Wounds: 1, DriveBacks: 1}: 12, {Wounds: 0, DriveBacks: 1}: 4,
	}
	for damage, n := range want {
		if got := dice.Exactly(odds, damage); got.Cmp(big.NewRat(n, 36)) != 0 {
			t.Errorf("%+v: %v, want %d/36", damage, got, n)
		}
	}
}

func TestShootingExplainsItself(t *testing.T) {
	_, throws, err := dice.Explain(dice.Scripted(renatio.S), renatio.Shooting{Files: 1, Flank: true, OneRank: true}.Resolve)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "throws", throws, []dice.Throw{{
		Label: "shooting", Dice: []string{"green"}, Faces: []dice.Face{renatio.S},
		Modifiers: []dice.Modifier{{Name: "flank or rear", Rule: "R5", Value: 1}, {Name: "one rank", Rule: "R16", Value: -1}},
	}})
}

func TestBadDice(t *testing.T) {
	for name, c := range map[string]struct {
		rule func(dice.Roller) renatio.Damage
		want error
	}{
		"negative files":     {renatio.Shooting{Files: -1}.Resolve, dice.ErrRange},
		"too many files":     {renatio.Shooting{Files: dice.MaxDice + 1}.Resolve, dice.ErrRange},
		"below black":        {renatio.Pool{renatio.Black - 1}.Resolve, unit.ErrInvalid},
		"above red":          {renatio.Pool{renatio.Red + 1}.Resolve, unit.ErrInvalid},
		"a skull on white":   {renatio.Pool{renatio.White}.Resolve, dice.ErrFace},
		"dice with no faces": {func(r dice.Roller) renatio.Damage { return renatio.Dice{}.Throw(r, renatio.Pool{renatio.Red}) }, dice.ErrRange},
	} {
		if _, err := dice.Roll(dice.Scripted(renatio.Skull), c.rule); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}
