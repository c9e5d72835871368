package dice_test

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	"github.com/sandtable/sandtable/dice"
)

func account[T any](t *testing.T, source dice.Source, rule func(dice.Roller) T) (T, []string) {
	t.Helper()
	result, throws, err := dice.Explain(source, rule)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, throw := range throws {
		lines = append(lines, throw.String())
	}
	return result, lines
}

// Saved games depend on these faces. They must never change.
func TestWhatASeedThrowsIsFrozen(t *testing.T) {
	var got []string
	for _, seed := range []uint64{0, 7, math.MaxUint64} {
		_, lines := account(t, dice.Seeded(seed), func(r dice.Roller) bool {
			for _, n := range []int{1, 12, 13, 30} {
				r.Total(fmt.Sprint(n, "d6"), n, dice.D6)
			}
			r.Tally("mixed", dice.D(1000), dice.D(1000), dice.D(1000), dice.D(20), fudge, dice.D6)
			deck := dice.Deck{{Face: "red", Count: 26}, {Face: "black", Count: 26}, {Face: "joker", Count: 9}}
			for range 3 {
				r.Draw("card", deck)
			}
			return true
		})
		got = append(got, lines...)
	}
	same(t, "throws", got, []string{
		"1d6: 6",
		"12d6: 3 4 4 2 2 4 3 2 2 6 5 6",
		"13d6: 1 1 6 5 2 4 2 5 4 4 1 4 6",
		"30d6: 1 4 5 6 5 6 5 2 4 4 5 4 2 6 5 5 2 2 5 2 4 4 2 4 2 1 2 4 2 6",
		"mixed: [d1000] 772 547 557 [d20] 5 [fudge] 1 [d6] 3",
		"card: [deck] joker",
		"card: [deck] red",
		"card: [deck] black",
		"1d6: 4",
		"12d6: 2 5 6 2 4 3 4 4 4 2 6 5",
		"13d6: 6 4 6 2 4 2 1 5 2 6 5 3 6",
		"30d6: 4 6 6 3 1 6 1 1 2 1 5 6 3 1 3 3 4 4 6 6 1 1 2 1 3 3 3 1 3 4",
		"mixed: [d1000] 605 698 439 [d20] 17 [fudge] -1 [d6] 3",
		"card: [deck] red",
		"card: [deck] joker",
		"card: [deck] red",
		"1d6: 4",
		"12d6: 5 2 3 2 6 2 5 5 2 4 6 3",
		"13d6: 2 6 3 5 3 3 5 1 3 5 5 3 1",
		"30d6: 5 6 6 3 2 4 6 4 2 5 6 1 1 3 1 1 3 4 2 5 4 2 2 4 3 5 6 6 2 3",
		"mixed: [d1000] 775 145 550 [d20] 12 [fudge] 1 [d6] 1",
		"card: [deck] joker",
		"card: [deck] red",
		"card: [deck] red",
	})
}

func TestExplain(t *testing.T) {
	coin := dice.New("coin", "Heads", "Tails")
	result, lines := account(t, dice.Scripted(dice.ParseFaces("2,5 6 1 3 3, 2 4\n1 heads")...), func(r dice.Roller) []int {
		r.Note(dice.Modifier{Name: "long range", Rule: "M21", Value: -1})
		r.Note(dice.Modifier{Name: "first fire", Value: 1})
		total := r.Total("volley", 2, dice.D6)
		won, lost := r.Opposed("melee", 3, dice.D6, func(a, b int) int { return a - b + 1 })
		r.Note(dice.Modifier{Name: "for no dice"})
		r.Total("nothing", 0, dice.D6)
		tally := r.Tally("toss", dice.D6, coin)
		return []int{total, won, lost, tally.Count("Heads"), tally.Count("Tails"), tally.Total()}
	})
	same(t, "result", result, []int{7, 2, 1, 1, 0, 1})
	same(t, "account", lines, []string{
		"volley: 2 5; long range -1 (M21), first fire +1",
		"melee: 6-1 3-3 2-4",
		"toss: [d6] 1 [coin] Heads",
	})
}

func TestStreamResumesFromJSON(t *testing.T) {
	rule := func(r dice.Roller) int { return r.Total("", 1, dice.D(1000)) }
	for _, stream := range []*dice.Stream{dice.Seeded(math.MaxUint64), dice.Scripted("1", "2")} {
		account(t, stream, rule)
		data, err := json.Marshal(stream)
		var resumed dice.Stream
		same(t, "errors", []error{err, json.Unmarshal(data, &resumed)}, make([]error, 2))
		want, _ := account(t, stream, rule)
		got, _ := account(t, &resumed, rule)
		same(t, "next throw", got, want)
	}
}

func TestDeckDealsEachCardOnce(t *testing.T) {
	deck := dice.Deck{{Face: "red", Count: 3}, {Face: "joker"}, {Face: "black", Count: 2}}
	dealt, _ := account(t, dice.Seeded(3), func(r dice.Roller) map[dice.Face]int {
		dealt := map[dice.Face]int{}
		for deck.Len() > 0 {
			dealt[r.Draw("", deck)]++
		}
		return dealt
	})
	same(t, "cards", dealt, map[dice.Face]int{"red": 3, "black": 2})
}

func TestFaces(t *testing.T) {
	same(t, "faces", dice.Faces(fudge), []dice.Face{"-1", "0", "1"})
	for face, want := range map[dice.Face]string{"7": "7 true", "-12": "-12 true", "": "0 false", "x": "0 false", "4294967296": "0 false"} {
		same(t, string(face), fmt.Sprint(face.Number()), want)
	}
}
