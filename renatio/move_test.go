package renatio_test

import (
	"errors"
	"testing"

	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// A way gives the pose that a unit is to move to.
type way func(unit.Unit) unit.Pose

func by(east, north unit.Length) way {
	return func(u unit.Unit) unit.Pose {
		return unit.Pose{At: u.Pose.At.Add(unit.Point{X: east, Y: north}), Facing: u.Pose.Facing}
	}
}

func wheeling(a unit.Angle) way { return func(u unit.Unit) unit.Pose { return u.Footprint().Wheel(a) } }
func turning(a unit.Angle) way  { return func(u unit.Unit) unit.Pose { return u.Pose.Turned(a) } }

// moves reports whether the game lets a unit of the first side make a move.
func (g game) moves(name string, to way) bool {
	g.t.Helper()
	if !g.until("moving").offers("move", name) {
		return false
	}
	g.Choose("move", name)
	want := to(g.Unit(name))
	if err := g.Answer(g.Open().MoveTo(want, unit.Line)); errors.Is(err, ruleset.ErrIllegal) {
		return false
	} else if err != nil {
		g.Failf("%v", err)
	}
	equal(g.t, "pose", g.Unit(name).Pose, want)
	return true
}

func TestR18R26TheCardThatAMoveNeeds(t *testing.T) {
	for name, c := range map[string]struct {
		training unit.Training
		to       way
		want     string
	}{
		"advance":            {unit.Tribal, by(0, bw), "white"},
		"wheel":              {unit.Tribal, wheeling(30), "green"},
		"slanting advance":   {unit.Tribal, by(bw, bw), "green"},
		"drilled turn":       {unit.Drilled, turning(90), "green"},
		"formed turn":        {unit.Formed, turning(180), "yellow"},
		"tribal turn":        {unit.Tribal, turning(-90), "red"},
		"a slight turn":      {unit.Formed, turning(10), "yellow"},
		"drilled step back":  {unit.Drilled, by(0, -bw), "green"},
		"formed step back":   {unit.Formed, by(0, -3*bw), "yellow"},
		"tribal step back":   {unit.Tribal, by(0, -bw), "red"},
		"sideways":           {unit.Drilled, by(bw, 0), "none"},
		"slanting backwards": {unit.Drilled, by(bw, -bw), "none"},
	} {
		t.Run(name, func(t *testing.T) {
			trained := edit("P", func(_ *ruleset.Deployment, g *renatio.TUG) { g.Training = c.training })
			least := "none"
			for _, card := range []string{"red", "yellow", "green", "white", "black"} {
				if !start(t, facing("a", 20, "P"), trained, cards(card+" black")).moves("P", c.to) {
					break
				}
				least = card
			}
			equal(t, "the least card", least, c.want)
		})
	}
	t.Run("charge", func(t *testing.T) {
		for card, want := range map[string]bool{"white": false, "green": true} {
			equal(t, card, start(t, facing("a", 4, "P"), cards(card+" black")).offers("charge", "P"), want)
		}
	})
	t.Run("they are settings", func(t *testing.T) {
		easy := house(ruleset.Set(func(n *renatio.Needs) { n.Advance = renatio.Black }))
		equal(t, "an advance on black", start(t, facing("a", 20, "P"), easy, cards("black black")).moves("P", by(0, bw)), true)
	})
}

func TestR18PlayersPromptInTurn(t *testing.T) {
	g := start(t, `
		aaaaaa..bbbbbb
		PPPPPP..QQQQQQ`, nudge("a", 0, 30*in), nudge("b", 0, 30*in), turns(2))
	var moved string
	for g.Question() != nil {
		u := g.View(unit.Neither).Unit(g.Open().Options[0].Choice.Unit)
		g.Choose("move", u.Name).MoveTo(unit.Pose{At: u.Pose.At.Toward(u.Pose.Facing, in), Facing: u.Pose.Facing})
		moved += u.Name
	}
	// Each takes the first unit on offer, so one that has moved is not offered again.
	equal(t, "the order of two turns", moved, "PaQb"+"aPbQ")
}

func TestR18GroundIsWonBack(t *testing.T) {
	g := start(t, facing("m", 4, "P"), cards("white black")).volley()
	g.Throw("S S S")
	equal(t, "driven back", g.north("P"), -3*bw)
	g.moves("P", by(0, 3*bw))
	equal(t, "after its move", g.north("P"), 0)
	equal(t, "left in hand", g.hand("Blue general"), "[black]")
}

func TestR18AChargeIsTheTurnsPrompt(t *testing.T) {
	g := start(t, facing("m", 6, "P")).charge("P", "m")
	g.Choose("shoot").Throw("S blank blank")
	equal(t, "its general may move", g.until("moving").offers("move", "Blue general"), true)
	equal(t, "the charger, which fell short, may", g.offers("move", "P"), false)
}

func TestR19Moves(t *testing.T) {
	const marsh = `
		%%%%%%..aaaaaa
		PPPPPP........`
	for kind, move := range map[renatio.Type]struct{ open, rough unit.Length }{
		renatio.Pike: {3 * bw, 2 * bw}, renatio.Skirmishers: {4 * bw, 3 * bw}, renatio.Horse: {5 * bw, 3 * bw}, renatio.Guns: {2 * bw, bw},
	} {
		t.Run(string(kind), func(t *testing.T) {
			for diagram, limit := range map[string]unit.Length{facing("a", 30, "P"): move.open, marsh: move.rough} {
				equal(t, "to the limit", start(t, diagram, retyped("P", kind)).moves("P", by(0, limit)), true)
				equal(t, "past it", start(t, diagram, retyped("P", kind)).moves("P", by(0, limit+hair)), false)
			}
		})
	}
	faster := house(ruleset.Set(func(s *renatio.SequenceSettings) { s.Foot = 4 * bw }))
	equal(t, "they are settings", start(t, facing("a", 30, "P"), faster).moves("P", by(0, 4*bw)), true)
}

func TestR22AGeneralsOwnMove(t *testing.T) {
	ride := func(to way, options ...option) bool {
		return start(t, facing("a", 20, "P"), append(options, cards("black black"))...).moves("Blue general", to)
	}
	equal(t, "5 BW sideways, on black", ride(by(-5*bw, 0)), true)
	equal(t, "a hair more", ride(by(-5*bw-hair, 0)), false)
	equal(t, "a longer move", ride(by(0, 6*bw), house(ruleset.Set(func(s *renatio.SequenceSettings) { s.General = 6 * bw }))), true)
	equal(t, "a dearer one", ride(by(0, bw), house(ruleset.Set(func(n *renatio.Needs) { n.General = renatio.White }))), false)
}

// disordered has the first unit begin the turn as another game's morale may leave it.
var disordered = before("cards", func(s *ruleset.Step) { s.Become(s.Unit(1), unit.Disordered, "", "") })

func TestR23Rally(t *testing.T) {
	equal(t, "on white", start(t, facing("a", 20, "P"), disordered, cards("white white")).offers("rally", "P"), false)
	equal(t, "when steady", start(t, facing("a", 20, "P")).offers("rally", "P"), false)
	equal(t, "it may move instead", start(t, facing("a", 20, "P"), disordered).moves("P", by(0, bw)), true)

	g := start(t, facing("a", 20, "P"), disordered, cards("green white"))
	g.Choose("rally", "P").MoveTo(turning(180)(g.Unit("P")))
	equal(t, "status", g.Unit("P").Status, unit.Steady)
	equal(t, "facing", g.Unit("P").Pose.Facing, unit.South)
	equal(t, "left in hand", g.hand("Blue general"), "[white]")
}

func TestR26LimitsOnAMove(t *testing.T) {
	equal(t, "up to the enemy", start(t, facing("a", 4, "P")).moves("P", by(0, 4*in-hair)), true)
	equal(t, "into contact", start(t, facing("a", 4, "P")).moves("P", by(0, 4*in)), false)
	equal(t, "out of contact", start(t, facing("a", 0, "P"), cards("red red")).moves("P", by(0, -bw)), false)
	equal(t, "through friends", start(t, `
		QQQQQQ..aaaaaa
		PPPPPP........`).moves("P", by(0, 2*bw)), false)

	g := start(t, facing("a", 20, "P"))
	g.Choose("move", "P").Choose("stay").Choose("no more moves")
	equal(t, "the hand, if it stays", g.hand("Blue general"), "[green green]")
	equal(t, "it is offered again", g.offers("move", "P"), false)
}
