package macduff_test

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

var lying = unit.Counter{Name: "lying down"}

func lieDown(name string) macduff.Order {
	return macduff.Order{
		Name:    name,
		Allowed: func(_ *ruleset.Battle, units []*unit.Unit) bool { return units[0].Arm == unit.Foot },
		Obey: func(s *ruleset.Step, units []*unit.Unit) {
			units[0].Counters.Set(lying, 1)
			s.Note(units[0], "", "takes to the ground")
		},
	}
}

func adding(order macduff.Order) ruleset.HouseRule {
	return ruleset.NewHouseRule(order.Name, macduff.AddOrder(order))
}

func TestAddOrder(t *testing.T) {
	rules := withHouse(t, adding(lieDown("lie down")), adding(lieDown("kneel")))
	sc := field(nil, redLine, blue("Blue", horse, 50, 40*in))

	g := startUnder(t, rules, sc).wantAsked("Red", ruleset.KindOrder, "attack", "prepare", "march", "lie down", "kneel", "no order")
	g.play("lie down", "1").wantAsked("Blue", ruleset.KindOrder, "attack", "prepare", "march", "no order")
	wantEqual(t, "lying after a failed test", g.Unit("Red").Counters.Has(lying), false)

	g.play("no order").redFirst().play("lie down", "2").wantStory(`adds the order "lie down"`).wantStory("Red: lie down (lie down)")
	wantEqual(t, "lying", g.Unit("Red").Counters.Has(lying), true)
	notes := g.Events(ruleset.Noted)
	wantEqual(t, "the note's house rule", notes[len(notes)-1].House, "lie down")

	var save bytes.Buffer
	if err := g.Save(&save); err != nil {
		t.Fatal(err)
	}
	if _, err := ruleset.Load(bytes.NewReader(save.Bytes()), rules); err != nil {
		t.Errorf("loading under the same orders: %v", err)
	}
	_, err := ruleset.Load(&save, macduff.Rules())
	wantError(t, err, ruleset.ErrOtherRules)
}

func TestAPanicNamesTheAddedOrder(t *testing.T) {
	inObey, inAllowed := lieDown("lie down"), lieDown("lie down")
	inObey.Obey = func(*ruleset.Step, []*unit.Unit) { panic("mud") }
	inAllowed.Allowed = func(b *ruleset.Battle, _ []*unit.Unit) bool {
		if b.Unit(1).Formation == unit.Column {
			panic("mud")
		}
		return true
	}
	sc := field(nil, redLine, farBlue)
	wantBlamed := func(g game, a ruleset.Answer) {
		t.Helper()
		var failure *ruleset.RuleError
		if err := g.Answer(a); !errors.As(err, &failure) || failure.House != "lie down" || !strings.Contains(err.Error(), "lie down") {
			t.Errorf("got %v, want a RuleError that names the order", err)
		}
	}
	g := startUnder(t, withHouse(t, adding(inObey)), sc).play("lie down")
	wantBlamed(g, g.Open().Show("6"))
	g = startUnder(t, withHouse(t, adding(inAllowed)), sc).play("march", "6")
	wantBlamed(g, g.Open().Choose(0))
}

func TestOrdersThatCannotBeAdded(t *testing.T) {
	for name, c := range map[string]struct {
		orders []macduff.Order
		want   error
	}{
		"two of one name":    {[]macduff.Order{lieDown("kneel"), lieDown("kneel")}, ruleset.ErrClash},
		"a standard name":    {[]macduff.Order{lieDown("MARCH")}, ruleset.ErrClash},
		"named for no order": {[]macduff.Order{lieDown("no order")}, ruleset.ErrClash},
		"no name":            {[]macduff.Order{lieDown("")}, ruleset.ErrRules},
		"no Obey":            {[]macduff.Order{{Name: "kneel"}}, ruleset.ErrRules},
	} {
		t.Run(name, func(t *testing.T) {
			var house []ruleset.HouseRule
			for i, order := range c.orders {
				house = append(house, ruleset.NewHouseRule(strconv.Itoa(i), macduff.AddOrder(order)))
			}
			_, err := macduff.Rules().With(house...)
			wantError(t, err, c.want)
		})
	}
}
