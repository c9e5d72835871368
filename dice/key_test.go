package dice_test

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/sandtable/sandtable/dice"
)

func d1000(t *testing.T, s *dice.Stream) int {
	t.Helper()
	n, err := dice.Roll(s, func(r dice.Roller) int { return r.Total("die", 1, dice.D(1000)) })
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// Saves hold a key and a position, so this derivation can never change.
func TestWhatAKeyThrowsIsFrozen(t *testing.T) {
	s := &dice.Stream{Key: dice.Key{1, 2, 3}, Seed: 7}
	for block := range byte(3) {
		generator := rand.NewChaCha8(sha256.Sum256([]byte{1, 2, 3, 32: block, 39: 0}))
		for range 32 {
			side, _ := bits.Mul64(generator.Uint64(), 1000)
			same(t, "the die", d1000(t, s), int(side)+1)
		}
	}
}

func TestASecretStreamResumesAnywhere(t *testing.T) {
	s := dice.Secret()
	if s.Key == dice.Secret().Key {
		t.Error("two streams have one key")
	}
	s.Position = math.MaxUint64 - 100 // out of reach of any run from the start
	data, _ := json.Marshal(s)
	var loaded dice.Stream
	if err := json.Unmarshal(data, &loaded); err != nil {
		t.Fatal(err)
	}
	for range 40 {
		same(t, "the die", d1000(t, &loaded), d1000(t, s))
	}
	if err := json.Unmarshal([]byte(`{"key": "00ff"}`), &loaded); !errors.Is(err, dice.ErrRange) {
		t.Errorf("a short key: got %v", err)
	}
}

func TestAKeyThrowsD6sToo(t *testing.T) {
	total := func(s *dice.Stream) (totals [20]int) {
		for i := range totals {
			totals[i], _ = dice.Roll(s, func(r dice.Roller) int { return r.Total("pool", 12, dice.D6) })
		}
		return totals
	}
	if total(&dice.Stream{Key: dice.Key{1}}) == total(dice.Seeded(0)) {
		t.Error("the key threw what its seed would")
	}
}
