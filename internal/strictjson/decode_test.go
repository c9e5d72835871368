package strictjson_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/sandtable/sandtable/internal/strictjson"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

type camp struct {
	table.Feature
	Men    int `json:"strength"`
	Mules  uint8
	Dug    bool
	Tents  []table.Hex
	Stores map[string]int
	Reach  *unit.Length
	Hidden int `json:"-"`
}

func parsed(t *testing.T, text string) strictjson.Node {
	t.Helper()
	n, err := strictjson.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestDecode(t *testing.T) {
	got := camp{Men: 1, Feature: table.Feature{Build: 3}}
	var rest struct {
		Name  string
		Later strictjson.Node
	}
	err := parsed(t, `{"NAME": " Fort George ", "kind": "Wall", "at": [1, "10mm"], "facing": "east", "build": null,
		"strength": 40.0, "mules": 255, "dug": "Yes", "tents": [[1, 2], {"row": 4, "column": 3}],
		"stores": {"Rum": "2"}, "reach": 2, "later": {"Any Key": 7}}`).Decode(&got, &rest)
	reach := 2 * unit.Inch
	want := camp{
		Feature: table.Feature{Name: "Fort George", Kind: table.Wall, At: unit.Point{X: 2540, Y: 1000}, Facing: 90, Build: 3},
		Men:     40, Mules: 255, Dug: true, Tents: []table.Hex{{Column: 1, Row: 2}, {Column: 3, Row: 4}},
		Stores: map[string]int{"Rum": 2}, Reach: &reach,
	}
	if diff := cmp.Diff(want, got); diff != "" || err != nil || rest.Name != "" {
		t.Errorf("error %v, second name %q (-want +got):\n%s", err, rest.Name, diff)
	}
	var later int
	if n, ok := rest.Later.Member("any-key"); !ok || n.DecodeValue(&later) != nil || later != 7 {
		t.Errorf("the member left for later: got %d, %v", later, ok)
	}
}

func TestAListReplacesItsDefault(t *testing.T) {
	for text, want := range map[string][]camp{`[]`: nil, `[{"dug": true}]`: {{Dug: true}}} {
		defaults := []camp{{Men: 1}, {Men: 2}}
		got := defaults
		err := parsed(t, text).DecodeValue(&got)
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" || err != nil || defaults[0].Dug {
			t.Errorf("%s: error %v, default now %v (-want +got):\n%s", text, err, defaults[0].Dug, diff)
		}
	}
}

func TestDecodeErrors(t *testing.T) {
	for member, cause := range map[string]string{
		`"strongth": 1`:                `unknown key "strongth": want one of name, kind`,
		"\"tent\":\n[]":                `unknown key "tent"`,
		`"hidden": 1`:                  "unknown key",
		`"dug": true, "D_U_G": true`:   "repeated: it is on line 2",
		`"stores": {"a": 1, "A": 1}`:   "repeated: it is on line 2",
		`"strength": 1.000`:            "want a whole number",
		`"strength": 1e10`:             "too large",
		`"strength": "0x10"`:           "want a whole number",
		`"facing": 22.5`:               "invalid facing",
		`"strength": 1.5`:              `"strength": want a whole number, found "1.5"`,
		`"strength": 2147483648`:       "too large",
		`"strength": [1]`:              "want a single value, found a list",
		`"mules": 256`:                 "too large",
		`"mules": -1`:                  "want a whole number",
		`"dug": 1`:                     "want true or false",
		`"tents": {}`:                  "want a list in [ ], found an object",
		`"tents": [null]`:              `"tents": want a value, found null`,
		`"stores": 3`:                  "want an object",
		`"at": [1, 2, 3]`:              "want two values, [x, y]",
		`"at": [1, null]`:              "want a value for y",
		`"at": {"x": 1}`:               "want two values",
		`"at": {"x": 1, "y": null}`:    "want a value for y",
		`"facing": "widdershins"`:      "invalid facing",
		`"tents": [[1, 2], [3, "x"]] `: `"tents": want a whole number`,
	} {
		mistakeAt(t, member, parsed(t, "{\n"+member+"\n}").Decode(new(camp)), 2, cause)
	}
	if err := parsed(t, `{"width": "3 leagues"}`).Decode(new(camp)); !errors.Is(err, unit.ErrInvalid) {
		t.Errorf("got %v, want the cause kept", err)
	}
	mistakeAt(t, "a list", parsed(t, "[]").Decode(new(camp)), 1, "want an object")
	mistakeAt(t, "no pointer", parsed(t, "{}").Decode(camp{}), 1, "want a pointer")
}

func TestWholeNumbersAsProgramsWriteThem(t *testing.T) {
	for _, text := range []string{"13", "13.0", "13.00", "1.3e1", "1.3E+1", "130e-1", `"1.3e1"`, "12.999999999999998"} {
		var got camp
		err := parsed(t, `{"strength": `+text+`, "mules": `+text+`, "facing": `+text+`}`).Decode(&got)
		if err != nil || got.Men != 13 || got.Mules != 13 || got.Facing != 13 {
			t.Errorf("%s: got %+v, %v", text, got, err)
		}
	}
}
