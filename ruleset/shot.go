package ruleset

import (
	"fmt"
	"slices"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// Reach is how far a unit shoots.
type Reach struct {
	Close unit.Length // beyond this is long range
	Max   unit.Length // zero if it cannot shoot
	// Canister is how far a gun throws canister, if it does. Half of that is close.
	Canister unit.Length
}

// A Shot is some files of one unit firing at another: the situation, as every
// fire rule is given it.
type Shot struct {
	Firer  unit.ID     `json:"firer"`
	Target unit.ID     `json:"target"`
	Files  unit.Files  `json:"files"` // those that bear
	Range  unit.Length `json:"range"`
	Aspect unit.Aspect `json:"aspect,omitempty"` // the side of the target that is struck
	Cover  unit.Ground `json:"cover,omitempty"`  // the target's

	Above     int  `json:"above,omitempty"` // how much higher the firer's ground is; less than 0 if it shoots uphill
	Long      bool `json:"long,omitempty"`  // by the firer's Reach
	Canister  bool `json:"canister,omitempty"`
	Moving    bool `json:"moving,omitempty"`    // the firer is
	FirstFire bool `json:"firstFire,omitempty"` // its first of the game
	Half      bool `json:"half,omitempty"`      // at half effect
}

// A Salvo is one or more shots at one target, to be resolved together. It may be
// from several units, and hold several shots from one: Renatio's sequence gives one
// for each file. A unit that splits its fire is in a salvo for each target.
type Salvo []Shot

// Firers returns the units that shoot, each once.
func (sv Salvo) Firers() (firers []unit.ID) {
	for _, shot := range sv {
		if !slices.Contains(firers, shot.Firer) {
			firers = append(firers, shot.Firer)
		}
	}
	return firers
}

// nearest returns each firer's shot at the least range.
func (sv Salvo) nearest() (shots []Shot) {
	for _, shot := range sv {
		if i := slices.IndexFunc(shots, func(had Shot) bool { return had.Firer == shot.Firer }); i < 0 {
			shots = append(shots, shot)
		} else if shot.Range < shots[i].Range {
			shots[i] = shot
		}
	}
	return shots
}

// Target returns the unit that is shot at.
func (sv Salvo) Target() unit.ID {
	if len(sv) == 0 {
		return 0
	}
	return sv[0].Target
}

// String describes the salvo, as in `16 files, 6", long range, half effect`.
func (sv Salvo) String() string { return sv.on(table.Layout{}) }

func (sv Salvo) on(l table.Layout) string {
	if len(sv) == 0 {
		return "no shots"
	}
	files, closest := 0, sv[0]
	for _, shot := range sv {
		files += shot.Files.Count
		if shot.Range < closest.Range {
			closest = shot
		}
	}
	text := count(files, "file", "files") + ", " + l.Distance(closest.Range)
	for _, note := range [...]struct {
		holds bool
		text  string
	}{
		{closest.Long, "long range"}, {closest.Canister, "canister"}, {closest.Aspect != unit.Front, closest.Aspect.String()},
		{closest.Cover.Has(unit.AnyCover), "in cover"}, {closest.Half, "half effect"},
	} {
		if note.holds {
			text += ", " + note.text
		}
	}
	return text
}

// eachSalvo groups shots by target, in the order that targets first appear.
func eachSalvo(shots []Shot, do func(Salvo)) {
next:
	for i := range shots {
		target := shots[i].Target
		for earlier := i - 1; earlier >= 0; earlier-- {
			if shots[earlier].Target == target {
				continue next
			}
		}
		end := i + 1
		for end < len(shots) && shots[end].Target == target {
			end++
		}
		salvo := shots[i:end:end]
		for later := end; later < len(shots); later++ {
			if shots[later].Target == target {
				salvo = append(salvo, shots[later])
			}
		}
		do(salvo)
	}
}

// Aim returns the situation of some files firing at a target from a distance.
// The sequence may then adjust it, and ask [Battle.Clear] whether it can be taken.
func (b *Battle) Aim(firer *unit.Unit, files unit.Files, target *unit.Unit, distance unit.Length) (shot Shot) {
	reach := b.Reach(firer)
	shot.Firer, shot.Target, shot.Files, shot.Range = firer.ID, target.ID, files, distance
	shot.Aspect, shot.Cover, shot.Above = b.Aspect(target, firer), b.table.Cover(target.Footprint(), firer.Footprint()), b.above(firer, target)
	shot.Long, shot.Moving, shot.FirstFire = distance > reach.Close, firer.Turn.Moved, !firer.HasFired
	if reach.Canister > 0 && distance <= reach.Canister {
		shot.Canister, shot.Long = true, 2*distance > reach.Canister
	}
	return shot
}

// Clear reports whether a shot can be taken: the firer is standing and has
// stands in those files, the target is in reach and in sight, and the fire rule
// and the house rules allow it. Arcs are the sequence's business.
func (b *Battle) Clear(shot Shot) bool {
	firer, target := b.Unit(shot.Firer), b.Unit(shot.Target)
	if !firer.Standing() || !target.Troops() || firer.StandsIn(shot.Files, 1) == 0 {
		return false
	}
	if reach := b.Reach(firer).Max; reach == 0 || shot.Range > reach {
		return false
	}
	return b.allows(&shot) && b.Sees(firer, shot.Files, target) && !b.forbids(Shoot, shot.Firer, shot.Target)
}

// Counts reports whether one shot of a salvo counts for anything under the fire
// rule. A few figures by themselves may be too few to earn a die.
func (b *Battle) Counts(salvo Salvo, shot int) bool {
	if b.rules.Fire.Counts == nil {
		return true
	}
	strict := b.relax()
	counts := b.rules.Fire.Counts(b, salvo, shot)
	strict.resume()
	return counts
}

func (b *Battle) allows(shot *Shot) bool {
	if b.rules.Fire.Allows == nil {
		return true
	}
	strict := b.relax()
	allows := b.rules.Fire.Allows(b, *shot)
	strict.resume()
	return allows
}

// Shoot resolves shots under the fire rule, a salvo for each target, and marks
// the firers as having fired. Nothing happens to the targets until the effects
// are given to [Step.Land].
func (s *Step) Shoot(shots ...Shot) []Effect {
	for i := range shots {
		s.require(s.checkShot(&shots[i]))
	}
	effects, fired := s.effects.take(len(shots))[:0], make([]*unit.Unit, 0, 8)
	outer, also := s.collect()
	eachSalvo(shots, func(salvo Salvo) {
		first, target := s.Unit(salvo[0].Firer), s.Unit(salvo.Target())
		if s.listener != nil {
			for _, shot := range salvo.nearest() {
				reportModifiers(s, s.FireModifiers(), shot, VolleyRoll, shot.Firer, shot.Target)
			}
		}
		if s.heeded() {
			s.Tell(Event{Kind: Fired, Unit: first.ID, Other: target.ID, House: s.behindShot(salvo[0]), From: first.Pose, To: target.Pose, Shots: salvo})
		}
		for i, shot := range salvo {
			if u := s.Unit(shot.Firer); !u.HasFired && (len(fired) == 0 || fired[len(fired)-1] != u) && s.Counts(salvo, i) {
				fired = append(fired, u)
			}
		}
		source := s.mainFirer(salvo)
		s.ForFirers(salvo)
		effect := resolve(s, s.rules.Fire.Resolver, salvo)
		effect.Target, effect.Source, effect.Melee = target.ID, source, false
		effects = append(effects, s.scored(effect))
	})
	for _, u := range fired {
		u.HasFired = true
	}
	firers := make([]unit.ID, 0, 8)
	for i := range shots {
		firers = append(firers, shots[i].Firer)
	}
	slices.Sort(firers)
	for _, id := range slices.Compact(firers) {
		s.Unit(id).Turn.Shots++
	}
	s.also = outer
	return append(effects, *also...)
}

// behindShot names a house rule that has changed the reach or the sight of a shot, if any has.
func (b *Battle) behindShot(shot Shot) (house string) {
	firer, target := b.Unit(shot.Firer), b.Unit(shot.Target)
	if b.rules.hooks.sight != nil {
		_, house = consult(b, b.rules.hooks.sight, [2]*unit.Unit{firer, target}, b.lineOfSight(firer, shot.Files, target))
	}
	if house == "" && b.rules.hooks.reach != nil && firer.Weapon != unit.Unarmed {
		_, house = b.houseReach(firer)
	}
	return house
}

// ForFirers is [Step.For] for dice that some shots throw together. They are the
// firer's if there is just one, and otherwise the side's.
func (s *Step) ForFirers(shots []Shot) dice.Roller {
	if len(shots) == 0 {
		return s.Dice
	}
	u := s.Unit(shots[0].Firer)
	if slices.ContainsFunc(shots, func(shot Shot) bool { return shot.Firer != u.ID }) {
		return s.ForSide(u.Side)
	}
	return s.For(u)
}

// mainFirer returns the unit that has the widest front in a salvo, of those that count.
func (b *Battle) mainFirer(salvo Salvo) unit.ID {
	main, widest, front := salvo[0].Firer, unit.Length(0), unit.Length(0)
	if main == salvo[len(salvo)-1].Firer {
		return main
	}
	for i, shot := range salvo {
		if i > 0 && shot.Firer != salvo[i-1].Firer {
			front = 0
		}
		if front += unit.Length(shot.Files.Count) * b.Unit(shot.Firer).StandWidth; front > widest && b.Counts(salvo, i) {
			main, widest = shot.Firer, front
		}
	}
	return main
}

func (b *Battle) checkShot(shot *Shot) error {
	if b.Unit(shot.Firer) == nil || b.Unit(shot.Target) == nil {
		return fmt.Errorf("%w in a shot by %d at %d", ErrUnknownUnit, shot.Firer, shot.Target)
	}
	if err := checkFiles(shot.Files); err != nil {
		return err
	}
	return CheckRange("range", shot.Range, 0, 2*unit.MaxLength)
}

func checkFiles(f unit.Files) error {
	if err := CheckRange("first file", f.First, 0, unit.MaxFiles-1); err != nil {
		return err
	}
	return CheckRange("files", f.Count, 1, unit.MaxFiles)
}
