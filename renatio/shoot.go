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
	for _, shot := range arcs.choose(s, ruleset.Ask{Unit: u.ID, Kind: ruleset.KindFire, Prompt: "shoot?", Rule: "R8", Untold: true}) {
		u.Counters.Set(aimed, 1)
		u.Counters.Set(fileTarget(shot.Files.First), int(shot.Target))
	}
	return true
}

// shoot is R3: every unit throws before anything lands.
func shoot(s *ruleset.Step) (more bool) {
	var shots []ruleset.Shot
	for u := range s.Units() {
		if !u.Counters.Has(aimed) {
			continue
		}
		arcs := usualArcs(s.Battle, u)
		for file := range arcs {
			if i := arcs.find(file, unit.ID(u.Counters.Get(fileTarget(file)))); i >= 0 {
				shots = append(shots, arcs[file][i])
			}
		}
	}
	s.Land(s.Shoot(shots...)...)
	return false
}

// at returns a shot for each file: at the target if it can, or else its first.
func (a arcs) at(target unit.ID) (shots []ruleset.Shot) {
	for file, open := range a {
		if len(open) > 0 {
			shots = append(shots, open[max(a.find(file, target), 0)])
		}
	}
	return shots
}

// choose asks which of the open shots a unit takes.
func (a arcs) choose(s *ruleset.Step, ask ruleset.Ask) []ruleset.Shot {
	const byFile = "choose file by file"
	c := s.Ask(ask, func(o *ruleset.Offer) {
		natural := a.at(0)
		o.Add(ruleset.Option{Choice: ruleset.Choice{Intent: ruleset.Shoot, Name: "shoot"}, Shots: natural})
		var offered []unit.ID
		for _, open := range a {
			for _, shot := range open[min(1, len(open)):] {
				if !slices.Contains(offered, shot.Target) {
					offered = append(offered, shot.Target)
					o.Add(ruleset.Option{Choice: ruleset.Choice{Intent: ruleset.Shoot, Name: "shoot", Target: shot.Target}, Shots: a.at(shot.Target)})
				}
			}
		}
		if len(natural) > 1 {
			o.Choice(ruleset.Choice{Name: byFile})
		}
		o.Choice(holdFire)
	})
	switch {
	case c.Name == byFile:
		return a.chooseByFile(s, ask)
	case c.Intent == ruleset.Shoot:
		return a.at(c.Target)
	}
	return nil
}

var holdFire = ruleset.Choice{Intent: ruleset.Pass, Name: "hold fire"}

// chooseByFile lets each file pick its own target, or decline (R4).
func (a arcs) chooseByFile(s *ruleset.Step, ask ruleset.Ask) (shots []ruleset.Shot) {
	ask.Rule, ask.Untold = "R4", true
	for file, open := range a {
		if len(open) == 0 {
			continue
		}
		ask.Prompt = "file " + strconv.Itoa(file+1) + " from its left: shoot?"
		c := s.Ask(ask, func(o *ruleset.Offer) {
			for i, shot := range open {
				o.Add(ruleset.Option{Choice: ruleset.Choice{Intent: ruleset.Shoot, Name: "shoot", Target: shot.Target}, Shots: open[i : i+1]})
			}
			o.Choice(holdFire)
		})
		if i := a.find(file, c.Target); i >= 0 {
			shots = append(shots, open[i])
		}
	}
	return shots
}
