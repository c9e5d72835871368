package macduff

import (
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

const in = unit.Inch

// Action1759 returns the worked example of Ross Macfarlane's article: three
// French battalions in one body attack two British battalions in line. The names,
// the table and the distance between the armies are ours.
func Action1759() ruleset.Scenario {
	french := func(name string, q Quality, x int) ruleset.Deployment {
		return ruleset.Deployment{
			Name: name, Group: "the French brigade", Profile: Battalion{Quality: q, Figures: 24, Ranks: 3},
			At: unit.Inches(x, 18), Facing: unit.North,
		}
	}
	british := func(name string, x int) ruleset.Deployment {
		return ruleset.Deployment{
			Name: name, Group: "the British line", Profile: Battalion{Figures: 32},
			At: unit.Inches(x, 34), Facing: unit.South,
		}
	}
	return ruleset.Scenario{
		Name: "An action of 1759", Game: name, Turns: 20,
		Table: table.Layout{Width: 36 * in, Depth: 52 * in},
		Armies: [2]ruleset.Army{
			{Name: "France", Units: []ruleset.Deployment{
				french("Montréal Militia", Militia, 14), french("Béarn", Regular, 18), french("Québec Militia", Militia, 22),
			}},
			{Name: "Britain", Units: []ruleset.Deployment{british("43rd Foot", 14), british("47th Foot", 22)}},
		},
	}
}

// Action1812 returns a small invented action of the War of 1812, with cavalry,
// a gun a side, riflemen, pioneers with work to do, generals and terrain.
func Action1812() ruleset.Scenario {
	place := func(facing unit.Angle) func(string, string, int, int, Battalion) ruleset.Deployment {
		return func(name, group string, x, y int, b Battalion) ruleset.Deployment {
			return ruleset.Deployment{Name: name, Group: group, Profile: b, At: unit.Inches(x, y), Facing: facing}
		}
	}
	american, british := place(unit.North), place(unit.South)
	return ruleset.Scenario{
		Name: "The mill road, 1813", Game: name, Turns: 30,
		Table: table.Layout{Width: 60 * in, Depth: 48 * in, Terrain: []table.Feature{
			{Name: "sugar bush", Kind: table.Woods, At: unit.Inches(7, 25), Width: 10 * in, Depth: 9 * in, Facing: 10},
			{Name: "mill", Kind: table.Buildings, At: unit.Inches(54, 36), Width: 5 * in, Depth: 4 * in},
			{Name: "mill pond", Kind: table.Water, At: unit.Inches(57, 28), Width: 5 * in, Depth: 7 * in},
			{Name: "rail fence", Kind: table.Fence, At: unit.Inches(19, 33), Width: 9 * in, Depth: in / 4},
			{Name: "breastwork", Kind: table.Earthwork, At: unit.Inches(43, 34), Width: 5 * in, Depth: in / 2, Build: 2},
		}},
		Armies: [2]ruleset.Army{
			{Name: "United States", Units: []ruleset.Deployment{
				american("1st Rifles", "", 8, 13, Battalion{Type: Skirmishers, Figures: 12, Rifles: true}),
				american("9th Infantry", "the regulars", 20, 11, Battalion{Figures: 32}),
				american("11th Infantry", "the regulars", 28, 11, Battalion{Figures: 32}),
				american("US Light Artillery", "", 35, 11, Battalion{Type: Artillery, Gun: LightGun, Figures: 4}),
				american("New York Militia", "", 42, 11, Battalion{Quality: Militia, Figures: 32}),
				american("Light Dragoons", "", 51, 8, Battalion{Type: Cavalry, Figures: 12, Ranks: 2}),
				american("American general", "", 26, 7, Battalion{Type: General}),
			}},
			{Name: "Britain", Units: []ruleset.Deployment{
				british("Glengarry Light Infantry", "", 9, 36, Battalion{Type: Skirmishers, Figures: 12}),
				british("8th Foot", "", 19, 34, Battalion{Figures: 32}),
				british("Grenadiers", "", 28, 36, Battalion{Quality: Elite, Figures: 24}),
				british("Royal Artillery", "", 35, 36, Battalion{Type: Artillery, Figures: 4}),
				british("Pioneers", "", 43, 35, Battalion{Type: Pioneers, Figures: 16}),
				british("Canadian Fencibles", "", 42, 41, Battalion{Figures: 16}),
				british("19th Light Dragoons", "", 48, 41, Battalion{Type: Cavalry, Figures: 12, Ranks: 2}),
				british("British general", "", 26, 40, Battalion{Type: General}),
			}},
		},
	}
}
