package ruleset

import (
	"fmt"
	"slices"

	"github.com/sandtable/sandtable/unit"
)

// WrapFire puts a function round the fire rule's resolver. It may change the
// salvo before calling next, change the effect after, or not call next at all.
func WrapFire(wrap func(s *Step, salvo Salvo, next FireResolver) Effect) Change {
	return wrapping("fire", wrap, func(r *Ruleset) *FireResolver { return &r.Fire.Resolver }, slices.Clone, slices.Equal)
}

// WrapMelee is [WrapFire] for the melee rule.
func WrapMelee(wrap func(s *Step, fight Fight, next MeleeResolver) Exchange) Change {
	return wrapping("melee", wrap, func(r *Ruleset) *MeleeResolver { return &r.Melee.Resolver }, itself, equal)
}

// WrapMorale is [WrapFire] for the morale rule.
func WrapMorale(wrap func(s *Step, effect Effect, next MoraleResolver) Verdict) Change {
	return wrapping("morale", wrap, func(r *Ruleset) *MoraleResolver { return &r.Morale.Resolver }, itself, equal)
}

func itself[T any](v T) T             { return v }
func equal[T comparable](a, b T) bool { return a == b }

// An account is a result that can be told.
type account interface {
	comparable
	fmt.Stringer
	check() error
}

func wrapping[In any, Out account](
	part string, wrap func(*Step, In, Resolver[In, Out]) Out,
	resolverOf func(*Ruleset) *Resolver[In, Out], clone func(In) In, same func(In, In) bool,
) Change {
	if wrap == nil {
		return Change{}
	}
	return Change{apply: func(a *assembled, house string) (string, error) {
		inner := *resolverOf(&a.Ruleset)
		*resolverOf(&a.Ruleset) = ResolverFunc[In, Out](func(s *Step, given In) (out Out) {
			var theirs Out
			outer, called := s.house, false
			next := ResolverFunc[In, Out](func(s *Step, in In) Out {
				if !same(in, given) {
					s.Tell(Event{Kind: Overruled, Text: "changes what the " + part + " rule is given"})
				}
				s.As(outer, func() { theirs, called = inner.Resolve(s, in), true })
				return theirs
			})
			s.As(house, func() {
				switch out = wrap(s, clone(given), next); {
				case !s.Recording():
				case !called:
					s.Tell(Event{Kind: Overruled, Text: fmt.Sprintf("decides the %s: %v", part, out)})
				case out != theirs:
					s.Tell(Event{Kind: Overruled, Text: fmt.Sprintf("changes %q to %q", theirs, out)})
				}
				// Checked here too, so that a bad result is laid at this rule's door.
				s.checkResult(out)
			})
			return out
		})
		return "wraps the " + part + " rule", nil
	}}
}

// WrapVictory changes who wins. The function is given the result by the rules,
// and returns the one that stands. Two house rules that change victory clash.
func WrapVictory(wrap func(b *Battle, turnOver bool, byTheRules Result) Result) Change {
	if wrap == nil {
		return Change{}
	}
	return Change{alters: []string{"victory"}, apply: func(a *assembled, house string) (string, error) {
		inner := a.Victory.Judge
		a.Victory.Judge = func(b *Battle, turnOver bool) (result Result) {
			theirs := inner(b, turnOver)
			b.As(house, func() {
				if result = wrap(b, turnOver, theirs); result.Winner > unit.Second {
					panic(fmt.Errorf("%w: the winner is %v", ErrRules, result.Winner))
				}
			})
			if result != theirs && result.Over {
				result.Rule = house
			}
			return result
		}
		return "changes victory", nil
	}}
}
