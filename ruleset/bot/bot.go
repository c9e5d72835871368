package bot

import (
	"math"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// New returns a player that closes with the enemy and fights. It weighs each
// option by its intent and its situation, and looks no further ahead; the seed
// settles near things.
func New(seed uint64) ruleset.Player { return player{seed: seed, keen: true} }

// A worth ranks an option. Passing is worth nothing.
type worth = int

const (
	unwelcome worth = -50
	welcome   worth = 100
	urgent    worth = 300
	whim            = 8 // the most that chance adds
)

// consideredUnits is how many units are weighed when choosing one to act, so
// that a huge army costs no more for each question than a small one.
const consideredUnits = 8

func best(v ruleset.View, q *ruleset.Question, c *chance) (pick int) {
	if q.Kind == ruleset.KindPlace {
		return 0 // in the line, or beside its friends
	}
	var s situation
	most, units := math.MinInt, 0
	for i := range q.Options {
		o := &q.Options[i]
		if o.Choice.Intent == ruleset.Activate {
			if units++; units > consideredUnits {
				continue
			}
		}
		var w worth
		switch intent := o.Choice.Intent; {
		case q.Kind == ruleset.KindMove:
			w = s.of(v, q.Unit).move(o)
		case q.Kind == ruleset.KindOrder:
			w = s.of(v, q.Unit).order(intent)
		case intent == ruleset.Hold && o.Choice.Target != 0: // to wait on one enemy, and not those ahead
			w = unwelcome + when(q.Options[0].Shots == nil && o.Choice.Target == v.NearestEnemy(q.Unit), 2*welcome)
		case intent == ruleset.Activate:
			w = s.of(v, o.Choice.Unit).need()
		case intent == ruleset.Prepare || intent == ruleset.Withdraw:
			if w = unwelcome; most <= welcome+whim { // it never beats a good shot
				w = s.of(v, q.Unit).evasion(intent)
			}
		default:
			w = weigh(v, o, c)
		}
		if w += c.below(whim); w > most {
			pick, most = i, w
		}
	}
	return pick
}

// weigh values an option that speaks for itself.
func weigh(v ruleset.View, o *ruleset.Option, c *chance) worth {
	switch o.Choice.Intent {
	case ruleset.Pass:
		return 0
	case ruleset.Accept:
		return welcome
	case ruleset.Rally:
		return urgent
	case ruleset.Shoot:
		return shooting(v, o.Shots, c)
	case ruleset.Charge:
		return charging(v, o.Fights)
	case ruleset.Hold: // waiting, to fire at full effect afterwards
		return welcome / 2
	}
	return unwelcome
}

// shooting prefers many files, short range, flanks, open ground and shaken targets.
func shooting(v ruleset.View, shots []ruleset.Shot, c *chance) worth {
	w, files, wavering := welcome, 0, false
	for _, shot := range shots {
		target := v.Unit(shot.Target)
		each := 40 - inches(shot.Range) + 30*target.Hits/max(target.FullStrength(), 1)
		each += when(shot.Aspect != unit.Front, 10) - when(shot.Cover.Has(unit.AnyCover), 10) - when(!target.Standing(), 30)
		w, files = w+max(each, 1)*shot.Files.Count, files+shot.Files.Count
		wavering = wavering || target.Turn.Hits > 0
	}
	if len(shots) > 0 && shots[0].Half && !wavering && (shots[0].FirstFire || c.below(3) > 0) {
		return welcome / 4 // half a volley seldom stops the reply
	}
	return welcome + (w-welcome)/max(files, 1) + min(files, 20)
}

// charging is worth more than shooting only when the charger has the better of it.
func charging(v ruleset.View, fights []ruleset.Fight) worth {
	total := 0
	for _, f := range fights {
		own, foe := v.Unit(f.Attacker.Unit), v.Unit(f.Defender.Unit)
		edge := 100*(own.Strength()-foe.Strength())/max(own.Strength(), foe.Strength(), 1) + 50*(own.Quality.Rank()-foe.Quality.Rank())
		edge += when(f.Defender.Aspect != unit.Front, 60) + when(foe.Status != unit.Steady, 30) + 20*f.Attacker.Supports
		edge += when(foe.Arm == unit.Guns || foe.Arm == unit.Skirmishers, 50) + when(closes(&own), 60)
		edge -= when(own.Arm == unit.Guns || own.Arm == unit.Skirmishers, 120) + when(f.Defender.Cover != 0, 30)
		edge -= when(own.Arm == unit.Horse && (foe.Pikes && f.Defender.Aspect == unit.Front || foe.Formation == unit.Square), 70)
		total += edge
	}
	return 2*total/max(len(fights), 1) - 40 // an even fight is a toss-up, which shooting is not
}

// closes reports whether a unit does its work hand to hand.
func closes(u *unit.Unit) bool { return u.Weapon == unit.Unarmed }

func when(condition bool, w worth) worth {
	if condition {
		return w
	}
	return 0
}

func inches(l unit.Length) int { return int(l / unit.Inch) }
