package ruleset

import (
	"cmp"
	"fmt"

	"github.com/sandtable/sandtable/unit"
)

// A Fight is two units in contact: the situation, as every melee rule is given it.
type Fight struct {
	Attacker Fighter `json:"attacker"`
	Defender Fighter `json:"defender"`
}

// A Fighter is one unit's part in a fight.
type Fighter struct {
	Unit     unit.ID     `json:"unit"`
	Pose     unit.Pose   `json:"pose"`               // where it fights
	Files    unit.Files  `json:"files"`              // those in contact
	Overlaps int         `json:"overlaps,omitempty"` // ends of those that have a free file beyond: 0 to 2
	Supports int         `json:"supports,omitempty"` // further friends touching the enemy
	Aspect   unit.Aspect `json:"aspect,omitempty"`   // the side of it that is struck
	Cover    unit.Ground `json:"cover,omitempty"`    // what it defends; never the attacker's
	Above    int         `json:"above,omitempty"`    // how much higher its ground is; less than 0 if it fights uphill
	Charging bool        `json:"charging,omitempty"`
}

// A Matchup is a fight from one side, as melee modifiers see it.
type Matchup struct{ Own, Foe Fighter }

// Matchups returns the fight from the attacker's side and from the defender's.
func (f Fight) Matchups() (attacker, defender Matchup) {
	return Matchup{f.Attacker, f.Defender}, Matchup{f.Defender, f.Attacker}
}

// MeleeBonuses returns the sum of each fighter's melee modifiers, and notes them
// all, each under its unit's name, on the next pool that is thrown.
func (s *Step) MeleeBonuses(f Fight) (attacker, defender int) {
	bonus := func(m Matchup) int {
		if s.Dice.Recording() {
			for _, counting := range s.MeleeModifiers().Counting(s.Battle, m) {
				counting.Name = s.Unit(m.Own.Unit).Name + ": " + counting.Name
				s.Dice.Note(counting)
			}
		}
		return s.MeleeModifiers().Sum(s.Battle, m)
	}
	a, d := f.Matchups()
	return bonus(a), bonus(d)
}

// An Exchange is the result of a fight: the effect on each unit.
type Exchange struct{ Attacker, Defender Effect }

// String describes both effects.
func (x Exchange) String() string {
	return fmt.Sprintf("%v on the defender, %v on the attacker", x.Defender, x.Attacker)
}

// Engage returns the situation of an attacker, standing at a pose, fighting a
// defender. The pose need not be where the attacker is yet.
func (b *Battle) Engage(attacker *unit.Unit, at unit.Pose, defender *unit.Unit, charging bool) Fight {
	arrived := *attacker
	arrived.Pose = at
	f := Fight{b.fighter(&arrived, defender), b.fighter(defender, &arrived)}
	f.Attacker.Charging = charging
	// Units are not squared up on contact, so a slanting one can leave each off the
	// other's flank. Then neither has the better of it, unless one is charging.
	if charging {
		f.Attacker.Aspect = unit.Front
	} else if f.Attacker.Aspect == unit.Flank && f.Defender.Aspect == unit.Flank {
		f.Attacker.Aspect, f.Defender.Aspect = unit.Front, unit.Front
	}
	f.Defender.Cover = b.table.Cover(defender.Footprint(), arrived.Footprint())
	return f
}

func (b *Battle) fighter(u, foe *unit.Unit) Fighter {
	f := Fighter{Unit: u.ID, Pose: u.Pose, Aspect: b.Aspect(u, foe), Above: b.above(u, foe)}
	front := u.Front()
	if f.Aspect == unit.Front && u.Formation != unit.Square {
		f.Files = b.facing(u, foe)
	}
	if f.Files.Count == 0 { // it turns as many files as the foe is wide to meet it
		n := max(1, min(front, int(foe.Footprint().Width/u.StandWidth)))
		f.Files = unit.Files{First: (front - n) / 2, Count: n}
	} else {
		for _, file := range [...]int{f.Files.First - 1, f.Files.First + f.Files.Count} {
			if u.Depth(file) > 0 && !b.fileFights(u, file, foe.ID) {
				f.Overlaps++
			}
		}
	}
	for friend := range b.Enemies(foe, b.field.touching) {
		if friend.ID != u.ID && friend.Standing() && b.Touching(friend, foe) {
			f.Supports++
		}
	}
	return f
}

// facing returns the files of u that have other straight ahead.
func (b *Battle) facing(u, other *unit.Unit) unit.Files {
	outline := b.table.Outline(u.Footprint(), other.Footprint())
	ahead := func(file int) bool {
		_, ahead := outline.Ahead(u.Lane(unit.Files{First: file, Count: 1}))
		return ahead
	}
	// A footprint is convex, so those files are one run.
	first, end := 0, u.Front()
	for first < end && !ahead(first) {
		first++
	}
	for first < end && !ahead(end-1) {
		end--
	}
	return unit.Files{First: first, Count: end - first}
}

// Fighting reports whether a file of u is in contact: it has straight ahead of
// it an enemy that u touches.
func (b *Battle) Fighting(u *unit.Unit, file int) bool { return b.fileFights(u, file, 0) }

func (b *Battle) fileFights(u *unit.Unit, file int, except unit.ID) bool {
	for enemy := range b.Enemies(u, b.field.touching) {
		if enemy.ID == except || !b.Touching(u, enemy) {
			continue
		}
		outline := b.table.Outline(u.Footprint(), enemy.Footprint())
		if _, ahead := outline.Ahead(u.Lane(unit.Files{First: file, Count: 1})); ahead {
			return true
		}
	}
	return false
}

// Melee resolves fights under the melee rule, and returns the effects on both
// units of each. Nothing happens to them until those are given to [Step.Land].
// A routing unit does not strike back.
func (s *Step) Melee(fights ...Fight) []Effect {
	effects := s.effects.take(2 * len(fights))[:0]
	outer, also := s.collect()
	for _, f := range fights {
		s.require(s.checkFight(f))
		attacker, defender := s.Unit(f.Attacker.Unit), s.Unit(f.Defender.Unit)
		if s.listener != nil {
			own, theirs := f.Matchups()
			reportModifiers(s, s.MeleeModifiers(), own, MeleeRoll, attacker.ID, defender.ID)
			reportModifiers(s, s.MeleeModifiers(), theirs, MeleeRoll, defender.ID, attacker.ID)
		}
		if s.heeded() {
			s.Tell(Event{Kind: Fought, Unit: attacker.ID, Other: defender.ID, From: f.Attacker.Pose, To: f.Defender.Pose})
		}
		s.For(attacker)
		x := resolve(s, s.rules.Melee.Resolver, f)
		effects = append(effects, s.struck(defender, attacker, x.Defender), s.struck(attacker, defender, x.Attacker))
	}
	s.also = outer
	return append(effects, *also...)
}

func (s *Step) struck(u, by *unit.Unit, effect Effect) Effect {
	if !by.Standing() {
		s.Note(by, "", "is routing, and does not strike back")
		effect = Effect{}
	}
	effect.Target, effect.Source, effect.Melee = u.ID, by.ID, true
	return s.scored(effect)
}

func (b *Battle) checkFight(fight Fight) (err error) {
	for _, f := range [...]Fighter{fight.Attacker, fight.Defender} {
		if b.Unit(f.Unit) == nil {
			return fmt.Errorf("%w %d in a fight", ErrUnknownUnit, f.Unit)
		}
		if !inBounds(f.Pose.At) {
			return errOffTable
		}
		err = cmp.Or(err, checkFiles(f.Files), CheckRange("overlaps", f.Overlaps, 0, 2), CheckRange("supports", f.Supports, 0, MaxUnits))
	}
	return err
}
