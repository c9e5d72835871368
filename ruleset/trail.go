package ruleset

import (
	"sync"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/turn"
)

// A trail is the answers of a simulated game. Such a game keeps no record, so one is
// made from the trail if a player wants to look ahead.
type trail struct {
	seed    uint64
	of      *Battle
	answers []Choice

	mutex    sync.Mutex
	recorded *Game
	given    int
}

var trails = sync.Pool{New: func() any { return new(trail) }}

func borrowTrail(of *Battle, seed uint64) *trail {
	t, _ := trails.Get().(*trail)
	t.seed, t.of = seed, of
	return t
}

func (t *trail) release() {
	t.of, t.answers, t.recorded, t.given = nil, t.answers[:0], nil, 0
	trails.Put(t)
}

func (t *trail) catchUp() (*Battle, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.of == nil {
		return nil, ErrNoQuestion
	}
	if t.recorded == nil {
		b := t.of.field.newBattle()
		b.rules = t.of.rules
		d, err := turn.NewGame(driverRules, b, turn.Chance{Stream: dice.Stream{Seed: t.seed}})
		if err != nil {
			return nil, err
		}
		t.recorded = &Game{driver: d}
	}
	for ; t.given < len(t.answers); t.given++ {
		open, _ := t.recorded.driver.Open()
		if err := t.recorded.driver.Answer(open.Ticket, t.answers[t.given]); err != nil {
			return nil, err
		}
	}
	return t.recorded.driver.State(), nil
}
