package ruleset_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/turn"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// crowd returns two armies of so many units each, in loose ranks about a wood and a hill.
func crowd(each int, hexed bool) ruleset.Scenario {
	sc := ruleset.Scenario{Turns: 1, Table: table.Layout{Width: 70 * in, Depth: 60 * in}}
	if hexed {
		sc.Table = table.Layout{Columns: 80, Rows: 60}
	}
	sc.Table.Terrain = []table.Feature{
		{Kind: table.Woods, At: unit.Inches(20, 30), Width: 8 * in, Depth: 3 * in},
		{Kind: table.Hill, Height: 1, At: unit.Inches(40, 22), Width: 12 * in, Depth: 9 * in},
	}
	for i := range 2 * each {
		side, n := i/each, i%each
		sc.Armies[side].Units = append(sc.Armies[side].Units, ruleset.Deployment{
			Name: fmt.Sprint(i), Profile: company, At: unit.Inches(6+n%10*6, 26+side*8+(2*side-1)*(n/10)*5), Facing: unit.Angle(180 * side),
		})
	}
	return sc
}

// findings are what a rule can learn of one unit's surroundings.
type findings struct {
	Near, Seen []unit.ID
	Nearest    unit.ID
	Ahead      []ruleset.Sighting
}

func find(b *ruleset.Battle, id unit.ID, distance unit.Length) (f findings) {
	u := b.Unit(id)
	for other := range b.Near(u, distance) {
		if f.Near = append(f.Near, other.ID); b.Sees(u, u.AllFiles(), other) {
			f.Seen = append(f.Seen, other.ID)
		}
	}
	if foe := b.NearestEnemy(u); foe != nil {
		f.Nearest = foe.ID
	}
	f.Ahead = slices.Clone(b.Ahead(u, distance))
	return f
}

// inPhase runs a function as the only step of a battle.
func inPhase(t *rapid.T, sc ruleset.Scenario, phase func(string, func(*ruleset.Step) bool) ruleset.Phase, do func(*ruleset.Step)) {
	rules := macduff.Rules()
	rules.Sequence.Phases = turn.NewSequence("test", phase("only", func(s *ruleset.Step) bool { do(s); return false }))
	if _, err := ruleset.NewGame(rules, sc); err != nil {
		t.Fatal(err)
	}
}

// A change is something that befalls a unit.
type change struct {
	How  int
	Unit unit.ID
	By   unit.Point
	Turn unit.Angle
}

func changes(units int) *rapid.Generator[[]change] {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) change {
		return change{
			rapid.IntRange(0, 8).Draw(t, "how"), unit.ID(rapid.IntRange(1, units).Draw(t, "unit")),
			unit.Inches(rapid.IntRange(-20, 20).Draw(t, "x"), rapid.IntRange(-9, 9).Draw(t, "y")), unit.Angle(rapid.IntRange(0, 359).Draw(t, "turn")),
		}
	}), 1, 8)
}

// A clone remembers nothing, so it is the measure of what the battle itself should find.
func TestWhatABattleRemembersIsNeverStale(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		each, strict := rapid.SampledFrom([]int{6, 25}).Draw(t, "units"), rapid.Bool().Draw(t, "strict")
		sc, all := crowd(each, rapid.Bool().Draw(t, "hexed")), changes(2*each).Draw(t, "changes")
		phase, wrong := ruleset.NewPhase, ""
		if strict {
			phase = ruleset.NewStrictPhase
		}
		inPhase(t, sc, phase, func(s *ruleset.Step) {
			compare := func() {
				clone := s.Clone()
				for id := unit.ID(1); s.Unit(id) != nil && wrong == ""; id += 3 {
					wrong = cmp.Diff(find(clone, id, 12*in), find(s.Battle, id, 12*in))
				}
			}
			compare()
			for _, c := range all {
				c.befall(s, strict, compare)
				compare()
			}
		})
		if wrong != "" {
			t.Fatal(wrong)
		}
	})
}

func (c change) befall(s *ruleset.Step, strict bool, meanwhile func()) {
	u := s.Unit(c.Unit)
	there := *u
	there.Pose = s.Table().Snap(unit.Pose{At: u.Pose.At.Add(c.By), Facing: c.Turn})
	byHand := func(do func()) { // as only a house rule may within a strict phase
		if strict {
			s.As("a house rule", do)
		} else {
			do()
		}
	}
	switch {
	case !u.InPlay() || !s.Fits(u, there.Pose, u.Formation):
	case c.How == 0:
		s.Move(u, there.Pose, u.Formation, "")
	case c.How == 1:
		s.Push(u, 9*in, "", "")
	case c.How == 2:
		s.Retreat(u, unit.Anywhere(9*in), nil, "")
	case c.How == 3:
		s.Become(u, unit.Lost, "", "")
	case c.How == 4:
		s.TakeOff(u, "", "")
	case c.How == 5:
		s.Suppose(there, meanwhile)
	case c.How == 6:
		byHand(func() { u.Pose = there.Pose })
	case c.How == 7:
		narrow := *u
		narrow.Files = 1
		s.Suppose(narrow, meanwhile)
	default:
		s.AddTerrain(table.Feature{Kind: table.Woods, At: there.Pose.At, Width: 9 * in, Depth: 2 * in}, "")
	}
}

func TestOnlyAPlainPhaseMayStandAUnitElsewhereByItself(t *testing.T) {
	var saw []bool
	peek := func(s *ruleset.Step) bool {
		u, target, friend := s.Unit(1), s.Unit(7), s.Unit(2)
		saw = []bool{s.Sees(u, u.AllFiles(), target)}
		was := friend.Pose
		friend.Pose.At = u.Pose.At.Toward(unit.North, 4*in)
		saw = append(saw, s.Sees(u, u.AllFiles(), target))
		friend.Pose = was
		saw = append(saw, s.Sees(u, u.AllFiles(), target))
		return false
	}
	rules := macduff.Rules()
	rules.Sequence.Phases = turn.NewSequence("test", ruleset.NewPhase("peek", peek))
	newGame(t, rules, crowd(6, false), 1)
	equal(t, "before, during and after", saw, []bool{true, false, true})

	rules.Sequence.Phases = turn.NewSequence("test", ruleset.NewStrictPhase("peek", peek))
	_, err := ruleset.NewGame(rules, crowd(6, false))
	wantError(t, err, ruleset.ErrRules, "strict phase", "Suppose")
}

func TestAnyPartMayStandAUnitElsewhereUnderAStrictPhase(t *testing.T) {
	peeks := 0
	peek := func(b *ruleset.Battle, u *unit.Unit) {
		was, foe := u.Pose, b.NearestEnemy(u)
		if u != b.Unit(u.ID) || !u.InPlay() || foe == nil {
			return
		}
		u.Pose.At = unit.Inches(66, 58)
		if peeks++; !slices.Contains(slices.Collect(b.Near(foe, b.Range(foe, u))), u) {
			t.Fatalf("%s is not found where it stands", u.Name)
		}
		b.Sees(u, u.AllFiles(), foe)
		u.Pose = was
	}
	plain := macduff.Rules()
	for name, change := range map[string]func(*ruleset.Ruleset){
		"pace": func(r *ruleset.Ruleset) {
			r.Sequence.Pace = func(b *ruleset.Battle, u *unit.Unit) unit.Pace { peek(b, u); return plain.Sequence.Pace(b, u) }
		},
		"reach": func(r *ruleset.Ruleset) {
			r.Fire.Reach = func(b *ruleset.Battle, u *unit.Unit) ruleset.Reach { peek(b, u); return plain.Fire.Reach(b, u) }
		},
		"allows": func(r *ruleset.Ruleset) {
			r.Fire.Allows = func(b *ruleset.Battle, s ruleset.Shot) bool { peek(b, b.Unit(s.Firer)); return true }
		},
		"modifier": func(r *ruleset.Ruleset) {
			r.Fire.Modifiers = ruleset.NewModifiers(ruleset.Modifier[ruleset.Shot]{Name: "peek", When: func(b *ruleset.Battle, s ruleset.Shot) bool {
				peek(b, b.Unit(s.Firer))
				return false
			}})
		},
	} {
		for _, each := range []int{6, 17} {
			rules := plain
			change(&rules)
			game := newGame(t, rules, crowd(each, false), 1)
			peeks = 0
			if err := game.Play(t.Context(), bot.New(1), bot.New(2)); err != nil || peeks == 0 {
				t.Errorf("%s, with %d units a side: %d peeks; %v", name, each, peeks, err)
			}
		}
	}
}

// This is for the race detector.
func TestGoroutinesMayReadAPlayersViewTogether(t *testing.T) {
	same := ruleset.WrapSight(func(_ *ruleset.Battle, _, _ *unit.Unit, sees bool) bool { return sees })
	readers := ruleset.PlayerFunc(func(v ruleset.View, q *ruleset.Question) (ruleset.Answer, error) {
		var found [2]string
		var all sync.WaitGroup
		for i := range found {
			all.Go(func() { found[i] = fmt.Sprint(v.NearestEnemy(1), v.Reach(1), v.Pace(1), v.CanShoot(1)) })
		}
		all.Wait()
		equal(t, "what the second reader finds", found[1], found[0])
		return bot.New(1).Answer(v, q)
	})
	for _, rules := range []ruleset.Ruleset{macduff.Rules(), with(t, macduff.Rules(), "same", same)} {
		if err := newGame(t, rules, crowd(17, false), 1).Play(t.Context(), readers, readers); err != nil {
			t.Error(err)
		}
	}
}

func TestTheFarEndOfAGroupIsBlockedWhicheverWayItFaces(t *testing.T) {
	const units = 7
	for facing := unit.North; facing < 360; facing += 15 {
		lead, sc := unit.Inches(45, 45), ruleset.Scenario{Turns: 1, Table: table.Layout{Width: 90 * in, Depth: 90 * in}}
		var last unit.Point
		for i := range units {
			last = lead.Toward(facing+90, unit.Length(i)*5*in)
			sc.Armies[0].Units = append(sc.Armies[0].Units, ruleset.Deployment{Name: fmt.Sprint(i), Group: "line", Profile: company, At: last, Facing: facing})
		}
		sc.Armies[1].Units = []ruleset.Deployment{{Name: "foe", Profile: company, At: last.Toward(facing, 3*in).Toward(facing+90, 2*in), Facing: facing}}
		rules := macduff.Rules()
		rules.Sequence.Phases = turn.NewSequence("test", ruleset.NewPhase("move", func(s *ruleset.Step) bool {
			s.AskMove(ruleset.Ask{}, ruleset.Manoeuvre{Units: slices.Collect(s.Army(unit.First)), Pace: unit.Anywhere(3 * in)}, nil)
			return false
		}))
		game := newGame(t, rules, sc, 1)
		for ahead, want := range map[unit.Length]bool{in: true, 3*in - 10: false} {
			err := game.Check(game.Question().MoveTo(unit.Pose{At: lead.Toward(facing, ahead), Facing: facing}, unit.Line))
			equal(t, fmt.Sprintf("a move of %v at %d° is legal", ahead, facing), err == nil, want)
		}
	}
}

func TestWithinAndNearAgreeWithRange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sc, all := crowd(6, rapid.Bool().Draw(t, "hexed")), changes(12).Draw(t, "changes")
		var wrong []string
		inPhase(t, sc, ruleset.NewPhase, func(s *ruleset.Step) {
			for _, c := range all {
				c.How = 0
				c.befall(s, false, nil)
			}
			for u := range s.Units() {
				for other := range s.Units() {
					exact := s.Range(u, other)
					if !s.Within(u, other, exact) || s.Within(u, other, exact-1) || u != other && !slices.Contains(slices.Collect(s.Near(u, exact)), other) {
						wrong = append(wrong, fmt.Sprint(u.Pose, " and ", other.Pose))
					}
				}
			}
		})
		if wrong != nil {
			t.Fatal(wrong)
		}
	})
}
