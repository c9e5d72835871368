package ruleset

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/sandtable/sandtable/internal/settings"
	"github.com/sandtable/sandtable/unit"
)

// A hook is a house rule's say in something that the rules decide. It is given the
// battle, what is in question, and the answer so far, and returns the one that stands.
type hook[Subject, Answer any] struct {
	house string
	wrap  func(*Battle, Subject, Answer) Answer
}

// hooks are those of all the house rules in force. A list that is nil costs play nothing.
type hooks struct {
	pace      []hook[*unit.Unit, unit.Pace]
	reach     []hook[*unit.Unit, Reach]
	sight     []hook[[2]*unit.Unit, bool]
	manoeuvre []hook[struct{}, Manoeuvre]
	rolls     []hook[Roll, Luck]
	bans      []hook[Choice, string]
	moved     []func(*Step, *unit.Unit, unit.Pose)
}

func (h hook[S, A]) call(b *Battle, subject S, answer A) A {
	b.As(h.house, func() { answer = h.wrap(b, subject, answer) })
	return answer
}

// consult passes an answer through some hooks, and returns it with the name of the
// last house rule that changed it.
func consult[S any, A comparable](b *Battle, hooks []hook[S, A], subject S, answer A) (_ A, house string) {
	for _, h := range hooks {
		if theirs := h.call(b, subject, answer); theirs != answer {
			answer, house = theirs, h.house
			b.step.applied(house)
		}
	}
	return answer, house
}

func hooking[S, A any](what string, list func(*hooks) *[]hook[S, A], wrap func(*Battle, S, A) A) Change {
	if wrap == nil {
		return Change{}
	}
	return Change{apply: func(a *assembled, house string) (string, error) {
		*list(&a.hooks) = append(*list(&a.hooks), hook[S, A]{house, wrap})
		a.record(house, what, "yes")
		return what, nil
	}}
}

// WrapPace changes how far units move. The function is given the pace by the rules,
// and returns the one that stands. Marches, charges and retreats that go by a unit's
// move follow it.
//
// This and the other functions that are given a [Battle] may be called at any time, by
// views and bots too. They must change nothing, and read no secret. Where several house
// rules wrap one thing, each is given what the one before returned.
func WrapPace(wrap func(b *Battle, u *unit.Unit, byTheRules unit.Pace) unit.Pace) Change {
	return hooking("changes how far units move", func(h *hooks) *[]hook[*unit.Unit, unit.Pace] { return &h.pace }, wrap)
}

func (b *Battle) housePace(u *unit.Unit) (unit.Pace, string) {
	defer b.relax().resume()
	p, house := consult(b, b.rules.hooks.pace, u, b.rules.Sequence.Pace(b, u))
	p.Open = within(p.Open, unit.MaxLength)
	p.Rough = within(p.Rough, p.Open)
	return p, house
}

func within(l, most unit.Length) unit.Length { return max(0, min(l, most)) }

// WrapReach changes how far armed units shoot. Close range and canister end where
// the whole reach does.
func WrapReach(wrap func(b *Battle, u *unit.Unit, byTheRules Reach) Reach) Change {
	return hooking("changes how far units shoot", func(h *hooks) *[]hook[*unit.Unit, Reach] { return &h.reach }, wrap)
}

func (b *Battle) houseReach(u *unit.Unit) (Reach, string) {
	defer b.relax().resume()
	r, house := consult(b, b.rules.hooks.reach, u, b.rules.Fire.Reach(b, u))
	r.Max = within(r.Max, unit.MaxLength)
	r.Close, r.Canister = within(r.Close, r.Max), within(r.Canister, r.Max)
	return r, house
}

// WrapSight changes whether one unit sees another. It need not be mutual.
func WrapSight(wrap func(b *Battle, u, target *unit.Unit, byTheRules bool) bool) Change {
	if wrap == nil {
		return Change{}
	}
	return hooking("changes what units see", func(h *hooks) *[]hook[[2]*unit.Unit, bool] { return &h.sight },
		func(b *Battle, pair [2]*unit.Unit, sees bool) bool { return wrap(b, pair[0], pair[1], sees) })
}

// WrapManoeuvre changes what a move that a player is asked for may be: its
// formations, whether turning costs anything, and what it may pass through or touch.
// It cannot change who moves. A change of pace here is for this move alone, and not
// for a charge that may follow: see [WrapPace].
func WrapManoeuvre(wrap func(b *Battle, byTheRules Manoeuvre) Manoeuvre) Change {
	if wrap == nil {
		return Change{}
	}
	return hooking("changes what a move may be", func(h *hooks) *[]hook[struct{}, Manoeuvre] { return &h.manoeuvre },
		func(b *Battle, _ struct{}, m Manoeuvre) Manoeuvre { return wrap(b, m) })
}

func (b *Battle) houseManoeuvre(m Manoeuvre) (_ Manoeuvre, house string) {
	for _, h := range b.rules.hooks.manoeuvre {
		theirs := m
		theirs.Units, theirs.Formations, theirs.Allow = slices.Clone(m.Units), slices.Clone(m.Formations), nil
		theirs = h.call(b, struct{}{}, theirs)
		theirs.Units, theirs.Trace, theirs.Pace.Open = m.Units, m.Trace, within(theirs.Pace.Open, 2*unit.MaxLength)
		theirs.Pace.Rough = within(theirs.Pace.Rough, theirs.Pace.Open)
		earlier, own := m.Allow, theirs.Allow
		if m.Allow = nil; !reflect.DeepEqual(theirs, m) {
			m, house = theirs, h.house
			b.step.applied(house)
		}
		if m.Allow = earlier; own != nil {
			m.Allow = func(to unit.Pose) (err error) {
				if b.As(h.house, func() { err = own(to) }); err == nil && earlier != nil {
					err = earlier(to)
				}
				return err
			}
		}
	}
	return m, house
}

// AfterMove gives a move consequences. The function is called when a unit has moved,
// turned or re-formed by its own choice, charges included. A sequence in which the
// enemy may interrupt a move calls it for each stretch.
func AfterMove(do func(s *Step, u *unit.Unit, from unit.Pose)) Change {
	if do == nil {
		return Change{}
	}
	return Change{apply: func(a *assembled, house string) (string, error) {
		const what = "acts after each move"
		a.hooks.moved = append(a.hooks.moved, func(s *Step, u *unit.Unit, from unit.Pose) { s.As(house, func() { do(s, u, from) }) })
		a.record(house, what, "yes")
		return what, nil
	}}
}

func (s *Step) afterMove(u *unit.Unit, from unit.Pose) {
	s.nest("moving within a move")
	for _, do := range s.rules.hooks.moved {
		if u.InPlay() {
			do(s, u, from)
		}
	}
	s.nesting--
}

// AtTurnStart adds a phase of one step before all the others, whatever the sequence calls them.
func AtTurnStart(do func(*Step)) Change { return atTurn("start", do) }

// AtTurnEnd adds one after them all, and before units rally and victory is judged.
func AtTurnEnd(do func(*Step)) Change { return atTurn("end", do) }

func atTurn(when string, do func(*Step)) Change {
	if do == nil {
		return Change{}
	}
	return Change{apply: func(a *assembled, house string) (string, error) {
		name := fmt.Sprintf("%s, at the turn's %s", house, when)
		for n := 2; a.phaseHouse[name] != ""; n++ {
			name = fmt.Sprintf("%s, at the turn's %s (%d)", house, when, n)
		}
		phase := a.housePhase(NewPhase(name, func(s *Step) bool { do(s); return false }), house)
		if when == "start" {
			a.first = append(a.first, phase)
		} else {
			a.last = append(a.last, phase)
		}
		return "acts at the " + when + " of each turn", nil
	}}
}

// OwnSettings checks a house rule's own settings, and has saves and playtests record
// them, so that a game is not resumed under other figures by mistake.
func OwnSettings(s Settings) Change {
	if s == nil {
		return Change{}
	}
	return Change{apply: func(a *assembled, house string) (string, error) {
		if err := s.Check(); err != nil {
			return "", fmt.Errorf("%w: %w", ErrRules, err)
		}
		var told []string
		figures := settings.Flatten(s)
		for _, path := range slices.Sorted(maps.Keys(figures)) {
			a.record(house, path, figures[path])
			told = append(told, strings.TrimSpace(path+" "+figures[path]))
		}
		return "has " + cmp.Or(strings.Join(told, ", "), "no figures"), nil
	}}
}
