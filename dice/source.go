package dice

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
)

// A Source decides how dice fall. Write one to bring in other randomness, or
// to watch what a rule throws.
type Source interface {
	// Throw returns one face for each die of the pool, in order.
	Throw(Pool) ([]Face, error)
}

// A Witness is a [Source] that keeps a record. It is also told what a twisted pool
// came to, which is more than it can tell from the throws.
type Witness interface {
	Source
	Settled(Throw)
}

// A Stream is a [Source] that is plain data: a seed, a key or a script, and a
// position. Copy it to save its place, and assign the copy to rewind it.
// What a seed or a key throws is the same on every machine and in every release.
//
// A seed can be worked out from a dozen of its dice, and a key cannot: see
// [Secret]. A Stream is for one goroutine at a time.
type Stream struct {
	Seed     uint64 `json:"seed,string"`
	Scripted bool   `json:"scripted,omitempty"` // whether Script is used, and not Seed or Key
	Script   []Face `json:"script,omitempty"`
	Position uint64 `json:"position"`
	Key      Key    `json:"key,omitzero"` // if set, it is used and not Seed
}

// Seeded returns a stream of pseudo-random throws.
func Seeded(seed uint64) *Stream { return &Stream{Seed: seed} }

// Scripted returns a stream that shows the faces in order, for dice and cards alike.
func Scripted(faces ...Face) *Stream {
	return &Stream{Scripted: true, Script: slices.Clone(faces)}
}

// Throw implements [Source].
func (s *Stream) Throw(p Pool) ([]Face, error) {
	if s == nil {
		return nil, errNoSource
	}
	if s.Scripted {
		return s.recite(p)
	}
	for _, d := range p.Dice {
		if err := Check(d); err != nil {
			return nil, err
		}
	}
	return s.fall(p.Dice), nil
}

// fall throws dice that have been checked, from a seed or a key.
func (s *Stream) fall(dice []Die) []Face {
	faces := make([]Face, len(dice))
	var c cup
	for i, d := range dice {
		faces[i] = d.Face(s.side(&c, d.Sides()))
	}
	return faces
}

func (s *Stream) recite(p Pool) ([]Face, error) {
	rest := s.Script[min(s.Position, uint64(len(s.Script))):]
	if len(rest) < len(p.Dice) {
		return nil, fmt.Errorf("%s: the script %w: %d faces wanted, %d left", p.Label, ErrExhausted, len(p.Dice), len(rest))
	}
	faces, err := p.Read(rest[:len(p.Dice)])
	if err == nil {
		s.Position += uint64(len(faces))
	}
	return faces, err
}

// A cup shares one random word among the dice of a pool. It is refilled before
// half its bits are spent, so no result is favoured by more than 1 in 2³².
type cup struct {
	word uint64
	span uint64 // the product of the sides taken from word; 0 when empty
}

const cupSpan = 1 << 32

func (s *Stream) side(c *cup, sides int) int {
	n := uint64(sides)
	if c.span *= n; c.span == 0 || c.span > cupSpan {
		c.word, c.span = s.next(), n
	}
	var side uint64
	side, c.word = bits.Mul64(c.word, n)
	return int(side)
}

func (s *Stream) next() uint64 {
	if s.keyed() {
		s.Position++
		return s.Key.word(s.Position - 1)
	}
	return s.word()
}

// keyed is on the path of every roll, where comparing arrays would cost a call.
func (s *Stream) keyed() bool {
	k, order := &s.Key, binary.LittleEndian
	return order.Uint64(k[:])|order.Uint64(k[8:])|order.Uint64(k[16:])|order.Uint64(k[24:]) != 0
}

// word is SplitMix64, which can start from any position. The seed is scrambled
// first so that neighbouring seeds share no words.
func (s *Stream) word() uint64 {
	const gamma = 0x9e3779b97f4a7c15
	s.Position++
	return scramble(scramble(s.Seed) + s.Position*gamma)
}

func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
