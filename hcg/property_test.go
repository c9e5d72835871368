package hcg_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// A kind is a regiment, with its move in hexes (H17).
type kind struct {
	hcg.Regiment
	move int
}

var kinds = []kind{
	{foot, 2}, {rifles, 2}, {guns, 2}, {horse, 5}, {hcg.Regiment{Type: hcg.Skirmishers}, 3},
	{hcg.Regiment{Type: hcg.HeavyCavalry, Weapon: unit.Pistol}, 4}, {hcg.Regiment{Type: hcg.HorseGuns}, 5}, {officer, 3},
}

// skirmish draws two small armies within shot of each other, and each unit's move.
func skirmish(t *rapid.T) (sc ruleset.Scenario, moves map[string]int) {
	var pieces []piece
	moves = map[string]int{}
	for side, deploy := range []func(string, hcg.Regiment, int, int) piece{french, austrian} {
		for i := range rapid.IntRange(2, 5).Draw(t, "units") {
			choice := kinds
			if i == 0 {
				choice = kinds[:len(kinds)-1] // an army needs more than officers
			}
			k, name := rapid.SampledFrom(choice).Draw(t, "kind"), fmt.Sprint("unit ", len(pieces)+1)
			row := 12 + 7*side + rapid.IntRange(0, 2).Draw(t, "row")
			pieces = append(pieces, deploy(name, k.Regiment, 8+2*i, row).in(fmt.Sprint("group ", rapid.IntRange(1, 3).Draw(t, "group"))))
			moves[name] = k.move
		}
	}
	sc = with(field(pieces...), table.Woods, rapid.IntRange(8, 14).Draw(t, "woods"), 16, 17)
	sc.Turns, sc.Era = 4, rapid.SampledFrom([]ruleset.Era{ruleset.Smoothbore, ruleset.Rifled}).Draw(t, "era")
	return sc, moves
}

func TestPropertiesOfRandomPlay(t *testing.T) {
	seen := map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		sc, moves := skirmish(t)
		seed := rapid.Uint64().Draw(t, "seed")
		g, err := ruleset.NewGame(hcg.Rules(), sc, ruleset.Seed(seed))
		if err == nil {
			err = g.Play(t.Context(), bot.Random(seed), bot.Random(seed+1))
		}
		if err != nil {
			t.Fatal(err)
		}
		v, turns := g.View(unit.Neither), map[int][]ruleset.Event{}
		for _, e := range v.Events(0) {
			turns[e.Turn] = append(turns[e.Turn], e)
		}
		for turn := 1; turn <= v.Turn(); turn++ {
			checkUnits(t, v, turns[turn], sc.Era, moves, seen)
			checkGroups(t, v.After(turn-1), v.After(turn), turns[turn])
		}
	})
	for _, what := range []string{"a second shot", "a mover's shot", "a shot at a STOP", "a move after a STOP"} {
		if seen[what] == 0 {
			t.Errorf("no game had %s, so the properties were not put to the test", what)
		}
	}
}

// checkUnits checks the shots and moves of one turn.
func checkUnits(t *rapid.T, v ruleset.View, events []ruleset.Event, era ruleset.Era, moves, seen map[string]int) {
	shown, shots, gone, stopped := map[unit.ID]string{}, map[unit.ID]int{}, map[unit.ID]int{}, map[unit.ID]bool{}
	for _, e := range events {
		u := v.Unit(e.Unit)
		holds := shown[u.ID] == "shows HOLD"
		switch e.Kind {
		case ruleset.Revealed:
			shown[u.ID] = e.Text
		case ruleset.Noted:
			if e.Text == "calls STOP" {
				stopped[e.Other] = true
			}
			if !holds && strings.Contains(e.Text, "stationary") {
				t.Fatalf("H8: %s is stationary without holding", u.Name)
			}
		case ruleset.Rolled:
			if !holds && strings.Contains(e.Throw.String(), "stationary") {
				t.Fatalf("H8: %s is stationary without holding", u.Name)
			}
		case ruleset.Fired:
			allowed := 1
			if era == ruleset.Rifled || u.Weapon == unit.Rifle {
				allowed = 2
			}
			atStop := strings.HasSuffix(e.Phase, " moves")
			switch shots[u.ID]++; {
			case shots[u.ID] > allowed:
				t.Fatalf("H2: %s fires %d times in turn %d", u.Name, shots[u.ID], e.Turn)
			case e.Shots[0].Moving == holds:
				t.Fatalf("H8: %s %s, and Moving is %v", u.Name, shown[u.ID], holds)
			case atStop && !holds:
				t.Fatalf("H7: %s fires at a STOP without holding", u.Name)
			case atStop:
				seen["a shot at a STOP"]++
			case !holds:
				seen["a mover's shot"]++
			case shots[u.ID] == 2:
				seen["a second shot"]++
			}
		case ruleset.Moved:
			if shown[u.ID] != "shows MOVE" {
				t.Fatalf("H1: %s moves without a MOVE marker", u.Name)
			}
			if gone[u.ID] += table.HexAt(e.From.At).Distance(table.HexAt(e.To.At)); gone[u.ID] > moves[u.Name] {
				t.Fatalf("H7: %s goes %d hexes in turn %d", u.Name, gone[u.ID], e.Turn)
			}
			if stopped[u.ID] {
				seen["a move after a STOP"]++
			}
		}
	}
}

// checkGroups is H10: a group activates once, unless it is wiped out first.
func checkGroups(t *rapid.T, began, ended ruleset.View, events []ruleset.Event) {
	type group struct {
		side unit.Side
		name string
	}
	activations := map[group]int{}
	for _, e := range events {
		if rest, ok := strings.CutPrefix(e.Text, "activates "); ok {
			name, _, _ := strings.Cut(rest, " as ")
			activations[group{e.Side, name}]++
		}
	}
	for u := range began.Units() {
		if after := ended.Unit(u.ID); activations[group{u.Side, u.Group}] > 1 || activations[group{u.Side, u.Group}] == 0 && after.InPlay() {
			t.Fatalf("H10: %s of side %v activates %d times", u.Group, u.Side, activations[group{u.Side, u.Group}])
		}
	}
}

func TestTheSequenceTakesOtherTablesAndParts(t *testing.T) {
	measured := hcg.Crossroads1809()
	measured.Table = table.Layout{Width: 72 * unit.Inch, Depth: 36 * unit.Inch}
	for _, army := range measured.Armies {
		for i := range army.Units {
			at := &army.Units[i].At
			at.X, at.Y = 4*at.X, at.Y+6*unit.Inch
		}
	}
	for name, other := range map[string]ruleset.Ruleset{"hcg": hcg.Rules(), "macduff": macduff.Rules(), "renatio": renatio.Rules()} {
		for ground, sc := range map[string]ruleset.Scenario{"hexes": hcg.Crossroads1809(), "measured": measured} {
			t.Run(name+" on "+ground, func(t *testing.T) {
				rules := hcg.Rules()
				rules.Fire, rules.Melee, rules.Morale, sc.Turns = other.Fire, other.Melee, other.Morale, 8
				g, err := ruleset.NewGame(rules, sc, ruleset.Seed(1))
				if err == nil {
					err = g.Play(t.Context(), bot.New(1), bot.Random(2))
				}
				if err != nil {
					t.Fatal(err)
				}
				hits := 0
				for _, e := range g.View(unit.Neither).Events(0) {
					if e.Kind == ruleset.Landed {
						hits += e.Hits
					}
				}
				if !g.Result().Over || hits == 0 {
					t.Errorf("%d hits landed, and the result is %+v", hits, g.Result())
				}
			})
		}
	}
}
