package unit_test

import (
	"encoding/json"
	"maps"
	"testing"

	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/unit"
)

func TestCountersAreValues(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		copies, models := []unit.Counters{{}}, []map[unit.Counter]int{{}}
		for range 20 {
			from := rapid.IntRange(0, len(copies)-1).Draw(t, "from")
			c, n := unit.Counter{Name: rapid.SampledFrom([]string{"a", "b", "c"}).Draw(t, "name")}, rapid.IntRange(-1, 1).Draw(t, "n")
			counters, model := copies[from], maps.Clone(models[from])
			counters.Add(c, n)
			if model[c] += n; model[c] == 0 {
				delete(model, c)
			}
			copies, models = append(copies, counters), append(models, model)
		}
		for i, counters := range copies {
			if got := maps.Collect(counters.All()); !maps.Equal(got, models[i]) || counters.IsZero() != (len(got) == 0) {
				t.Fatalf("copy %d holds %v, want %v", i, got, models[i])
			}
			if counters.Equal(copies[1]) != maps.Equal(models[i], models[1]) {
				t.Fatalf("Equal is wrong about copies %d and 1", i)
			}
		}
	})
}

func TestCountersJSON(t *testing.T) {
	written := func(counters unit.Counters) string {
		data, err := json.Marshal(counters)
		expect(t, "error", err, nil)
		return string(data)
	}
	var counters unit.Counters
	expect(t, "none", written(counters), "[]")
	err := json.Unmarshal([]byte(`[{"name":"z","value":2,"perTurn":true},{"name":"m"},{"name":"a","value":-1,"secret":true}]`), &counters)
	expect(t, "error", err, nil)
	expect(t, "by name alone", counters.Get(unit.Counter{Name: "a"}), -1)
	expect(t, "without secrets", written(counters.Without(func(c unit.Counter) bool { return c.Secret })), `[{"name":"z","value":2,"perTurn":true}]`)
	invalid(t, "repeated", json.Unmarshal([]byte(`[{"name":"a","value":1},{"name":"a","value":2}]`), &counters))
	expect(t, "all", written(counters), `[{"name":"z","value":2,"perTurn":true},{"name":"a","value":-1,"secret":true}]`)
	counters.Add(unit.Counter{Name: "a"}, 3)
	expect(t, "still secret", written(counters), `[{"name":"z","value":2,"perTurn":true},{"name":"a","value":2,"secret":true}]`)
}
