package turn_test

import (
	"fmt"
	"log"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/turn"
)

// A march is the whole state of a very small game.
type march struct{ Miles int }

func (m march) Clone() march { return m }

// The host answers one question at a time.
func ExampleGame() {
	type step = turn.Step[march, turn.Options[string], string]
	rules := turn.Rules[march, turn.Options[string], string]{Step: func(s *step) (over bool) {
		pace := s.Ask(0, func() turn.Options[string] { return []string{"walk", "hurry"} }, nil)
		if pace == "hurry" {
			s.State.Miles += s.Dice.Total("forced march", 1, dice.D6)
		} else {
			s.State.Miles += 3
		}
		return s.State.Miles >= 10
	}}

	game, err := turn.NewGame(rules, march{}, turn.Chance{Stream: *dice.Scripted("6", "5")})
	if err != nil {
		log.Fatal(err)
	}
	for open, ok := game.Open(); ok; open, ok = game.Open() {
		fmt.Println(game.State().Miles, "miles:", open.Question)
		if err := game.Answer(open.Ticket, "hurry"); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("arrived after", game.State().Miles)
	// Output:
	// 0 miles: [walk hurry]
	// 6 miles: [walk hurry]
	// arrived after 11
}

// A phase is put in after another, and a cursor walks the turn a step at a time.
func ExampleSequence_Replace() {
	type phase = turn.Phase[*march]
	going := func(name string, miles int) phase {
		return turn.NewPhase(name, func(m *march) (more bool) {
			m.Miles += miles
			fmt.Println(name, m.Miles)
			return false
		})
	}
	day := turn.NewSequence("day", going("morning", 8), going("evening", 4))
	day, err := day.Replace("morning", func(morning phase) []phase { return []phase{morning, going("detour", -1)} })
	if err != nil {
		log.Fatal(err)
	}
	var m march
	var at turn.Cursor
	for more := true; more; {
		more = day.Advance(&m, &at)
	}
	// Output:
	// morning 8
	// detour 7
	// evening 11
}
