package renatio_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// lines draws two armies within shot of each other, each in two loose lines, and
// some of the units with their backs to the enemy.
func lines(t *rapid.T) ruleset.Scenario {
	kinds := []renatio.Type{renatio.PikeAndShot, renatio.Shot, renatio.Pike, renatio.Horse, renatio.Skirmishers, renatio.Guns}
	sc := ruleset.Scenario{Turns: 3, Table: table.Layout{Width: 40 * in, Depth: 32 * in}}
	for side, name := range []string{"Blue", "Red"} {
		army := ruleset.Army{Name: name}
		back, sideways := 2*side-1, rapid.IntRange(0, 6).Draw(t, "offset")
		for i := range 5 {
			bases := 3 * rapid.IntRange(1, 3).Draw(t, "ranks")
			facing := 180*side + rapid.IntRange(-15, 15).Draw(t, "slant") + rapid.SampledFrom([]int{0, 0, 0, 180}).Draw(t, "about")
			army.Units = append(army.Units, ruleset.Deployment{
				Name: fmt.Sprint(name, i), Facing: unit.Angle(facing).Normal(), Hits: rapid.IntRange(0, bases).Draw(t, "wounds"),
				At: unit.Inches(6+sideways+8*(i%3), 16+back*(3+6*(i/3))),
				Profile: renatio.TUG{
					Type: rapid.SampledFrom(kinds).Draw(t, "type"), Bases: bases, BaseDepth: in,
					Quality: rapid.SampledFrom([]unit.Quality{unit.Regular, unit.Poor, unit.Elite}).Draw(t, "quality"),
				},
			})
		}
		leader := general(name+" general", "", 5)
		leader.At = unit.Inches(38, 16+10*back)
		army.Units = append(army.Units, leader)
		sc.Armies[side] = army
	}
	return sc
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err) // rapid reports it, and shrinks the case
	}
	return v
}

func TestR3EitherSideMayThrowFirst(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sc := lines(t)
		sides := map[string][]int{} // which side up each file's die falls
		for _, d := range slices.Concat(sc.Armies[0].Units, sc.Armies[1].Units) {
			sides[d.Name] = rapid.SliceOfN(rapid.IntRange(0, 5), 3, 3).Draw(t, "dice")
		}
		first := afterShooting(sc, sides)
		sc.Armies[0], sc.Armies[1] = sc.Armies[1], sc.Armies[0]
		if diff := cmp.Diff(first, afterShooting(sc, sides)); diff != "" {
			t.Fatal(diff)
		}
	})
}

// afterShooting has every unit shoot that can, with no charges, and returns the
// state of each by name.
func afterShooting(sc ruleset.Scenario, sides map[string][]int) map[string]string {
	g := must(ruleset.NewGame(renatio.Rules(), sc, ruleset.OwnDice()))
	for q := g.Question(); q != nil && q.Kind != ruleset.KindActivate; q = g.Question() {
		answer := q.Choose(q.Len() - 1)
		switch q.Kind {
		case ruleset.KindFire:
			answer = q.Choose(0)
		case ruleset.KindRoll:
			answer = q.Show(facesByFile(g.View(unit.Neither), q, sides)...)
		}
		must(0, g.Answer(answer))
	}
	states := map[string]string{}
	for u := range g.View(unit.Neither).Units() {
		states[u.Name] = fmt.Sprint(u.Hits, u.Status, u.Pose)
	}
	return states
}

func facesByFile(v ruleset.View, q *ruleset.Question, sides map[string][]int) (faces []dice.Face) {
	var left []ruleset.Shot // of the latest salvo, those yet to be thrown: the front's come first
	for _, e := range v.Events(0) {
		switch e.Kind {
		case ruleset.Fired:
			left = slices.SortedStableFunc(slices.Values(e.Shots), func(a, b ruleset.Shot) int { return min(int(a.Aspect), 1) - min(int(b.Aspect), 1) })
		case ruleset.Rolled:
			left = left[len(e.Throw.Faces):]
		}
	}
	for i, die := range q.Dice {
		faces = append(faces, die.Faces[sides[v.Unit(left[i].Firer).Name][left[i].Files.First]])
	}
	return faces
}

func TestR5TheColourStaysOnTheLadder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, steps := renatio.Colour(rapid.IntRange(0, 4).Draw(t, "colour")), rapid.Int().Draw(t, "steps")
		to := from.Shift(steps)
		if to < renatio.Black || to > renatio.Red || steps > 0 && to < from || steps < 0 && to > from {
			t.Fatalf("%v shifted by %d is %v", from, steps, to)
		}
	})
}

func TestWhatHoldsInEveryBattle(t *testing.T) {
	// The two generals draw the whole of this deck, so every card can be traced.
	deck := renatio.Deck{Black: 1, White: 2, Green: 3, Yellow: 2, Red: 2}
	rules := must(renatio.Rules().With(ruleset.NewHouseRule("ten cards", ruleset.Set(func(d *renatio.Deck) { *d = deck }))))
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		g := must(ruleset.NewGame(rules, lines(t), ruleset.Seed(seed)))
		keen, careless := bot.New(seed), bot.Random(seed)
		for {
			// The second side is played from here, to count the cards whenever it is asked.
			must(0, g.Play(context.Background(), keen, nil))
			if g.Question() == nil {
				break
			}
			if got := cardsOfTheTurn(g); got != deck {
				t.Fatalf("in hand or played: %+v, of %+v", got, deck)
			}
			must(0, g.Answer(must(careless.Answer(g.View(unit.Second), g.Question()))))
		}
		v := g.View(unit.Neither)
		checkOneShotATurn(t, v)
		checkDriveBacks(t, v)
		checkWounds(t, v)
	})
}

// cardsOfTheTurn counts the cards that are in hand or have been played.
func cardsOfTheTurn(g *ruleset.Game) renatio.Deck {
	n, v := map[string]int{}, g.View(unit.Neither)
	for u := range v.Units() {
		if u.Arm == unit.Leader {
			for _, c := range renatio.HandOf(g.View(u.Side).Unit(u.ID)) {
				n[c.String()]++
			}
		}
	}
	for _, e := range v.Events(0) {
		if card, ok := strings.CutPrefix(e.Text, "is prompted with a "); ok && e.Turn == v.Turn() {
			n[strings.TrimSuffix(card, " card")]++
		}
	}
	return renatio.Deck{Black: n["black"], White: n["white"], Green: n["green"], Yellow: n["yellow"], Red: n["red"]}
}

// checkOneShotATurn is R2: a unit shoots in one phase of a turn, and each of its files once.
func checkOneShotATurn(t *rapid.T, v ruleset.View) {
	phases, files := map[[2]int]string{}, map[[3]int]bool{}
	for _, e := range v.Events(0) {
		for _, shot := range e.Shots {
			turn, file := [2]int{e.Turn, int(shot.Firer)}, [3]int{e.Turn, int(shot.Firer), shot.Files.First}
			if phase, shot := phases[turn]; files[file] || shot && phase != e.Phase {
				t.Fatalf("unit %d shoots twice in turn %d", turn[1], e.Turn)
			}
			phases[turn], files[file] = e.Phase, true
		}
	}
}

// checkDriveBacks is R13: no farther than its move in a phase, and never into another unit.
func checkDriveBacks(t *rapid.T, v ruleset.View) {
	standing, driven := map[unit.ID]unit.Footprint{}, map[string]unit.Length{}
	for u := range v.After(0).Units() {
		if u.Troops() {
			standing[u.ID] = u.Footprint()
		}
	}
	for _, e := range v.Events(0) {
		f, troops := standing[e.Unit]
		switch {
		case e.Kind == ruleset.Became && e.Status == unit.Lost:
			delete(standing, e.Unit)
		case troops && (e.Kind == ruleset.Moved || e.Kind == ruleset.Pushed):
			f.Pose = e.To
			standing[e.Unit] = f
		}
		if e.Kind != ruleset.Pushed {
			continue
		}
		key := fmt.Sprint(e.Turn, e.Phase, e.Unit)
		move := map[unit.Arm]unit.Length{unit.Foot: 3 * bw, unit.Skirmishers: 4 * bw, unit.Horse: 5 * bw, unit.Guns: 2 * bw}[v.Unit(e.Unit).Arm]
		if driven[key] += e.From.At.Distance(e.To.At); driven[key] > move+unit.Tolerance {
			t.Fatalf("unit %d is driven back %v in turn %d", e.Unit, driven[key], e.Turn)
		}
		for id, other := range standing {
			if id != e.Unit && v.Table().Contact(f, other) == unit.Overlapping {
				t.Fatalf("unit %d is driven into unit %d in turn %d", e.Unit, id, e.Turn)
			}
		}
	}
}

// checkWounds is R15: lost bases and marked wounds add up to the wounds scored.
func checkWounds(t *rapid.T, v ruleset.View) {
	scored := map[unit.ID]int{}
	for _, e := range v.Events(0) {
		if e.Kind == ruleset.Scored {
			scored[e.Unit] += e.Hits
		}
	}
	for u := range v.After(0).Units() {
		w, now := renatio.Wounds{Bases: u.Files * u.Ranks, Taken: u.Hits + scored[u.ID]}, v.Unit(u.ID)
		if 3*(w.Bases-now.Stands())+w.Marked() != min(w.Taken, 3*w.Bases) || w.BasesLeft() != now.Stands() || w.Broken() == now.InPlay() {
			t.Fatalf("%s has %d bases and is %v, with %+v", u.Name, now.Stands(), now.Status, w)
		}
	}
}
