package dice

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	mathrand "math/rand/v2"
)

// A Key is the secret behind a [Stream] whose throws cannot be foreseen.
// The zero Key is no key.
type Key [32]byte

// Secret returns a stream with a fresh key from crypto/rand. However many of its
// throws somebody sees, he learns nothing of the rest. It is slower than a seed.
func Secret() *Stream {
	var s Stream
	_, _ = rand.Read(s.Key[:]) // it never fails
	return &s
}

// MarshalText writes the key in hexadecimal.
func (k Key) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, k[:]), nil }

// UnmarshalText reads what MarshalText wrote.
func (k *Key) UnmarshalText(text []byte) error {
	read, err := hex.AppendDecode(nil, text)
	if err != nil || len(read) != len(k) {
		return fmt.Errorf("the key is %w: want %d hexadecimal digits", ErrRange, 2*len(k))
	}
	*k = Key(read)
	return nil
}

// word returns the word at a position of the key's stream. ChaCha8 cannot seek,
// so each block of words has a generator of its own, seeded with a hash of the
// key and the block's number.
func (k *Key) word(position uint64) uint64 {
	const block = 32
	var input [len(k) + 8]byte
	binary.LittleEndian.PutUint64(input[copy(input[:], k[:]):], position/block)
	generator := mathrand.NewChaCha8(sha256.Sum256(input[:]))
	for range position % block {
		generator.Uint64()
	}
	return generator.Uint64()
}
