package ruleset

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sandtable/sandtable/internal/settings"
)

// A Change is one thing that a [HouseRule] does. The functions that make one
// are these, and a ruleset may have more (see [Custom]):
//
//   - for figures, [Set] and [OwnSettings];
//   - for modifiers, [AddModifier], [DropModifier] and [ReplaceModifier];
//   - for combat, [WrapFire], [WrapMelee], [WrapMorale] and [WrapRoll];
//   - for what units can do, [WrapPace], [WrapManoeuvre], [WrapReach], [WrapSight] and [Forbid];
//   - for things that happen, [AtTurnStart], [AtTurnEnd] and [AfterMove];
//   - for phases, [InsertBefore], [InsertAfter], [MovePhaseBefore], [MovePhaseAfter] and [RemovePhase];
//   - for the end, [WrapVictory].
type Change struct {
	// apply makes the change, and says what it did.
	apply         func(a *assembled, house string) (account string, err error)
	alters, needs []string
	// bind, if set, returns the change as it is for a house rule of some name.
	bind     func(house string) Change
	reorders bool // it moves or removes a phase
	rolls    bool // it is a WrapRoll
	sets     bool // it changes settings, so what it alters is found by trying it
}

// Set changes figures. The function is given a copy of every value of type T in
// the parts' settings, whether a part's whole settings or a field of them:
//
//	ruleset.Set(func(f *macduff.FireSettings) { f.FiguresPerDie = 5 })
//	ruleset.Set(func(d *hcg.Die) { d.Blue, d.Red = 2, 3 }) // in fire, melee and officer hits
//
// It may be called more than once, and must depend on nothing but its argument.
func Set[T any](change func(*T)) Change {
	if change == nil {
		return Change{}
	}
	return Change{sets: true, apply: func(a *assembled, _ string) (string, error) {
		before, found := a.figures(), false
		for _, s := range a.partSettings() {
			if edited, ok := settings.Edit(*s, change); ok {
				*s, found = edited, true
			}
		}
		if !found {
			return "", fmt.Errorf("%w: no part of %v has settings of type %T", ErrAbsent, a.Names(), *new(T))
		}
		after := a.figures()
		var changed []string
		for _, path := range before.Differences(after) {
			changed = append(changed, path+" to "+cmp.Or(after[path], "nothing"))
		}
		return "sets " + cmp.Or(strings.Join(changed, ", "), "nothing new"), nil
	}}
}

// Custom lets a ruleset offer changes of its own, as macduff.AddOrder does. Build
// is given the house rule's name, and the account is told for whatever it returns.
func Custom(account string, build func(house string) Change) Change {
	if build == nil {
		return Change{}
	}
	return Change{bind: func(house string) Change {
		c := build(house).bound(house)
		if apply := c.apply; apply != nil {
			c.apply = func(a *assembled, house string) (string, error) {
				_, err := apply(a, house)
				return account, err
			}
		}
		return c
	}}
}

func (c Change) bound(house string) Change {
	if c.bind == nil {
		return c
	}
	return c.bind(house)
}

// A Situation is what a part's modifiers look at: a [Shot] for fire, and a
// [Matchup] for melee.
type Situation interface{ Shot | Matchup }

// AddModifier adds a modifier to the fire or the melee rule, according to its
// type. Without a name it takes the house rule's.
func AddModifier[T Situation](m Modifier[T]) Change {
	if m.Name == "" {
		return Change{bind: func(house string) Change {
			named := m
			named.Name = cmp.Or(house, "unnamed")
			return AddModifier(named)
		}}
	}
	return modifierChange(m.Name, "adds", func(list []Modifier[T], _ int, house string) ([]Modifier[T], error) {
		return append(list, housed(m, house)), nil
	})
}

// ReplaceModifier puts a modifier in the place of the one with its name. If it
// has no condition or group it keeps the old one's, so a name and a value are
// enough to change a value.
func ReplaceModifier[T Situation](m Modifier[T]) Change {
	return modifierChange(m.Name, "replaces", func(list []Modifier[T], i int, house string) ([]Modifier[T], error) {
		if i < 0 {
			return nil, ErrAbsent
		}
		old := list[i]
		list[i] = housed(m, house)
		list[i].Group = cmp.Or(m.Group, old.Group)
		if m.When == nil {
			list[i].When = old.When
		}
		return list, nil
	})
}

// DropModifier takes away the effect of the named modifier. Where it would have
// counted, the story shows it as +0 under the house rule's name.
func DropModifier[T Situation](name string) Change {
	return modifierChange(name, "drops", func(list []Modifier[T], i int, house string) ([]Modifier[T], error) {
		if i < 0 {
			return nil, ErrAbsent
		}
		list[i].Value, list[i].Rule, list[i].Group = 0, house, ""
		return list, nil
	})
}

func modifierChange[T Situation](name, verb string, edit func(list []Modifier[T], i int, house string) ([]Modifier[T], error)) Change {
	part, _ := modifiersOf[T](&Ruleset{})
	c := Change{apply: func(a *assembled, house string) (string, error) {
		_, modifiers := modifiersOf[T](&a.Ruleset)
		list, err := edit(modifiers.List(), modifiers.index(name), house)
		if err != nil {
			return "", fmt.Errorf("%w: the %s modifier %q is not among %q", err, part, name, modifiers.names())
		}
		modifiers.list, modifiers.sum = list, nil
		return fmt.Sprintf("%s the %s modifier %q", verb, part, name), nil
	}}
	c.alters = []string{fmt.Sprintf("the %s modifier %q", part, name)}
	return c
}

func modifiersOf[T Situation](r *Ruleset) (part string, modifiers *Modifiers[T]) {
	if fire, ok := any(&r.Fire.Modifiers).(*Modifiers[T]); ok {
		return "fire", fire
	}
	melee, _ := any(&r.Melee.Modifiers).(*Modifiers[T])
	return "melee", melee
}

// housed puts a modifier in a house rule's name, for the story and for blame.
func housed[T Situation](m Modifier[T], house string) Modifier[T] {
	m.Rule = house
	if when := m.When; when != nil {
		m.When = func(b *Battle, situation T) (holds bool) {
			b.As(house, func() { holds = when(b, situation) })
			return holds
		}
	}
	return m
}
