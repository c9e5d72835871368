package hcg_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/unit"
)

// scores says what a shot does on Blue, Red and CnC in turn, in incremental hits,
// or just what it does if it throws no die.
func scores(t *testing.T, shot func(dice.Roller) hcg.Hit) string {
	t.Helper()
	var hits []string
	for _, face := range []dice.Face{hcg.Blue, hcg.Red, hcg.CnC} {
		hit, throws, err := dice.Explain(dice.Scripted(face), shot)
		if err != nil {
			t.Fatal(err)
		}
		if len(throws) == 0 {
			return fmt.Sprint(int(hit))
		}
		hits = append(hits, fmt.Sprint(int(hit)))
	}
	return strings.Join(hits, "")
}

func TestH12TheDie(t *testing.T) {
	var faces []dice.Face
	for side, d := 0, hcg.StandardDie(); side < d.Sides(); side++ {
		faces = append(faces, d.Face(side))
	}
	same(t, "faces", faces, []dice.Face{"Blue", "Blue", "Blue", "Red", "Red", "CnC"})
	for hexes, want := range map[int]string{2: "1", 4: "1/2", 6: "1/3", 8: "1/6", 9: "0"} {
		odds, err := dice.Odds(hcg.Shot{Hexes: hexes}.Resolve)
		if err != nil {
			t.Fatal(err)
		}
		same(t, fmt.Sprint("the chance of a hit at ", hexes), dice.AtLeast(odds, hcg.IncrementalHit).RatString(), want)
	}
}

func TestH13H15EveryRange(t *testing.T) {
	for name, c := range map[string]struct {
		firer hcg.Regiment
		want  string // from one hex to just out of range
	}{
		"musket":            {foot, "3 3 300 300 030 030 001 001 0"},
		"rifle":             {rifles, "3 3 300 300 030 030 001 001 001 0"},
		"repeater":          {hcg.Regiment{Weapon: unit.Repeater}, "3 3 300 300 030 030 003 003 003 0"},
		"12-pounder":        {hcg.Regiment{Type: hcg.FootGuns, Pounds: 12}, "3 3 3 3 300 300 300 300 030 030 030 030 001 001 001 001 0"},
		"13-pounder":        {hcg.Regiment{Type: hcg.HorseGuns, Pounds: 13}, "3 3 3 3 300 300 300 300 030 030 030 030 003 003 003 003 0"},
		"rifled gun":        {hcg.Regiment{Type: hcg.FootGuns, Rifled: true}, "3 3 3 3 300 300 300 300 030 030 030 030 001 001 001 001 001 0"},
		"H29 pistol":        {hcg.Regiment{Type: hcg.HeavyCavalry, Weapon: unit.Pistol}, "3 300 030 001 0"},
		"H29 plain cavalry": {horse, "0"},
	} {
		t.Run(name, func(t *testing.T) {
			var got []string
			for i := range strings.Fields(c.want) {
				got = append(got, scores(t, hcg.Shot{Firer: c.firer, Hexes: i + 1}.Resolve))
			}
			same(t, "scores", strings.Join(got, " "), c.want)
		})
	}
}

func TestH14Modifiers(t *testing.T) {
	for name, c := range map[string]struct {
		shot hcg.Shot
		want string
	}{
		"stationary":                     {hcg.Shot{Hexes: 6, Stationary: true}, "300"},
		"flank":                          {hcg.Shot{Hexes: 6, Flank: true}, "300"},
		"both":                           {hcg.Shot{Hexes: 6, Stationary: true, Flank: true}, "3"},
		"cover":                          {hcg.Shot{Hexes: 2, Cover: true}, "300"},
		"cover cancels stationary":       {hcg.Shot{Hexes: 2, Stationary: true, Cover: true}, "3"},
		"nothing is nearer than first":   {hcg.Shot{Hexes: 1, Stationary: true, Flank: true}, "3"},
		"past the fourth":                {hcg.Shot{Hexes: 7, Cover: true}, "0"},
		"range is not stretched":         {hcg.Shot{Hexes: 9, Stationary: true, Flank: true}, "0"},
		"the extra hex is the fourth":    {hcg.Shot{Firer: rifles, Hexes: 9, Stationary: true}, "010"},
		"H15 still outermost if nearer":  {hcg.Shot{Hexes: 7, Stationary: true, Flank: true}, "100"},
		"H15 not outermost when farther": {hcg.Shot{Hexes: 6, Cover: true}, "003"},
	} {
		t.Run(name, func(t *testing.T) { same(t, "scores", scores(t, c.shot.Resolve), c.want) })
	}
}

func TestH13H15FiguresCanBeSet(t *testing.T) {
	f := hcg.StandardFire()
	f.PistolBand, f.RifledExtra, f.RedHit, f.OuterHits = 3, 2, 4, 2
	for shot, want := range map[hcg.Shot]string{
		{Firer: hcg.Regiment{Weapon: unit.Pistol}, Hexes: 3}: "4",
		{Firer: rifles, Hexes: 10}:                           "002",
		{Firer: rifles, Hexes: 11}:                           "0",
	} {
		same(t, fmt.Sprint(shot), scores(t, func(r dice.Roller) hcg.Hit { return f.Shot(r, shot) }), want)
	}
}

func TestBadShots(t *testing.T) {
	for name, c := range map[string]struct {
		shot func(dice.Roller) hcg.Hit
		want error
	}{
		"no range":     {hcg.Shot{}.Resolve, dice.ErrRange},
		"a huge range": {hcg.Shot{Hexes: 1 << 30}.Resolve, dice.ErrRange},
		"no such type": {hcg.Shot{Firer: hcg.Regiment{Type: "camels"}, Hexes: 1}.Resolve, unit.ErrInvalid},
		"no figures":   {func(r dice.Roller) hcg.Hit { return hcg.FireSettings{}.Shot(r, hcg.Shot{Hexes: 1}) }, dice.ErrRange},
		"not a face":   {hcg.Shot{Hexes: 4}.Resolve, dice.ErrFace},
	} {
		if _, err := dice.Roll(dice.Scripted("6"), c.shot); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestHitString(t *testing.T) {
	same(t, "words", fmt.Sprint([]hcg.Hit{0, 1, 2, 3}), "[miss incremental hit 2 incremental hits red hit]")
}
