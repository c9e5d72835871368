package macduff

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// An Order is something that a unit, or a group formed together, can be told to do.
type Order struct {
	Name   string
	Intent ruleset.Intent // tells a bot what it is for; may be empty
	// Allowed, if set, says whether the units may be given the order.
	Allowed func(b *ruleset.Battle, units []*unit.Unit) bool
	// Obey carries it out, once the order test is passed.
	Obey func(s *ruleset.Step, units []*unit.Unit)

	rule string
}

// AddOrder offers an order beside the standard ones. A name that is taken, in any
// letter case, is refused with [ruleset.ErrClash].
func AddOrder(order Order) ruleset.Change {
	return ruleset.Custom(fmt.Sprintf("adds the order %q", order.Name), func(house string) ruleset.Change {
		housed := order
		housed.rule = house
		if order.Allowed != nil {
			housed.Allowed = func(b *ruleset.Battle, units []*unit.Unit) (allowed bool) {
				b.As(house, func() { allowed = order.Allowed(b, slices.Clone(units)) })
				return allowed
			}
		}
		if order.Obey != nil {
			housed.Obey = func(s *ruleset.Step, units []*unit.Unit) { s.As(house, func() { order.Obey(s, units) }) }
		}
		return ruleset.Set(func(c *SequenceSettings) { c.Orders.list = append(slices.Clip(c.Orders.list), housed) })
	})
}

// Orders are the orders that [AddOrder] has added.
type Orders struct{ list []Order }

// MarshalJSON writes the orders' names, which is how a save knows them.
func (o Orders) MarshalJSON() ([]byte, error) {
	names := map[string]string{}
	for _, order := range o.list {
		names[strings.ToLower(order.Name)] = "an order"
	}
	return json.Marshal(names)
}

func (o Orders) check() error {
	for i, order := range o.list {
		named := func(other Order) bool { return strings.EqualFold(other.Name, order.Name) }
		if order.Name == "" || order.Obey == nil {
			return errors.New("an order needs its Name and Obey")
		}
		if named(noOrder) || slices.ContainsFunc(standardOrders, named) || slices.ContainsFunc(o.list[:i], named) {
			return fmt.Errorf("%w: there is already an order named %q", ruleset.ErrClash, order.Name)
		}
	}
	return nil
}
