package unit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// words spells the values of an enumeration, in their order.
type words[T ~uint8] struct {
	kind  string
	names []string
}

func spell[T ~uint8](kind string, names ...string) words[T] { return words[T]{kind, names} }

func (w words[T]) name(v T) string {
	if int(v) < len(w.names) {
		return w.names[v]
	}
	return w.kind + " " + strconv.Itoa(int(v))
}

func (w words[T]) check(v T) error {
	if int(v) >= len(w.names) {
		return fmt.Errorf("%w %s %d", ErrInvalid, w.kind, v)
	}
	return nil
}

func (w words[T]) marshal(v T) ([]byte, error) { return []byte(w.name(v)), w.check(v) }

func (w words[T]) unmarshal(v *T, text []byte) error {
	i := slices.Index(w.names, strings.ToLower(strings.TrimSpace(string(text))))
	if i < 0 {
		return fmt.Errorf("%w %s %.40q: want %s", ErrInvalid, w.kind, text, strings.Join(w.names, ", "))
	}
	*v = T(i)
	return nil
}
