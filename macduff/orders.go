package macduff

import (
	"slices"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

var (
	atWork    = unit.Counter{Name: "macduff: at work"}                   // its posture, until its next order (M12)
	steppedIn = unit.Counter{Name: "macduff: stepped in", PerTurn: true} // on a general (M11)
)

// standardOrders are M6-M9.
var standardOrders = []Order{
	{Name: "attack", Intent: ruleset.Advance, Allowed: canAttack, Obey: advanceAndAttack, rule: "M8"},
	{Name: "prepare", Intent: ruleset.Prepare, Obey: prepare, rule: "M7"},
	{Name: "march", Intent: ruleset.March, Obey: march, rule: "M6"},
	{Name: "work", Intent: ruleset.Work, Allowed: canWork, Obey: work, rule: "M6"},
	{Name: "rally", Intent: ruleset.Rally, Allowed: canRally, Obey: rally, rule: "M9"},
}

// activate has a side order one unit or group, which finishes its move and its
// combat (M3). It reports whether the side has more to order.
func activate(s *ruleset.Step, side unit.Side) (more bool) {
	if g := chooseGroup(s, side); g != nil {
		act(s, g)
	}
	return waiting(s.Battle, side) != nil
}

func act(s *ruleset.Step, g group) {
	g.setActed(true)
	if !g[0].Troops() { // M28: a general by himself needs no order
		move(s, ruleset.Ask{Rule: "M28"}, ruleset.Manoeuvre{Units: g, Pace: g.pace(s.Battle, (*ruleset.Battle).Pace)})
		return
	}
	order, alone := chooseOrder(s, g)
	if alone != nil { // M5
		g.setActed(false)
		act(s, group{alone})
		return
	}
	if len(g) > 1 {
		s.Notef(g[0], "M5", "acts as one with %v", g[1:])
	}
	s.Tell(ruleset.Event{Kind: ruleset.Chose, Unit: g[0].ID, Intent: order.Intent, Text: order.Name, Rule: order.rule})
	switch {
	case order.Obey == nil: // M9: it keeps its posture, and takes no test
	case test(s, g, "order test"):
		for _, u := range g {
			u.Counters.Set(atWork, 0)
		}
		order.Obey(s, g)
	case canAttack(s.Battle, g): // M10: it may still shoot
		(&attack{s: s, attackers: g, halted: true}).resolve()
	}
}

// chooseOrder returns a group's order, or else the one of its units that is to act alone.
func chooseOrder(s *ruleset.Step, g group) (order Order, alone *unit.Unit) {
	orders := standardOrders
	if added := settings(s.Battle).Orders.list; added != nil {
		orders = slices.Concat(orders, added)
	}
	ask := ruleset.Ask{Unit: g[0].ID, Kind: ruleset.KindOrder, Prompt: "what is its order?", Rule: "M6-M9", Untold: true}
	if len(g) > 1 {
		ask.Prompt = s.Textf("what is the order for it and %v?", g[1:])
	}
	c := s.Ask(ask, func(o *ruleset.Offer) {
		for _, order := range orders {
			forbidden := func(u *unit.Unit) bool {
				_, forbidden := s.Forbids(ruleset.Choice{Intent: order.Intent, Name: order.Name, Unit: u.ID})
				return forbidden
			}
			if (order.Allowed == nil || order.Allowed(s.Battle, g)) && !g.any(forbidden) {
				o.Choice(ruleset.Choice{Intent: order.Intent, Name: order.Name})
			}
		}
		o.Choice(ruleset.Choice{Intent: noOrder.Intent, Name: noOrder.Name})
		for _, u := range g {
			if len(g) > 1 {
				o.Choice(ruleset.Choice{Intent: ruleset.Activate, Name: "activate alone", Unit: u.ID})
			}
		}
	})
	if i := slices.IndexFunc(orders, func(o Order) bool { return o.Name == c.Name }); i >= 0 && c.Unit == 0 {
		return orders[i], nil
	}
	return noOrder, s.Unit(c.Unit)
}

var noOrder = Order{Name: "no order", Intent: ruleset.Pass, rule: "M9"}

// test is M10, with a general's second chance (M11).
func test(s *ruleset.Step, g group, label string) (passed bool) {
	c := settings(s.Battle)
	throw := func() bool {
		r, bonus := s.Rolling(ruleset.OrderRoll, g[0], c.Die), 0
		if g.any(disordered) {
			bonus = c.Disorder
			r.Note(dice.Modifier{Name: "disordered", Rule: "M10", Value: bonus})
		}
		if r.Total(label, 1, c.Die)+bonus > c.Fails {
			return true
		}
		s.Note(g[0], "M10", "fails its test")
		return false
	}
	if throw() {
		return true
	}
	for _, u := range g {
		general := s.Leader(u, c.GeneralRange, func(l *unit.Unit) bool { return !l.Counters.Has(steppedIn) })
		if general == nil {
			continue
		}
		if !s.Confirm(general, "step in, and have the test thrown again?") {
			return false
		}
		general.Counters.Set(steppedIn, 1)
		return throw()
	}
	return false
}

// move asks for a move and makes it (M32). If the units stay, they still take up
// the manoeuvre's first formation unless they are in one that it allows.
func move(s *ruleset.Step, ask ruleset.Ask, m ruleset.Manoeuvre) {
	ask.Prompt = "where to?"
	c, _ := s.AskMove(ask, m, nil)
	s.Perform(m, c)
	for _, u := range m.Units {
		if c.Intent == ruleset.Pass && u.Troops() && len(m.Formations) > 0 && !slices.Contains(m.Formations, u.Formation) && s.Fits(u, u.Pose, m.Formations[0]) {
			s.Move(u, u.Pose, m.Formations[0], "")
		}
	}
}

// march is M6.
func march(s *ruleset.Step, units []*unit.Unit) {
	double := group(units).pace(s.Battle, paceInLine).Scaled(2, 1)
	move(s, ruleset.Ask{Rule: "M6"}, ruleset.Manoeuvre{Units: units, Pace: double, Formations: []unit.Formation{unit.Column}})
}

// job returns the job that u can work on, or 0.
func job(b *ruleset.Battle, u *unit.Unit) int {
	if !u.Pioneers {
		return 0
	}
	return b.Job(u, settings(b).WorkRange)
}

func canWork(b *ruleset.Battle, units []*unit.Unit) bool {
	return group(units).any(func(u *unit.Unit) bool { return job(b, u) != 0 })
}

// work is M6, for pioneers.
func work(s *ruleset.Step, units []*unit.Unit) {
	for _, u := range units {
		if n := job(s.Battle, u); n != 0 {
			u.Counters.Set(atWork, 1)
			s.Work(u, n, "M6")
		}
	}
}

// prepare is M7.
func prepare(s *ruleset.Step, units []*unit.Unit) {
	half := group(units).pace(s.Battle, (*ruleset.Battle).Pace).Scaled(1, 2)
	move(s, ruleset.Ask{Rule: "M7"}, ruleset.Manoeuvre{Units: units, Pace: half, Formations: deployments(units)})
}

// deployments returns the formations that the units can fight in. Only
// close-order foot form square (M31).
func deployments(g group) []unit.Formation {
	if g.any(func(u *unit.Unit) bool { return u.Troops() && u.Arm != unit.Foot }) {
		return []unit.Formation{unit.Line}
	}
	return []unit.Formation{unit.Line, unit.Square}
}

func canRally(_ *ruleset.Battle, units []*unit.Unit) bool { return group(units).any(disordered) }

// rally is M9.
func rally(s *ruleset.Step, units []*unit.Unit) {
	for _, u := range units {
		s.Become(u, unit.Steady, "M9", "it has rallied")
	}
	move(s, ruleset.Ask{Rule: "M9"}, ruleset.Manoeuvre{Units: units})
}
