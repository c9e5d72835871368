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
func (v View) Estimate(shots ...Shot) float64 { return v.estimate(shots, false) }

// CanHit reports whether [View.Estimate] is more than zero, and is quicker.
func (v View) CanHit(shots ...Shot) bool { return v.estimate(shots, true) > 0 }

func (v View) estimate(shots []Shot, anyWillDo bool) (hits float64) {
	for _, shot := range shots {
		if v.b().checkShot(shot) != nil {
			return 0
		}
	}
	room := borrowScratch()
	defer scratches.Put(room)
	s, known, sides := &room.aside.step, &room.aside.battle, &room.aside.dice
	*known = *v.b()
	room.aside.units = append(room.aside.units[:0], known.units...)
	s.Battle, s.scratch, known.units, known.step = known, room, room.aside.units, s
	known.redact(v.side)
	sideCounters, counters := known.sides, known.Counters
	eachSalvo(shots, func(salvo Salvo) {
		total := 0
		_, err := dice.Roll(sides, func(r dice.Roller) bool {
			for sides.begin(); sides.another() && (!anyWillDo || total == 0 && hits == 0); {
				s.begin(r)
				total += max(resolve(s, s.rules.Fire.Resolver, salvo).Hits, 0)
				// What a resolver keeps is counters, on those concerned.
				known.sides, known.Counters = sideCounters, counters
				for _, shot := range salvo {
					for _, id := range [...]unit.ID{shot.Firer, shot.Target} {
						s.Unit(id).Counters = v.known(v.battle.Unit(id).Counters, s.Unit(id).Side)
					}
				}
			}
			return true
		})
		if err == nil {
			hits += float64(total) / float64(sides.runs)
		} else {
			*s = Step{Battle: known, scratch: room}
		}
	})
	*known = Battle{}
	return hits
}

// maxRuns is the most runs that an estimate takes. The sides of a larger die are sampled evenly.
const maxRuns = 12

// sideBySide is dice that show each of their sides in turn, a side for each run, from the last.
type sideBySide struct {
	quiet.Source
	run, runs, pools int
	faces            []dice.Face
}

func (d *sideBySide) begin() { d.run, d.runs = -1, 1 }

func (d *sideBySide) another() bool {
	d.run, d.pools, d.faces = d.run+1, 0, d.faces[:0]
	return d.run < d.runs
}

// Throw implements [dice.Source]. Each later pool of a run is a side on, so that re-rolls end.
func (d *sideBySide) Throw(p dice.Pool) ([]dice.Face, error) {
	first := len(d.faces)
	for _, die := range p.Dice {
		if d.run == 0 && len(d.faces) == 0 {
			d.runs = min(die.Sides(), maxRuns)
		}
		d.faces = append(d.faces, die.Face(((2*(d.runs-d.run)-1)*die.Sides()/(2*d.runs)+d.pools)%die.Sides()))
	}
	d.pools++
	return d.faces[first:], nil
}

// Outlook returns the result that the battle would have, by what the viewer knows, if its
// last turn ended with things as they stand. It heeds every victory rule, so it tells a
// bot whose side time is on. A result that is not over says that play would go on.
func (v View) Outlook() (r Result) {
	b := v.b()
	if b.result.Over || v.battle == nil {
		return b.result
	}
	if _, plain := b.rules.Victory.Settings.(Attrition); plain && !b.rules.judged {
		return b.onPoints()
	}
	known := v.Battle()
	known.turn = known.lastTurn
	defer func() { _ = recover() }() // such a rule fails as soon as play needs it
	if r = known.rules.Victory.Judge(known, true); !known.rules.judged {
		r = known.orDrawn(r, true)
	}
	return r
}
