package host

import (
	"cmp"
	"slices"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// A Stance is what troops do in a window: a chance to fire or react while their side is not
// otherwise acting ([ruleset.Question.Window]). Forming square comes first, then the shot that
// is likely to hit most, and then passing. A shot that cannot hit is never taken, and a window
// that the stance does not settle is left to the player. Ranges are in inches, or hexes.
type Stance struct {
	// Square has foot form square when horse attack it, if the rules let it try.
	Square bool `json:"square,omitempty"`
	// ReturnFire fires when the unit is attacked or charged, and on any enemy that has fired this turn.
	ReturnFire bool `json:"returnFire,omitempty"`
	// StopWithin interrupts a moving enemy to fire on it, at this range or less.
	StopWithin float64 `json:"stopWithin,omitempty"`
	// FireWithin takes any other shot at this range or less.
	FireWithin float64 `json:"fireWithin,omitempty"`
	// Pass does nothing in every window that is left. But where each unit is offered its shot in
	// turn, as its ordinary fire, that is passed up only if FireWithin is set.
	Pass bool `json:"pass,omitempty"`
}

func (s Stance) check() error {
	return cmp.Or(checkInches("stopWithin", s.StopWithin, 0), checkInches("fireWithin", s.FireWithin, 0))
}

func (o *Orders) stanceOf(id unit.ID) Stance {
	if own, ok := o.Units[id]; ok {
		return own
	}
	return o.Army
}

// standing returns the answer that the orders give, leaving aside the queue.
func (o *Orders) standing(v ruleset.View, q *ruleset.Question) (ruleset.Answer, bool) {
	if o.Forced && q.Len() == 1 && q.Move == nil {
		return q.Choose(0), true
	}
	if !q.Window {
		return ruleset.Answer{}, false
	}
	for _, pick := range [...]func(ruleset.View, *ruleset.Question) int{o.square, o.shot, o.pass} {
		if i := pick(v, q); i >= 0 {
			return q.Choose(i), true
		}
	}
	return ruleset.Answer{}, false
}

func (o *Orders) square(v ruleset.View, q *ruleset.Question) int {
	u := v.Unit(q.Unit)
	if u.ID == 0 || !o.stanceOf(u.ID).Square || u.Arm != unit.Foot || u.Formation == unit.Square || v.Unit(q.Enemy).Arm != unit.Horse {
		return -1
	}
	if q.Kind != ruleset.KindMove {
		return optionTo(q, ruleset.Prepare)
	}
	return slices.IndexFunc(q.Options, func(option ruleset.Option) bool { return option.Choice.Formation == unit.Square })
}

func (o *Orders) shot(v ruleset.View, q *ruleset.Question) int {
	best, most := -1, 0.0
	for i, option := range q.Options {
		if option.Choice.Intent != ruleset.Shoot || !slices.ContainsFunc(option.Shots, func(shot ruleset.Shot) bool { return o.wants(v, q, shot) }) {
			continue
		}
		if hits := v.Estimate(option.Shots...); hits > most {
			best, most = i, hits
		}
	}
	return best
}

func (o *Orders) wants(v ruleset.View, q *ruleset.Question, shot ruleset.Shot) bool {
	s := o.stanceOf(shot.Firer)
	within := func(inches float64) bool { return inches > 0 && shot.Range <= length(inches) }
	if q.Kind == ruleset.KindReact && q.Unit == 0 { // to a move, and not to an attack on one unit
		return within(s.StopWithin)
	}
	return within(s.FireWithin) || s.ReturnFire && (q.Kind == ruleset.KindReact || v.Unit(shot.Target).Turn.Shots > 0)
}

// pass needs the consent of every unit that could do something else.
func (o *Orders) pass(_ ruleset.View, q *ruleset.Question) int {
	objects := func(option ruleset.Option) bool {
		return (option.Choice.Intent != ruleset.Pass || q.Len() == 1) && !o.stanceOf(cmp.Or(option.Choice.Unit, q.Unit)).Pass
	}
	ordinaryFire := q.Kind == ruleset.KindFire && q.Unit != 0 && o.stanceOf(q.Unit).FireWithin == 0
	if ordinaryFire || slices.ContainsFunc(q.Options, objects) {
		return -1
	}
	return optionTo(q, ruleset.Pass)
}
