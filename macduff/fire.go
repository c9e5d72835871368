package macduff

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// FireSettings are the figures of shooting.
type FireSettings struct {
	Die             dice.Die
	FiguresPerDie   int // M18
	FirstFirePerDie int // M18
	Ranks           int // how many fire (M19)
	Gunner          int // how many figures he counts as (M2)
	OneHit, TwoHits int // the least modified score for each (M20)

	// Ranges (M1, M2). A repeater reaches as a rifle does.
	Pistol, Musket, Rifle       unit.Length
	Canister                    unit.Length
	LightGun, FootGun, HeavyGun unit.Length
}

var standardFire = StandardFire()

// StandardFire returns the figures of shooting as the rules have them.
func StandardFire() FireSettings {
	return FireSettings{
		Die: dice.D6, FiguresPerDie: 4, FirstFirePerDie: 3, Ranks: 2, Gunner: 2, OneHit: 4, TwoHits: 6,
		Pistol: 4 * unit.Inch, Musket: 8 * unit.Inch, Rifle: 16 * unit.Inch, Canister: 16 * unit.Inch,
		LightGun: 24 * unit.Inch, FootGun: 32 * unit.Inch, HeavyGun: 40 * unit.Inch,
	}
}

// Check implements [ruleset.Settings].
func (f FireSettings) Check() error {
	return cmp.Or(
		dice.CheckNumbered(f.Die),
		ruleset.CheckRange("figures per die", f.FiguresPerDie, 1, 100), ruleset.CheckRange("first fire's figures per die", f.FirstFirePerDie, 1, 100),
		ruleset.CheckRange("ranks", f.Ranks, 1, unit.MaxRanks), ruleset.CheckRange("gunner", f.Gunner, 1, 100),
		ruleset.CheckLengths("a range", f.Pistol, f.Musket, f.Rifle, f.Canister, f.LightGun, f.FootGun, f.HeavyGun),
	)
}

// Fire returns the shooting rules (M18-M21) as a part. A strength point of any
// unit counts as a figure.
func Fire() ruleset.Fire {
	return ruleset.Fire{
		Name: name, Settings: StandardFire(), Reach: reach,
		Modifiers: ruleset.Translate(volleyModifiers, conditionsOf),
		Resolver:  ruleset.ResolverFunc[ruleset.Salvo, ruleset.Effect](fire),
	}
}

// reach is M1 and M2. Exactly half range is close (M21), and a gun fires canister
// whenever it can (M34).
func reach(b *ruleset.Battle, u *unit.Unit) (r ruleset.Reach) {
	f := ruleset.SettingsOf[FireSettings](b)
	switch u.Weapon {
	case unit.Pistol:
		r.Max = f.Pistol
	case unit.Musket:
		r.Max = f.Musket
	case unit.Rifle, unit.Repeater:
		r.Max = f.Rifle
	default:
		r.Max = [...]unit.Length{unit.Light: f.LightGun, unit.Medium: f.FootGun, unit.Heavy: f.HeavyGun}[u.Weight]
		r.Canister = f.Canister
	}
	r.Close = r.Max / 2
	return r
}

func conditionsOf(b *ruleset.Battle, shot ruleset.Shot) conditions {
	v := Volley{Long: shot.Long, Canister: shot.Canister}
	v.Target = [...]Target{unit.Guns: AtArtillery, unit.Horse: AtCavalry, unit.Skirmishers: AtSkirmishers, unit.Leader: InOpen}[b.Unit(shot.Target).Arm]
	if shot.Cover.Has(unit.PartialCover) {
		v.Target |= InPartialCover
	}
	if shot.Cover.Has(unit.HardCover) {
		v.Target |= InHardCover
	}
	return v.conditions()
}

// fire is M19: all the figures that fire on a target with the same modifier are
// one pool.
func fire(s *ruleset.Step, salvo ruleset.Salvo) (effect ruleset.Effect) {
	f, modifiers := ruleset.SettingsOf[FireSettings](s.Battle), s.FireModifiers()
	type pool struct {
		firepower
		bonus int
		first ruleset.Shot
	}
	pools := make([]pool, 0, 4)
	for _, shot := range salvo {
		bonus := modifiers.Sum(s.Battle, shot)
		i := slices.IndexFunc(pools, func(p pool) bool { return p.bonus == bonus })
		if i < 0 {
			i, pools = len(pools), append(pools, pool{bonus: bonus, first: shot})
		}
		firer := s.Unit(shot.Firer)
		pools[i].add(f.figures(firer, shot.Files), shot.Half, shot.FirstFire && firer.Weapon != unit.Cannon)
	}
	for _, p := range pools {
		r, n := s.For(s.Unit(p.first.Firer)), f.dice(p.firepower)
		if s.Recording() {
			s.Note(nil, "M18", f.account(p.firepower, n))
			modifiers.Apply(r, s.Battle, p.first)
		}
		for ; n > dice.MaxDice; n -= dice.MaxDice { // more than one pool holds
			effect.Hits += f.throw(r, dice.MaxDice, p.bonus)
		}
		effect.Hits += f.throw(r, n, p.bonus)
	}
	return effect
}

// figures counts the front ranks of the files that bear (M19).
func (f *FireSettings) figures(u *unit.Unit, files unit.Files) (figures int) {
	figures = u.StandsIn(files, f.Ranks) * u.Points
	if u.Weapon == unit.Cannon {
		figures *= f.Gunner
	}
	return figures
}

// account says where a pool's dice came from.
func (f *FireSettings) account(p firepower, n int) string {
	part := func(halves, per int, note string) string {
		half := [...]string{"", "½"}[halves%2]
		return fmt.Sprintf("%d%s%s at %d to a die", halves/2, half, note, per)
	}
	switch ordinary, first := part(p.ordinary, f.FiguresPerDie, ""), part(p.firstFire, f.FirstFirePerDie, " on first fire"); {
	case p.firstFire == 0:
		return fmt.Sprintf("figures that count: %s, so %d to throw", ordinary, n)
	case p.ordinary == 0:
		return fmt.Sprintf("figures that count: %s, so %d to throw", first, n)
	default:
		return fmt.Sprintf("figures that count: %s and %s, so %d to throw", ordinary, first, n)
	}
}
