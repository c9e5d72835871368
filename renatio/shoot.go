package renatio

import (
	"slices"
	"strconv"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

var aimed = unit.Counter{Name: "renatio: aimed", PerTurn: true}

// fileTarget holds the ID of what a file has aimed at.
func fileTarget(file int) unit.Counter {
	return unit.Counter{Name: "renatio: target of file " + strconv.Itoa(file+1), PerTurn: true}
}

// aim has a unit choose its targets, if it was not charged and has not shot (R2).
func aim(s *ruleset.Step, u *unit.Unit) bool {
	if u.Counters.Has(charged) || u.Turn.Shots > 0 {
		return false
	}
	arcs := usualArcs(s.Battle, u)
	if arcs.empty() {
		return false
	}
	for _, shot := range arcs.choose(s, ruleset.Ask{Unit: u.ID, Kind: ruleset.KindFire, Prompt: "shoot?", Rule: "R8", Untold: true, Window: true}) {
		u.Counters.Set(aimed, 1)
		u.Counters.Set(fileTarget(shot.Files.First), int(shot.Target))
	}
	return true
}

// shoot is R3: every unit throws before anything lands.
func shoot(s *ruleset.Step) (more bool) {
	shots := make([]ruleset.Shot, 0, 16)
	for u := range s.Units() {
		if !u.Counters.Has(aimed) {
			continue
		}
		for file, open := range usualArcs(s.Battle, u) {
			if shot, ok := open.at(unit.ID(u.Counters.Get(fileTarget(file)))); ok {
				shots = append(shots, shot)
			}
		}
	}
	s.Land(s.Shoot(shots...)...)
	return false
}

// volley returns a shot for each file that has one: at the target if that is in its
// arc (R9, R11), and otherwise at what is straight ahead of it (R8).
func (a arcs) volley(shots []ruleset.Shot, target unit.ID) []ruleset.Shot {
	for _, open := range a {
		if shot, ok := open.at(target); ok {
			shots = append(shots, shot)
		} else if len(open) > 0 {
			shots = append(shots, open.natural())
		}
	}
	return shots
}

// otherTargets returns those that some file could shoot at in place of its natural one.
func (a arcs) otherTargets() (targets []unit.ID) {
	for _, open := range a {
		for _, shot := range open {
			if shot != open.natural() && !slices.Contains(targets, shot.Target) {
				targets = append(targets, shot.Target)
			}
		}
	}
	return targets
}

// choose asks how a unit shoots: every file at its natural target, as many as can at
// some other, file by file, or not at all.
func (a arcs) choose(s *ruleset.Step, ask ruleset.Ask) []ruleset.Shot {
	const natural unit.ID = 0
	c := s.Ask(ask, func(o *ruleset.Offer) {
		room := make([]ruleset.Shot, 0, 4)
		usual := a.volley(room, natural)
		o.Fire(shooting(natural), usual...)
		for _, target := range a.otherTargets() {
			o.Fire(shooting(target), a.volley(room, target)...)
		}
		if len(usual) > 1 {
			o.Choice(byFile)
		}
		o.Choice(holdFire)
	})
	switch c {
	case holdFire:
		return nil
	case byFile:
		return a.chooseByFile(s, ask)
	}
	return a.volley(make([]ruleset.Shot, 0, len(a)), c.Target)
}

func shooting(target unit.ID) ruleset.Choice {
	return ruleset.Choice{Intent: ruleset.Shoot, Name: "shoot", Target: target}
}

var (
	byFile   = ruleset.Choice{Name: "choose file by file"}
	holdFire = ruleset.Choice{Intent: ruleset.Pass, Name: "hold fire"}
)

// chooseByFile lets each file pick its own target, or decline (R4).
func (a arcs) chooseByFile(s *ruleset.Step, ask ruleset.Ask) (shots []ruleset.Shot) {
	ask.Rule, ask.Untold = "R4", true
	for file, open := range a {
		if len(open) == 0 {
			continue
		}
		ask.Prompt = s.Textf("file %d from its left: shoot?", file+1)
		c := s.Ask(ask, func(o *ruleset.Offer) {
			for _, shot := range open {
				o.Fire(shooting(shot.Target), shot)
			}
			o.Choice(holdFire)
		})
		if shot, ok := open.at(c.Target); ok {
			shots = append(shots, shot)
		}
	}
	return shots
}
