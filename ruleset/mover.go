package ruleset

import (
	"cmp"
	"slices"

	"github.com/sandtable/sandtable/internal/move"
	"github.com/sandtable/sandtable/unit"
)

// A mover lists and judges the moves of one question. It is part of a step's scratch.
type mover struct {
	move.Plan
	s        *Step
	byRules  func(to unit.Pose) (note string, err error)
	byHouses func(to unit.Pose) error
}

func (s *Step) moverOf(m *Manoeuvre, allow func(to unit.Pose) (note string, err error)) *mover {
	p := &s.mover
	p.Plan, p.s, p.byRules, p.byHouses = s.bare(m), s, allow, m.Allow
	spread, troops := unit.Length(0), false
	for _, u := range m.Units {
		spread, troops = max(spread, u.Pose.At.Distance(p.Lead.Pose.At)+s.field.radius[u.ID-1]), troops || u.Troops()
	}
	p.Around = s.gather(p.Lead, m.Pace.Open+spread-s.field.radius[p.Lead.ID-1], func(other *unit.Unit) (bool, bool) {
		enemy := other.Side != p.Lead.Side
		return enemy || troops && !slices.Contains(m.Units, other), enemy && troops
	})
	p.InTheWay = s.blockers.take(len(p.Around))[:0]
	for i := range p.Around {
		if other := &p.Around[i]; other.Halts || !troops || !m.ThroughFriends {
			p.InTheWay = append(p.InTheWay, unit.Blocker{Footprint: other.Footprint, Halts: other.Halts && m.Contact})
		}
	}
	return p
}

// list offers to stay, and the useful moves.
func (p *mover) list() {
	s := p.s
	s.offer.Choice(Choice{Intent: Pass, Name: "stay", Unit: p.Lead.ID})
	reach := s.Reach(p.Lead)
	p.Army, p.Foe, p.Close, p.Max = s.army(p.Lead.Side), s.NearestEnemy(p.Lead), reach.Close, reach.Max
	p.Goals, p.Worded = s.goals(p.Lead, p.Pace), s.Recording()
	p.Suggest(p.offer, p.allows)
}

// offer lists a move if it is legal, and reports whether it is.
func (p *mover) offer(label string, to unit.Pose, f unit.Formation) bool {
	list := &p.s.offer
	if to == p.Lead.Pose && p.Keeps(f) {
		p.mark(&list.options[0])
		return true
	}
	for i := 1; i < len(list.options); i++ {
		if c := &list.options[i].Choice; c.To == to && c.Formation == f {
			p.mark(&list.options[i])
			return true
		}
	}
	note, err := p.legal(to, f)
	if err != nil {
		return false
	}
	if note != "" && p.Worded {
		label += " (" + note + ")"
	}
	list.Add(Option{Choice: moveChoice(p.Lead.ID, to, f), Label: label, Fights: p.fightsAt(to), Passing: p.Passing})
	return true
}

// mark notes that a move which is listed already is also a step in passing a gap.
func (p *mover) mark(o *Option) { o.Passing = cmp.Or(o.Passing, p.Passing) }

// allows is the rule's own test of a move.
func (p *mover) allows(to unit.Pose) bool {
	if p.byRules == nil {
		return true
	}
	_, err := p.byRules(to)
	return err == nil
}

func (p *mover) legal(to unit.Pose, f unit.Formation) (note string, err error) {
	if !inBounds(to.At) {
		return "", errOffTable
	}
	if p.byRules != nil {
		if note, err = p.byRules(to); err != nil {
			return "", err
		}
	}
	if err = p.Check(to, f); err == nil && p.byHouses != nil {
		err = p.byHouses(to)
	}
	if err != nil {
		return "", err
	}
	return note, p.s.checkBans(&p.Plan, to, f)
}

func (p *mover) refuses(to unit.Pose, f unit.Formation) error {
	if _, err := p.legal(to, f); err != nil {
		return &refusedMove{table: &p.s.field.Table, name: p.Lead.Name, to: to, pace: p.Pace.Open, cause: err}
	}
	return nil
}

// fightsAt returns the melee that a move into contact leads to.
func (p *mover) fightsAt(to unit.Pose) []Fight {
	if !p.Contact || !p.Lead.Troops() || !p.NearEnemy(to.At) {
		return nil
	}
	there := *p.Lead
	there.Pose = to
	if foe := p.s.Opponent(&there); foe != nil {
		return []Fight{p.s.Engage(p.Lead, to, foe, true)}
	}
	return nil
}
