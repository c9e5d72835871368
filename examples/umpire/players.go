package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/unit"
)

// A player is who answers for a side.
type player string

const (
	human    player = "human"
	computer player = "bot"
	random   player = "random"
)

// bot returns the bot that stands for p. Bots keep no state, so the game's seed
// is all that a resumed game needs in order to go on as it would have.
func (p player) bot(game *ruleset.Game) ruleset.Player {
	if p == random {
		return bot.Random(game.Seed())
	}
	return bot.New(game.Seed())
}

// players are those of the first side and the second.
type players [2]player

func (ps players) of(side unit.Side) player { return ps[side-unit.First] }

func (ps players) humans() (sides []unit.Side) {
	for _, side := range []unit.Side{unit.First, unit.Second} {
		if ps.of(side) == human {
			sides = append(sides, side)
		}
	}
	return sides
}

// soleHuman returns the side of the only human, or unit.Neither. That is the view
// that everyone at the keyboard may see.
func (ps players) soleHuman() unit.Side {
	if humans := ps.humans(); len(humans) == 1 {
		return humans[0]
	}
	return unit.Neither
}

func (ps players) String() string { return string(ps[0] + "," + ps[1]) }

func (ps players) MarshalText() ([]byte, error) { return []byte(ps.String()), nil }

func (ps *players) UnmarshalText(text []byte) error {
	words := strings.Split(string(text), ",")
	if len(words) != len(ps) {
		return errors.New("want two players, as in human,bot")
	}
	for i, word := range words {
		switch p := player(strings.ToLower(strings.TrimSpace(word))); p {
		case human, computer, random:
			ps[i] = p
		default:
			return fmt.Errorf("unknown player %q: want human, bot or random", word)
		}
	}
	return nil
}
