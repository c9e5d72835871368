package hcg

import (
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// mightStop reports whether the enemy is to be asked about a STOP when the mover
// reaches a pose (H4).
func mightStop(b *ruleset.Battle, mover *unit.Unit, at unit.Pose) (might bool) {
	there := *mover
	there.Pose, there.Turn.Moved = at, true
	b.Suppose(there, func() { might = mover.Troops() && mightFire(b, mover.Side.Enemy(), stopping(mover)) })
	return might
}

// callStop is H7: the mover's enemy may stop it in the hex that it has entered,
// and fire at it. The hits count at once, and then both players have a window.
func callStop(s *ruleset.Step, mover *unit.Unit) (stopped bool) {
	side := mover.Side.Enemy()
	ask := ruleset.Ask{Side: side, Kind: ruleset.KindReact, Prompt: s.Textf("call STOP on %s?", mover.Name), Rule: "H7", Window: true, Enemy: mover.ID}
	shot, stopped := chooseHolder(s, ask, stopping(mover), "STOP and fire", "let it go on")
	if stopped {
		s.Tell(ruleset.Event{Kind: ruleset.Noted, Side: side, Other: mover.ID, Rule: "H7", Text: "calls STOP"})
		land(s, shoot(s, shot))
		window(s, mover)
	}
	return stopped
}

// mayFireAtMover is H7: not if it has already, unless the option for cavalry is in use.
func mayFireAtMover(b *ruleset.Battle, u, mover *unit.Unit) bool {
	infantry := u.Arm == unit.Foot || u.Arm == unit.Skirmishers
	return !hasFiredAt(u, mover) || infantry && mover.Arm == unit.Horse && settings(b).TwiceAtCavalry
}
