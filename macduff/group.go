package macduff

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// A group is the units that activate as one. The first leads.
type group []*unit.Unit

func (g group) any(is func(*unit.Unit) bool) bool { return slices.ContainsFunc(g, is) }

func (g group) names() string {
	names := make([]string, len(g))
	for i, u := range g {
		names[i] = u.Name
	}
	return strings.Join(names, " and ")
}

func disordered(u *unit.Unit) bool { return u.Status == unit.Disordered }

// pace returns that of the slowest.
func (g group) pace(b *ruleset.Battle, of func(*ruleset.Battle, *unit.Unit) unit.Pace) unit.Pace {
	slowest := of(b, g[0])
	for _, u := range g[1:] {
		if p := of(b, u); p.Open < slowest.Open {
			slowest = p
		}
	}
	return slowest
}

func ready(u *unit.Unit) bool { return u.Standing() && !u.Turn.Acted }

// waiting returns the first unit of a side that has yet to act, or nil.
func waiting(b *ruleset.Battle, side unit.Side) *unit.Unit {
	for u := range b.Army(side) {
		if ready(u) {
			return u
		}
	}
	return nil
}

// formedWith is M5: it appends to g the other units of u's brigade that face as u
// does, each close to the next. Troops come before generals.
func formedWith(g group, b *ruleset.Battle, u *unit.Unit, gap unit.Length) group {
	start := len(g)
	g = append(g, u)
	for i := start; i < len(g); i++ {
		for other := range b.Group(u.Side, b.GroupOf(u)) {
			if ready(other) && other.Pose.Facing == u.Pose.Facing && !slices.Contains(g, other) && b.Range(g[i], other) <= gap {
				g = append(g, other)
			}
		}
	}
	if i := slices.IndexFunc(g[start:], (*unit.Unit).Troops); i > 0 {
		g[start], g[start+i] = g[start+i], g[start]
	}
	return g
}

// chooseGroup returns the group that a side activates next, or nil for no more.
func chooseGroup(s *ruleset.Step, side unit.Side) group {
	first := waiting(s.Battle, side)
	if first == nil {
		return nil
	}
	gap := settings(s.Battle).BrigadeGap
	g := formedWith(make(group, 0, 4), s.Battle, first, gap)
	others := false
	for u := range s.Army(side) {
		if others = ready(u) && !slices.Contains(g, u); others {
			break
		}
	}
	if !others {
		return g
	}
	c := s.Ask(ruleset.Ask{Side: side, Kind: ruleset.KindActivate, Prompt: "which unit acts next?", Rule: "M3", Untold: true}, func(o *ruleset.Offer) {
		offerGroups(s, o, side, gap)
		o.Choice(ruleset.Choice{Intent: ruleset.Pass, Name: "give no more orders this turn"})
	})
	if c.Intent == ruleset.Pass {
		for u := range s.Army(side) {
			u.Turn.Acted = true
		}
		return nil
	}
	if c.Unit == g[0].ID {
		return g
	}
	return formedWith(g[:0], s.Battle, s.Unit(c.Unit), gap)
}

func offerGroups(s *ruleset.Step, o *ruleset.Offer, side unit.Side, gap unit.Length) {
	listed := make(group, 0, 16)
	for brigade := range s.Groups(side) {
		listed = listed[:0]
		for u := range s.Group(side, brigade) {
			if !ready(u) || slices.Contains(listed, u) {
				continue
			}
			start := len(listed)
			listed = formedWith(listed, s.Battle, u, gap)
			option := ruleset.Option{Choice: ruleset.Choice{Intent: ruleset.Activate, Name: "activate", Unit: listed[start].ID}}
			if more := len(listed) - start - 1; more > 0 && s.Recording() {
				option.Label = "activate, with " + strconv.Itoa(more) + " more of " + u.Group
			}
			o.Add(option)
		}
	}
}
