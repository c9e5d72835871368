package turn_test

import (
	"math/rand/v2"
	"testing"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/turn"
)

// pig is the dice game Pig, to 100: roll to add to the pot, lose it on a 1, or
// hold to bank it.
type pig struct {
	scores [2]int
	pot    int
	seat   turn.Seat
	moves  int // choices and rolls
}

func (p *pig) Clone() *pig {
	clone := *p
	return &clone
}

type pigRolls bool

type (
	pigOptions = turn.Options[pigRolls]
	pigGame    = turn.Game[*pig, pigOptions, pigRolls]
)

var pigChoices = pigOptions{false, true}

func pigStep(s *turn.Step[*pig, pigOptions, pigRolls]) (over bool) {
	p := s.State
	p.moves++
	if s.Ask(p.seat, func() pigOptions { return pigChoices }, nil) {
		p.moves++
		if pips := s.Dice.Total("roll", 1, dice.D6); pips > 1 {
			p.pot += pips
			return false
		}
	} else if p.scores[p.seat] += p.pot; p.scores[p.seat] >= 100 {
		return true
	}
	p.pot, p.seat = 0, 1-p.seat
	return false
}

func BenchmarkPig(b *testing.B) {
	choices := rand.NewPCG(1, 2)
	random := func(_ *pig, _ turn.Ticket, q pigOptions) (pigRolls, error) { return q[choices.Uint64()&1], nil }
	start := func(seed uint64) *pigGame {
		g, err := turn.NewGame(turn.Rules[*pig, pigOptions, pigRolls]{Step: pigStep}, new(pig), turn.Chance{Stream: dice.Stream{Seed: seed}})
		if err != nil {
			b.Fatal(err)
		}
		return g
	}
	measure := func(name string, play func(seed uint64) (*pig, error)) {
		b.Run(name, func(b *testing.B) {
			moves, seed := 0, uint64(0)
			for b.Loop() {
				seed++
				end, err := play(seed)
				if err != nil {
					b.Fatal(err)
				}
				moves += end.moves
			}
			b.ReportMetric(float64(moves)/b.Elapsed().Seconds()/1e6, "Mmoves/s")
		})
	}
	template := start(0)
	measure("simulated", func(seed uint64) (*pig, error) { return template.Simulate(b.Context(), seed, random, random) })
	measure("recorded", func(seed uint64) (*pig, error) {
		g := start(seed)
		err := g.Play(b.Context(), random, random)
		return g.State(), err
	})
}
