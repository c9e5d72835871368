package ruleset

import (
	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/internal/quiet"
	"github.com/sandtable/sandtable/unit"
)

// Estimate returns about how many hits some shots would score in all, under the rules in
// force and by what the viewer knows. It is for a bot that weighs many: it takes a few
// runs of the fire rule, where [View.Odds] takes one for every way that the dice can fall.
//
// Each run has all the dice of a pool show the same side. So the estimate is the exact
// mean for a rule that throws one pool and scores each die by itself, and is zero for a
// shot that no face can make hit. It is zero too for shots that the rule cannot resolve.
func (v View) Estimate(shots ...Shot) float64 {
	e := v.estimator()
	defer e.release()
	return e.hits(shots, false)
}

// Estimates returns [View.Estimate] for the shots of each option, and is quicker than asking
// for one at a time.
func (v View) Estimates(options []Option) []float64 {
	e, hits := v.estimator(), make([]float64, len(options))
	defer e.release()
	for i := range options {
		hits[i] = e.hits(options[i].Shots, false)
	}
	return hits
}

// CanHit reports whether [View.Estimate] is more than zero, and is quicker.
func (v View) CanHit(shots ...Shot) bool {
	e := v.estimator()
	defer e.release()
	return e.hits(shots, true) > 0
}

// An estimator runs the fire rule on a copy of what a viewer knows.
type estimator struct {
	*Step
	actual *Battle
	viewer unit.Side
}

func (v View) estimator() estimator {
	room := borrowScratch()
	s, known := &room.aside.step, &room.aside.battle
	s.Battle, s.scratch = known, room
	e := estimator{s, v.b(), v.side}
	e.copy()
	return e
}

func (e estimator) copy() {
	*e.Battle = *e.actual
	e.aside.units = append(e.aside.units[:0], e.units...)
	e.units, e.step = e.aside.units, e.Step
	e.redact(e.viewer)
}

func (e estimator) release() {
	*e.Battle = Battle{}
	scratches.Put(e.scratch)
}

func (e estimator) hits(shots []Shot, anyWillDo bool) (hits float64) {
	for i := range shots {
		if e.checkShot(&shots[i]) != nil {
			return 0
		}
	}
	sides := &e.aside.dice
	eachSalvo(shots, func(salvo Salvo) {
		total, err := dice.Roll(sides, func(r dice.Roller) (total int) {
			for sides.begin(); sides.another() && (!anyWillDo || total == 0 && hits == 0); e.forget(salvo) {
				e.begin(r)
				total += max(resolve(e.Step, e.rules.Fire.Resolver, salvo).Hits, 0) * (1 + sides.skipAlike())
			}
			return total
		})
		if err == nil {
			hits += float64(total) / float64(sides.runs)
		} else {
			*e.Step = Step{Battle: e.Battle, scratch: e.scratch}
			e.copy()
		}
	})
	return hits
}

// forget undoes what a run has done. A fire rule keeps only counters, on those concerned, but
// a house rule may do anything.
func (e estimator) forget(salvo Salvo) {
	if e.rules.wrapped {
		e.copy()
		return
	}
	e.redactSides(e.actual, e.viewer)
	for i := range salvo {
		for _, id := range [...]unit.ID{salvo[i].Firer, salvo[i].Target} {
			u := e.actual.Unit(id)
			e.Unit(id).Counters = seenBy(e.viewer, u.Counters, u.Side)
		}
	}
}

// maxRuns is the most runs that an estimate takes. The sides of a larger die are sampled evenly.
const maxRuns = 12

// sideBySide is dice that show each of their sides in turn, a side for each run, from the last.
type sideBySide struct {
	quiet.Source
	run, runs, pools int
	faces            []dice.Face
	last             []dice.Die // the pool that was thrown last
}

func (d *sideBySide) begin() { d.run, d.runs = -1, 1 }

func (d *sideBySide) another() bool {
	d.run, d.pools, d.faces = d.run+1, 0, d.faces[:0]
	return d.run < d.runs
}

// Throw implements [dice.Source]. Each later pool of a run is a side on, so that re-rolls end.
func (d *sideBySide) Throw(p dice.Pool) ([]dice.Face, error) {
	first := len(d.faces)
	if d.last = p.Dice; d.run == 0 && first == 0 {
		d.runs = min(p.Dice[0].Sides(), maxRuns)
	}
	for _, die := range p.Dice {
		d.faces = append(d.faces, d.shows(die, d.run, d.pools))
	}
	d.pools++
	return d.faces[first:], nil
}

func (d *sideBySide) shows(die dice.Die, run, pool int) dice.Face {
	sides, side := die.Sides(), d.runs-run-1
	if sides != d.runs || pool > 0 {
		side = ((2*side+1)*sides/(2*d.runs) + pool) % sides
	}
	return die.Face(side)
}

// skipAlike passes over the runs that would throw just what the last did, and counts them.
func (d *sideBySide) skipAlike() (skipped int) {
	for ; d.pools == 1 && d.run+1 < d.runs; d.run++ {
		for i, die := range d.last {
			if d.shows(die, d.run+1, 0) != d.faces[i] {
				return skipped
			}
		}
		skipped++
	}
	return skipped
}
