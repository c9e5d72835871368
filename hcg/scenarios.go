package hcg

import (
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

func place(facing unit.Angle) func(name, group string, column, row int, r Regiment) ruleset.Deployment {
	return func(name, group string, column, row int, r Regiment) ruleset.Deployment {
		return ruleset.Deployment{Name: name, Group: group, Profile: r, At: table.Hex{Column: column, Row: row}.Centre(), Facing: facing}
	}
}

// terrain covers the hexes given as column, row, column, row and so on.
func terrain(name string, kind table.Terrain, coordinates ...int) table.Feature {
	f := table.Feature{Name: name, Kind: kind}
	for i := 0; i < len(coordinates); i += 2 {
		f.Hexes = append(f.Hexes, table.Hex{Column: coordinates[i], Row: coordinates[i+1]})
	}
	return f
}

// Crossroads1809 returns an invented battle of the smoothbore era. Each side has
// two groups, with foot, horse, guns and officers.
func Crossroads1809() ruleset.Scenario {
	french, austrian := place(unit.North), place(unit.South)
	return ruleset.Scenario{
		Name: "The crossroads, 1809", Game: name, Turns: 30, Era: ruleset.Smoothbore,
		Table: table.Layout{Columns: 21, Rows: 24, Terrain: []table.Feature{
			terrain("village", table.Buildings, 10, 12, 11, 11),
			terrain("wood", table.Woods, 1, 11, 2, 11, 2, 12, 1, 12, 3, 11),
			terrain("knoll", table.Hill, 18, 12, 19, 11, 19, 12),
			terrain("bog", table.Marsh, 15, 13, 16, 13),
		}},
		Armies: [2]ruleset.Army{
			{Name: "France", Units: []ruleset.Deployment{
				french("Voltigeurs", "the left wing", 4, 7, Regiment{Type: Skirmishers}),
				french("4th Line", "the left wing", 6, 6, Regiment{}),
				french("Foot Battery", "the left wing", 8, 6, Regiment{Type: FootGuns, Pounds: 8}),
				french("French brigadier", "the left wing", 6, 4, Regiment{Type: Officer}),
				french("18th Line", "the right wing", 12, 6, Regiment{}),
				french("57th Line", "the right wing", 14, 6, Regiment{}),
				french("Chasseurs", "the right wing", 16, 5, Regiment{Type: LightCavalry}),
				french("French general", "the right wing", 13, 4, Regiment{Type: Officer}),
			}},
			{Name: "Austria", Units: []ruleset.Deployment{
				austrian("Grenzers", "the advance guard", 4, 17, Regiment{Type: Skirmishers}),
				austrian("Deutschmeister", "the advance guard", 6, 18, Regiment{}),
				austrian("Cuirassiers", "the advance guard", 8, 19, Regiment{Type: HeavyCavalry}),
				austrian("Austrian brigadier", "the advance guard", 6, 20, Regiment{Type: Officer}),
				austrian("Moravian Foot", "the main body", 12, 18, Regiment{}),
				austrian("Cavalry Battery", "the main body", 14, 18, Regiment{Type: HorseGuns, Pounds: 6}),
				austrian("Bohemian Foot", "the main body", 16, 18, Regiment{}),
				austrian("Austrian general", "the main body", 14, 20, Regiment{Type: Officer}),
			}},
		},
	}
}

// Turnpike1862 returns an invented battle of the rifled era, in which every unit
// has two shots. One side has three groups and the other two.
func Turnpike1862() ruleset.Scenario {
	union, confederate := place(unit.North), place(unit.South)
	rifles := Regiment{Weapon: unit.Rifle}
	return ruleset.Scenario{
		Name: "The turnpike, 1862", Game: name, Turns: 30, Era: ruleset.Rifled,
		Table: table.Layout{Columns: 21, Rows: 26, Terrain: []table.Feature{
			terrain("west woods", table.Woods, 2, 13, 3, 12, 3, 13, 2, 14),
			terrain("farm", table.Buildings, 10, 13),
			terrain("rail fence", table.Fence, 13, 16, 14, 17, 15, 16),
			terrain("ridge", table.Hill, 18, 12, 19, 12, 20, 13),
			terrain("pond", table.Water, 7, 13),
		}},
		Armies: [2]ruleset.Army{
			{Name: "Union", Units: []ruleset.Deployment{
				union("6th Wisconsin", "the first brigade", 5, 6, rifles),
				union("19th Indiana", "the first brigade", 7, 6, rifles),
				union("Union brigadier", "the first brigade", 6, 4, Regiment{Type: Officer}),
				union("Parrott Battery", "the second brigade", 12, 5, Regiment{Type: FootGuns, Pounds: 20, Rifled: true}),
				union("14th Brooklyn", "the second brigade", 14, 6, rifles),
				union("69th New York", "the second brigade", 16, 6, Regiment{}),
				union("Union general", "the second brigade", 14, 4, Regiment{Type: Officer}),
				union("8th Illinois Cavalry", "the cavalry", 18, 4, Regiment{Type: LightCavalry, Weapon: unit.Repeater}),
			}},
			{Name: "Confederacy", Units: []ruleset.Deployment{
				confederate("1st Texas", "the left", 4, 19, rifles),
				confederate("18th Georgia", "the left", 6, 19, rifles),
				confederate("Virginia Cavalry", "the left", 2, 21, Regiment{Type: LightCavalry, Weapon: unit.Pistol}),
				confederate("Confederate brigadier", "the left", 5, 21, Regiment{Type: Officer}),
				confederate("Napoleon Battery", "the right", 12, 20, Regiment{Type: FootGuns, Pounds: 12}),
				confederate("2nd Mississippi", "the right", 13, 16, rifles),
				confederate("4th Alabama", "the right", 15, 16, rifles),
				confederate("Confederate general", "the right", 14, 20, Regiment{Type: Officer}),
			}},
		},
	}
}
