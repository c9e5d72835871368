package renatio

import (
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// Heath1643 returns an invented battle of the English Civil War. Each side has
// three bodies of foot, two of horse, skirmishers, guns and two generals.
func Heath1643() ruleset.Scenario {
	const in = unit.Inch
	place := func(facing unit.Angle) func(string, string, int, int, TUG) ruleset.Deployment {
		return func(name, command string, x, y int, g TUG) ruleset.Deployment {
			return ruleset.Deployment{Name: name, Group: command, Profile: g, At: unit.Inches(x, y), Facing: facing}
		}
	}
	king, parliament := place(unit.North), place(unit.South)
	return ruleset.Scenario{
		Name: "The heath, 1643", Game: name, Turns: 30,
		Table: table.Layout{Width: 64 * in, Depth: 44 * in, Terrain: []table.Feature{
			{Name: "coppice", Kind: table.Woods, At: unit.Inches(60, 22), Width: 7 * in, Depth: 10 * in},
			{Name: "bog", Kind: table.Marsh, At: unit.Inches(44, 22), Width: 5 * in, Depth: 4 * in, Facing: 20},
			{Name: "hedge", Kind: table.Fence, At: unit.Inches(52, 26), Width: 7 * in, Depth: in / 3},
			{Name: "barrow", Kind: table.Hill, At: unit.Inches(5, 39), Width: 6 * in, Depth: 5 * in},
		}},
		Armies: [2]ruleset.Army{
			{Name: "Royalists", Units: []ruleset.Deployment{
				king("Lifeguard of Horse", "horse", 6, 12, TUG{Type: Horse, Bases: 6, Quality: unit.Elite}),
				king("Northern Horse", "horse", 14, 12, TUG{Type: Horse, Bases: 6}),
				king("Oxford Foot", "foot", 22, 13, TUG{Bases: 6, Training: unit.Drilled}),
				king("Cornish Pikes", "foot", 30, 13, TUG{Type: Pike, Bases: 9}),
				king("Welsh Foot", "foot", 38, 13, TUG{Bases: 6, Quality: unit.Poor}),
				king("King's Guns", "foot", 45, 12, TUG{Type: Guns, Bases: 2}),
				king("Commanded Shot", "foot", 52, 14, TUG{Type: Skirmishers, Bases: 3}),
				king("King's general of horse", "horse", 10, 8, TUG{Type: General, Cards: 3}),
				king("King's general of foot", "foot", 30, 8, TUG{Type: General, Cards: 4}),
			}},
			{Name: "Parliament", Units: []ruleset.Deployment{
				parliament("Cuirassiers", "horse", 6, 32, TUG{Type: Horse, Bases: 6, Weapon: unit.Pistol}),
				parliament("Eastern Horse", "horse", 14, 32, TUG{Type: Horse, Bases: 6, Weapon: unit.Pistol, Training: unit.Drilled}),
				parliament("Red Trained Band", "foot", 22, 31, TUG{Bases: 6}),
				parliament("Blue Trained Band", "foot", 30, 31, TUG{Bases: 6}),
				parliament("Greencoats", "foot", 38, 31, TUG{Bases: 6, Training: unit.Drilled}),
				parliament("Parliament's Guns", "foot", 45, 32, TUG{Type: Guns, Bases: 2}),
				parliament("Dragoons", "foot", 52, 27, TUG{Type: Skirmishers, Bases: 3}),
				parliament("Parliament's general of horse", "horse", 12, 36, TUG{Type: General, Cards: 3}),
				parliament("Parliament's general of foot", "foot", 30, 36, TUG{Type: General, Cards: 4}),
			}},
		},
	}
}
