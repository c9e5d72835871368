package ruleset

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sandtable/sandtable/unit"
)

// An Effect is what fire or melee does to a unit. A resolver sets Hits and Push,
// of which less than none is none, and the rest is filled in.
type Effect struct {
	Hits int
	Push unit.Length // straight back, and never farther than the unit's move

	Target, Source unit.ID
	Melee          bool
}

// String describes the effect, as in `2 hits, pushed back 4"`.
func (e Effect) String() string {
	if e.Push > 0 {
		return count(e.Hits, "hit", "hits") + ", pushed back " + e.Push.String()
	}
	return count(e.Hits, "hit", "hits")
}

// A Verdict is what the morale rule makes of a unit's hits. The zero Verdict
// leaves the unit as it is, unless its strength is gone: then it is lost.
type Verdict struct {
	Status unit.Status // taken if it is worse than the unit's own
	// Retreat is how far it runs from the enemy. See [Step.Retreat].
	Retreat unit.Pace
	Restore int    // hits that are taken off again
	Reason  string // "it lost a quarter of its strength"
	Rule    string
}

// String describes the verdict.
func (v Verdict) String() string {
	text := v.Status.String()
	if v.Retreat.Open > 0 {
		text += ", retreating " + v.Retreat.Open.String()
	}
	if v.Restore > 0 {
		text += ", " + count(v.Restore, "hit", "hits") + " restored"
	}
	return text
}

// A Fate is what an effect came to, from best to worst.
type Fate uint8

// The fates.
const (
	Stands     Fate = iota
	DrivenBack      // pushed, and still facing as it was
	Disordered      // where it stands
	Retires         // made to retreat, but not routing
	Routs           // routing, and still on the table
	Lost            // off the table, as a MacDuff unit is as soon as it routs
)

var fateNames = [...]string{"stands", "driven back", "disordered", "retires", "routs", "lost"}

// String returns the fate as a word.
func (f Fate) String() string {
	if int(f) >= len(fateNames) {
		return fmt.Sprintf("fate %d", f)
	}
	return fateNames[f]
}

// MarshalText writes that word.
func (f Fate) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads that word.
func (f *Fate) UnmarshalText(text []byte) error {
	i := slices.Index(fateNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("%w fate %.40q", unit.ErrInvalid, text)
	}
	*f = Fate(i)
	return nil
}

// An Outcome is what landed on a unit, and what became of it.
type Outcome struct {
	Unit unit.ID     `json:"unit"`
	Hits int         `json:"hits"`
	Push unit.Length `json:"push,omitempty"` // how far it was in fact pushed
	Fate Fate        `json:"fate"`
}

// Outcomes are those of one [Step.Land], in the scenario's order.
type Outcomes []Outcome

// Of returns a unit's outcome. One that nothing landed on stands.
func (os Outcomes) Of(id unit.ID) Outcome {
	if i := slices.IndexFunc(os, func(o Outcome) bool { return o.Unit == id }); i >= 0 {
		return os[i]
	}
	return Outcome{Unit: id}
}

func (s *Step) scored(e Effect) Effect {
	e.Hits, e.Push = max(e.Hits, 0), max(e.Push, 0)
	s.require(e.check())
	if s.Recording() {
		s.Tell(Event{Kind: Scored, Unit: e.Target, Other: e.Source, Hits: e.Hits, Push: e.Push})
	}
	return e
}

func (e Effect) check() error {
	return cmp.Or(CheckRange("hits", max(e.Hits, 0), 0, maxHits/100), CheckRange("push", max(e.Push, 0), 0, 100*unit.MaxLength))
}

func (x Exchange) check() error { return cmp.Or(x.Attacker.check(), x.Defender.check()) }

func (v Verdict) check() error {
	return cmp.Or(CheckRange("status", int(v.Status), 0, int(unit.Lost)), CheckRange("hits restored", v.Restore, 0, maxHits),
		CheckRange("retreat", v.Retreat.Open, 0, unit.MaxLength), CheckRange("retreat in rough ground", v.Retreat.Rough, 0, v.Retreat.Open))
}

// Land makes effects take place, all at once. Those on one unit are added up;
// every unit takes its hits and is judged by the morale rule; the lost are
// removed; and then the rest are pushed and retreat, in the scenario's order.
func (s *Step) Land(effects ...Effect) Outcomes {
	effects = s.addUp(effects)
	verdicts := slices.Grow(make([]Verdict, 0, 4), len(effects))[:len(effects)]
	for _, e := range effects {
		s.mark(e)
	}
	for i, e := range effects {
		if u := s.Unit(e.Target); u.InPlay() && e.Hits > 0 {
			verdicts[i] = s.judge(u, e)
		}
	}
	outcomes := s.outcomes.take(len(effects))
	for i, e := range effects {
		outcomes[i] = Outcome{Unit: e.Target, Hits: e.Hits}
		if u, v := s.Unit(e.Target), verdicts[i]; v.Status > u.Status {
			s.Become(u, v.Status, v.Rule, v.Reason)
			outcomes[i].Fate = Disordered
		}
	}
	for i, e := range effects {
		s.giveGround(e, verdicts[i], &outcomes[i])
		if o, sum := outcomes[i], &s.watched; o.Unit == sum.Unit {
			sum.Hits, sum.Push, sum.Fate = sum.Hits+o.Hits, sum.Push+o.Push, max(sum.Fate, o.Fate)
		}
	}
	return outcomes
}

// addUp returns one effect for each target, in the scenario's order. Its source
// is whoever did the most.
func (s *Step) addUp(effects []Effect) []Effect {
	sorted := append(s.effects.take(len(effects))[:0], effects...)
	slices.SortStableFunc(sorted, func(a, b Effect) int { return cmp.Or(cmp.Compare(a.Target, b.Target), cmp.Compare(b.Hits, a.Hits)) })
	sums := sorted[:0]
	for _, e := range sorted {
		e.Hits, e.Push = max(e.Hits, 0), max(e.Push, 0)
		s.require(e.check())
		if s.Unit(e.Target) == nil {
			s.Dice.Fail(fmt.Errorf("%w: an effect on %w %d", ErrRules, ErrUnknownUnit, e.Target))
		}
		if n := len(sums); n > 0 && sums[n-1].Target == e.Target {
			sum := &sums[n-1]
			sum.Hits, sum.Push, sum.Melee = sum.Hits+e.Hits, sum.Push+e.Push, sum.Melee || e.Melee && e.Hits > 0
		} else {
			sums = append(sums, e)
		}
	}
	return sums
}

func (s *Step) mark(e Effect) {
	u := s.Unit(e.Target)
	if u.InPlay() {
		u.Hits, u.Turn.Hits = min(u.Hits+e.Hits, maxHits), min(u.Turn.Hits+e.Hits, maxHits)
	}
	if s.Recording() && (e.Hits > 0 || e.Push > 0) {
		s.Tell(Event{Kind: Landed, Unit: u.ID, Other: e.Source, Hits: e.Hits, Push: e.Push, Strength: u.Strength()})
	}
}

func (s *Step) judge(u *unit.Unit, e Effect) Verdict {
	s.For(u)
	v := resolve(s, s.rules.Morale.Resolver, e)
	s.require(v.check())
	if u.Hits = max(u.Hits-v.Restore, 0); u.Hits >= u.FullStrength() && v.Status != unit.Lost {
		return Verdict{Status: unit.Lost, Reason: "it has no strength left"}
	}
	return v
}

func (s *Step) giveGround(e Effect, v Verdict, o *Outcome) {
	u := s.Unit(e.Target)
	if u.InPlay() && e.Push > 0 {
		if o.Push = s.push(u, e.Push, min(e.Push, s.Pace(u).Open), "", ""); o.Push > 0 {
			o.Fate = max(o.Fate, DrivenBack)
		}
	}
	if u.InPlay() && v.Retreat.Open > 0 {
		s.Retreat(u, v.Retreat, s.Unit(e.Source), v.Rule)
		o.Fate = Retires
	}
	switch {
	case !u.InPlay():
		o.Fate = Lost
	case v.Status == unit.Routing:
		o.Fate = Routs
	}
}

// Become gives a unit a status, better or worse, and tells why. [unit.Lost]
// removes it from the table, and from that there is no return.
func (s *Step) Become(u *unit.Unit, status unit.Status, rule, reason string) {
	if u.Status == status || !u.InPlay() {
		return
	}
	s.require(Verdict{Status: status}.check())
	u.Status = status
	if s.Recording() {
		s.Tell(Event{Kind: Became, Unit: u.ID, Status: status, Strength: u.Strength(), Rule: rule, Text: reason})
	}
}
