package renatio_test

import (
	"math/big"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

func TestR3ShootingIsSimultaneous(t *testing.T) {
	// At the limit of short range, m is dealt what would cost it two bases and
	// leave it out of reach, or break it. It shoots as it stood all the same.
	for name, wounds := range map[string]int{"driven back": 2, "broken": 8} {
		t.Run(name, func(t *testing.T) {
			g := start(t, facing("m", 4, "S"), wounded("m", wounds)).volley()
			g.Throw("skull skull skull")
			equal(t, "the reply", g.pool(), map[int]string{2: "green green green", 8: "white green white"}[wounds])
			g.Throw("X X blank")
			equal(t, "wounds", []int{g.Unit("S").Hits, g.Unit("m").Hits}, []int{2, wounds + 6})
			equal(t, "S is moved", g.north("S"), -2*bw)
		})
	}
}

func TestR4ADieForEachFile(t *testing.T) {
	g := start(t, `
		aaaaaaaaaa
		..........
		SSSSSSSSSS
		SSSSSSSSSS
		SSSSSSSSSS`)
	equal(t, "dice", g.volley().pool(), "green green green green green")
}

func TestR4FilesChoose(t *testing.T) {
	const diagram = `
		bbaa..
		bbaa..
		......
		SSSSSS
		SSSSSS`
	files := func(g game) map[string][]int {
		fired := map[string][]int{}
		for _, e := range g.until("moving").Events(ruleset.Fired) {
			for _, shot := range e.Shots {
				name := g.View(unit.Neither).Unit(shot.Target).Name
				fired[name] = append(fired[name], shot.Files.First)
			}
		}
		return fired
	}
	g := start(t, diagram).volley()
	equal(t, "each straight ahead", files(g), map[string][]int{"b": {0}, "a": {1, 2}})

	g = start(t, diagram).until("aim")
	g.Choose("shoot", "a")
	equal(t, "all at one", files(g), map[string][]int{"a": {0, 1, 2}})

	g = start(t, diagram).until("aim")
	g.Choose("choose file by file").Choose("shoot", "a").Choose("hold fire").Choose("shoot", "a")
	equal(t, "one declines", files(g), map[string][]int{"a": {0, 2}})

	g = start(t, diagram).until("aim")
	g.Choose("hold fire")
	equal(t, "all decline", files(g), map[string][]int{})
}

func TestR5ColoursOnTheTable(t *testing.T) {
	const flank = `
		..ee..
		..ee..
		..ee..
		..ee..
		......
		SSSSSS
		SSSSSS`
	const hedge = `
		aaaaaa
		aaaaaa
		------
		......
		SSSSSS
		SSSSSS`
	shift := func(name string, by int) ruleset.Change {
		return ruleset.ReplaceModifier(ruleset.Modifier[ruleset.Shot]{Name: name, Value: by})
	}
	for _, c := range []arcCase{
		{name: "flank", want: "yellow yellow yellow", diagram: flank},
		{name: "flank at long range", want: "green green green", diagram: flank, options: []option{nudge("e", 0, 3*bw)}},
		{name: "rear", want: "yellow yellow yellow", diagram: facing("n", 4, "S")},
		{name: "cover", want: "white white white", diagram: hedge},
		{name: "no worse than black", want: "black black black", diagram: hedge, options: []option{nudge("S", 0, -2*bw), wounded("S", 9)}},
		{name: "no better than red", want: "red red red", diagram: flank, options: []option{house(shift("flank or rear", 4))}},
		{name: "added up before they are held", want: "yellow yellow yellow", diagram: facing("n", 6, "S"),
			options: []option{house(shift("long range", -4), shift("flank or rear", 5))}},
	} {
		t.Run(c.name, func(t *testing.T) { equal(t, "dice", start(t, c.diagram, c.options...).volley().pool(), c.want) })
	}
}

func TestR16LostRanks(t *testing.T) {
	for wounds, want := range map[int]string{2: "green green green", 3: "white green green", 6: "white green white", 9: "white white white"} {
		equal(t, "formed foot", start(t, facing("a", 4, "S"), wounded("S", wounds)).volley().pool(), want)
	}
	const skirmishers = `
		aaaaaa
		......
		KKKKKK`
	equal(t, "skirmishers in one rank", start(t, skirmishers).volley().pool(), "green green green")
	equal(t, "with an empty file", start(t, skirmishers, wounded("K", 3)).volley().pool(), "green green")
}

func TestAShotHasOdds(t *testing.T) {
	g := start(t, facing("a", 4, "S"), wounded("a", 4)).until("aim")
	o, _ := g.Find("shoot")
	forecasts, err := g.View(unit.First).Odds(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	// Only three skulls make the tenth wound, and only three blanks do nothing.
	for fate, want := range map[ruleset.Fate]*big.Rat{ruleset.Lost: big.NewRat(1, 216), ruleset.Stands: big.NewRat(1, 27)} {
		equal(t, fate.String(), dice.Exactly(forecasts[0].Fates(), fate).String(), want.String())
	}
}

func TestR30UnitsOfOtherGames(t *testing.T) {
	// Sixteen figures of half an inch are four base widths.
	battalion := unit.Traits{Weapon: unit.Musket, Files: 16, Ranks: 2, Points: 1, StandWidth: in / 2, StandDepth: in}
	wide := func(gap string) string { return "aaaaaaaa aaaaaaaa " + gap + " SSSSSSSS SSSSSSSS" }
	equal(t, "shooting", start(t, wide("."), profile("S", battalion)).volley().pool(), "green green green green")
	equal(t, "combat", start(t, wide(""), profile("S", battalion)).until("fighting").pool(), "green green green green")

	halved := ruleset.WrapFire(func(s *ruleset.Step, salvo ruleset.Salvo, next ruleset.FireResolver) ruleset.Effect {
		var half ruleset.Salvo
		for _, shot := range salvo {
			shot.Half = true
			half = append(half, shot)
		}
		return next.Resolve(s, half)
	})
	equal(t, "three files at half effect", start(t, facing("a", 4, "S"), house(halved)).volley().pool(), "green green")

	officer := unit.Traits{Arm: unit.Leader, Files: 1, Ranks: 1, Points: 1, StandWidth: in, StandDepth: in}
	g := start(t, facing("a", 4, "S"), profile("Blue general", officer))
	equal(t, "a leader's cards", len(renatio.HandOf(g.Unit("Blue general"))), 3)
}
