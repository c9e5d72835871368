package journal_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/internal/journal"
)

func TestListsShareTheirPastAndNothingElse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		items := rapid.SliceOfN(rapid.Int(), 1, 20).Draw(t, "items")
		n := rapid.IntRange(0, len(items)).Draw(t, "n")
		var whole journal.List[int]
		for _, item := range items {
			whole = whole.With(item)
		}
		branch := whole.First(n).With(-1)
		if diff := cmp.Diff(items, whole.From(0)); diff != "" {
			t.Fatalf("branching changed the list:\n%s", diff)
		}
		if diff := cmp.Diff(append(items[:n:n], -1), branch.From(0)); diff != "" {
			t.Fatal(diff)
		}
		if diff := cmp.Diff(items[n:], whole.From(n)); diff != "" {
			t.Fatal(diff)
		}
	})
}
