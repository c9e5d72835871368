package ruleset

import (
	"context"
	"fmt"
	"slices"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/unit"
)

// A Forecast is the exact odds of what an option's combat does to one unit.
type Forecast struct {
	Unit unit.ID            `json:"unit"`
	Odds dice.Dist[Outcome] `json:"odds"`
}

// Hits returns the odds of the hits alone.
func (f Forecast) Hits() dice.Dist[int] {
	return dice.Map(f.Odds, func(o Outcome) int { return o.Hits })
}

// Fates returns the odds of the fate alone.
func (f Forecast) Fates() dice.Dist[Fate] {
	return dice.Map(f.Odds, func(o Outcome) Fate { return o.Fate })
}

// Odds returns a forecast for each unit that an option's shots and fights would
// strike: targets, then defenders and attackers. An option with no combat has none.
//
// It runs the rules that play, house rules included, on only what the viewer
// knows; an enemy's secret counters are taken to be zero, and any question that a
// rule asks gets its first option. It is the odds of that combat were it resolved
// now, and leaves out what a player may yet do first, such as reply to a charge.
// It changes nothing and uses none of the game's dice.
func (v View) Odds(ctx context.Context, option Option) ([]Forecast, error) {
	known := v.Battle()

	struck, err := known.stage(option)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrIllegal, err)
	}
	var forecasts []Forecast
	for _, id := range struck {
		odds, err := known.forecast(ctx, option, id)
		if err != nil {
			return nil, err
		}
		forecasts = append(forecasts, Forecast{id, odds})
	}
	return forecasts, nil
}

// stage puts the option's fighters in their places, and lists who is struck.
func (b *Battle) stage(option Option) (struck []unit.ID, err error) {
	strike := func(id unit.ID) {
		if !slices.Contains(struck, id) {
			struck = append(struck, id)
		}
	}
	for _, shot := range option.Shots {
		if err := b.checkShot(shot); err != nil {
			return nil, err
		}
		strike(shot.Target)
	}
	for _, f := range option.Fights {
		if err := b.checkFight(f); err != nil {
			return nil, err
		}
		if u := b.Unit(f.Attacker.Unit); u.Pose != f.Attacker.Pose {
			u.Pose, u.Turn.Moved = f.Attacker.Pose, true
		}
		strike(f.Defender.Unit)
		strike(f.Attacker.Unit)
	}
	return struck, nil
}

// bearingOn returns the part of an option's combat that can change a unit's odds;
// the rest would only multiply the work. That is the combat on the unit itself and,
// where a house rule may keep count, the other combat of those who strike it.
func (b *Battle) bearingOn(id unit.ID, option Option) (shots []Shot, fights []Fight) {
	concerned := []unit.ID{id}
	if b.rules.wrapped {
		for _, shot := range option.Shots {
			if shot.Target != id {
				continue
			}
			for _, other := range option.Shots {
				if other.Firer == shot.Firer {
					concerned = append(concerned, other.Target)
				}
			}
		}
		for _, f := range option.Fights {
			if f.Attacker.Unit == id || f.Defender.Unit == id {
				concerned = append(concerned, f.Attacker.Unit, f.Defender.Unit)
			}
		}
	}
	// What is resolved after the unit's own last combat cannot matter.
	past := false
	eachSalvo(option.Shots, func(salvo Salvo) {
		if !past && slices.Contains(concerned, salvo.Target()) {
			shots, past = append(shots, salvo...), salvo.Target() == id
		}
	})
	last := 0
	for _, f := range option.Fights {
		if slices.Contains(concerned, f.Attacker.Unit) || slices.Contains(concerned, f.Defender.Unit) {
			if fights = append(fights, f); f.Attacker.Unit == id || f.Defender.Unit == id {
				last = len(fights)
			}
		}
	}
	return shots, fights[:last]
}

func (b *Battle) forecast(ctx context.Context, option Option, id unit.ID) (dice.Dist[Outcome], error) {
	shots, fights := b.bearingOn(id, option)
	trial := b.Clone()
	s, units := &Step{Battle: trial, scratch: new(scratch)}, trial.units
	// A run here costs far more than the plain one that a budget reckons with.
	budget := dice.DefaultBudget / dice.Budget(10+len(units)/10)
	odds, err := dice.OddsContext(ctx, budget, func(r dice.Roller) Outcome {
		*trial = *b
		trial.units, trial.step = units, s
		copy(units, b.units)
		s.Dice, s.asked, s.told, s.watched = r, 0, 0, Outcome{Unit: id}
		s.reset()
		s.Land(append(s.Shoot(shots...), s.Melee(fights...)...)...)
		return s.watched
	})
	if err != nil {
		return odds, trial.blame(err)
	}
	return odds, nil
}
