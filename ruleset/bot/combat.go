package bot

import (
	"slices"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// shooting values shots by the share of their target that they may be expected to
// remove, under the rules in force. Those that cannot hit are not taken.
func (j *judge) shooting(shots []ruleset.Shot) worth {
	if len(shots) == 0 {
		return welcome
	}
	firer, rivals := shots[0].Firer, 0
	if j.firer != 0 && firer != j.firer && !j.thorough {
		return unwelcome // it will be asked again, when the first has fired
	}
	for i := range j.question.Options {
		if o := &j.question.Options[i]; len(o.Shots) > 0 && (o.Shots[0].Firer == firer || j.question.Unit != 0) {
			rivals++
		}
	}
	target := j.view.Unit(shots[0].Target)
	if j.betterLater(shots, &target) {
		return unwelcome
	}
	hits := 100
	if rivals > 1 || j.thorough {
		hits = hundredths(j.view.Estimate(shots...))
	} else if !j.view.CanHit(shots...) {
		hits = 0
	}
	if hits == 0 {
		return unwelcome
	}
	if j.question.Unit == 0 {
		j.firer = firer
	}
	return welcome + 15 + min(3*hits/max(target.Strength(), 1), 50) + 20*target.Hits/max(target.FullStrength(), 1) - when(!target.Standing(), 60)
}

// betterLater reports whether to wait, where the question allows it, for the same shots
// at full effect. It is worth firing first at a target that is already shaken.
func (j *judge) betterLater(shots []ruleset.Shot, target *unit.Unit) bool {
	return shots[0].Half && target.Turn.Hits == 0 && (shots[0].FirstFire || j.chance.below(3) > 0) &&
		slices.ContainsFunc(j.question.Options, func(o ruleset.Option) bool { return o.Choice.Intent == ruleset.Hold })
}

func hundredths(x float64) int { return int(100 * x) }

// charging is worth more than shooting only when the charger has the better of it.
func charging(v ruleset.View, fights []ruleset.Fight) worth {
	total := 0
	for _, f := range fights {
		own, foe := v.Unit(f.Attacker.Unit), v.Unit(f.Defender.Unit)
		edge := 100*(own.Strength()-foe.Strength())/max(own.Strength(), foe.Strength(), 1) + 50*(own.Quality.Rank()-foe.Quality.Rank())
		edge += when(f.Defender.Aspect != unit.Front, 60) + when(foe.Status != unit.Steady, 30) + 20*f.Attacker.Supports
		edge += when(foe.Arm == unit.Guns || foe.Arm == unit.Skirmishers, 50) + when(closes(v, &own, foe.ID), 60)
		edge -= when(own.Arm == unit.Guns || own.Arm == unit.Skirmishers, 120) + when(f.Defender.Cover != 0, 30)
		edge -= when(own.Arm == unit.Horse && (foe.Pikes && f.Defender.Aspect == unit.Front || foe.Formation == unit.Square), 70)
		total += edge
	}
	return 2*total/max(len(fights), 1) - 40 // an even fight is a toss-up, which shooting is not
}

// closes reports whether a unit must do its work hand to hand: it has no weapon, or a house
// rule does not let it shoot at its foe.
func closes(v ruleset.View, u *unit.Unit, foe unit.ID) bool {
	if u.Weapon == unit.Unarmed || u.Arm == unit.Guns {
		return u.Weapon == unit.Unarmed
	}
	_, forbidden := v.Forbids(ruleset.Choice{Intent: ruleset.Shoot, Name: string(ruleset.Shoot), Unit: u.ID, Target: foe})
	return forbidden
}
