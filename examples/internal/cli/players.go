package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/unit"
)

// A Player is who answers for a side.
type Player string

// The players.
const (
	Human  Player = "human"
	Plain  Player = "bot"
	Search Player = "search"
	Random Player = "random"
)

// Bot returns the bot that stands for p. Bots keep no state, so a seed is all that a
// resumed game needs in order to go on as it would have.
func (p Player) Bot(seed uint64) ruleset.Player {
	switch p {
	case Random:
		return bot.Random(seed)
	case Search:
		return bot.Search(seed)
	}
	return bot.New(seed)
}

// Players are those of the first side and the second.
type Players [2]Player

// Of returns a side's player.
func (ps Players) Of(side unit.Side) Player { return ps[side-unit.First] }

// Humans returns the sides that people play.
func (ps Players) Humans() []unit.Side {
	return slices.DeleteFunc([]unit.Side{unit.First, unit.Second}, func(side unit.Side) bool { return ps.Of(side) != Human })
}

// SoleHuman returns the side of the only human, or unit.Neither. That is the view
// that everyone at the keyboard may see.
func (ps Players) SoleHuman() unit.Side {
	if humans := ps.Humans(); len(humans) == 1 {
		return humans[0]
	}
	return unit.Neither
}

// String returns the players as in "human,bot".
func (ps Players) String() string { return string(ps[0] + "," + ps[1]) }

// MarshalText writes that.
func (ps Players) MarshalText() ([]byte, error) { return []byte(ps.String()), nil }

// UnmarshalText reads that.
func (ps *Players) UnmarshalText(text []byte) error {
	words := strings.Split(string(text), ",")
	if len(words) != len(ps) {
		return errors.New("want two players, as in search,bot")
	}
	for i, word := range words {
		switch p := Player(strings.ToLower(strings.TrimSpace(word))); p {
		case Human, Plain, Search, Random:
			ps[i] = p
		default:
			return fmt.Errorf("unknown player %q: want human, bot, search or random", word)
		}
	}
	return nil
}
