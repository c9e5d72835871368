package rulesettest

import (
	"fmt"

	"pgregory.net/rapid"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// Extremes generates a valid scenario of one or two turns at the edge of what a
// scenario may be: huge or tiny units, in contact or nearly, some all but dead;
// or a crowd of rifles on each side. Rules may refuse one, but if they take it
// they must play it to its end.
func Extremes() *rapid.Generator[ruleset.Scenario] {
	return rapid.Custom(func(t *rapid.T) ruleset.Scenario {
		units, troops := 1, [2]unit.Traits{giant(t), giant(t)}
		if rapid.IntRange(0, 7).Draw(t, "crowd") == 5 {
			rifles := unit.Traits{Weapon: unit.Rifle, Files: 1, Ranks: 1, Points: 100, StandWidth: unit.Inch, StandDepth: unit.Inch}
			units, troops = 40, [2]unit.Traits{rifles, rifles}
		}
		width := max(troops[0].StandWidth*unit.Length(troops[0].Files), troops[1].StandWidth*unit.Length(troops[1].Files))
		middle := unit.Point{X: width*unit.Length(units)/2 + 2*unit.Inch, Y: 120 * unit.Inch}
		sc := ruleset.Scenario{
			Name: "a generated extreme", Turns: rapid.IntRange(1, 2).Draw(t, "turns"),
			Table: table.Layout{Width: 2 * middle.X, Depth: 2 * middle.Y},
		}
		gap := pick(t, "half the gap", 0, unit.Inch/2, 2*unit.Inch)
		for side, facing := range [...]unit.Angle{unit.North, unit.South} {
			name, traits := [...]string{"Red", "Blue"}[side], troops[side]
			_, depth := traits.Size(unit.Line)
			at := middle.Toward(facing.Opposite(), gap+depth/2)
			army := ruleset.Army{Name: name, Units: []ruleset.Deployment{{Name: name + " leader", Group: "all", Profile: leader(5), At: at, Facing: facing}}}
			hits := (traits.FullStrength() - 1) * pick(t, "quarters lost", 0, 0, 0, 0, 2, 3, 4) / 4
			for i := range units {
				at.X = 2*unit.Inch + width*unit.Length(2*i+1)/2
				army.Units = append(army.Units, ruleset.Deployment{Name: fmt.Sprint(name, " ", i+1), Group: "all", Profile: traits, At: at, Facing: facing, Hits: hits})
			}
			sc.Armies[side] = army
		}
		return sc
	})
}

func giant(t *rapid.T) unit.Traits {
	traits := Troops().Draw(t, "traits")
	shape := pick(t, "files, ranks and points",
		[3]int{60, 1, unit.MaxPoints}, [3]int{unit.MaxFiles, 1, unit.MaxPoints}, [3]int{unit.MaxFiles, unit.MaxRanks, 1},
		[3]int{1, unit.MaxRanks, unit.MaxPoints}, [3]int{1, 1, 1})
	traits.Files, traits.Ranks, traits.Points = shape[0], shape[1], shape[2]
	traits.StandWidth, traits.StandDepth = pick(t, "stand width", unit.Inch/2, unit.Inch/10, 9*unit.Inch), pick(t, "stand depth", unit.Inch/2, unit.Inch/10, unit.Inch)
	return traits
}
