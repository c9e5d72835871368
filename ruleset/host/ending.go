package host

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/sandtable/sandtable/dice"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

// Default returns an answer for a player who has run out of time. It passes if it can, or else
// holds, or else takes the first option. Real dice are thrown for him, at random.
func Default(q *ruleset.Question) ruleset.Answer {
	if q == nil {
		return ruleset.Answer{}
	}
	if q.Kind == ruleset.KindRoll {
		var faces []dice.Face
		for _, die := range q.Dice {
			if len(die.Faces) > 0 {
				faces = append(faces, die.Faces[rand.IntN(len(die.Faces))])
			}
		}
		return q.Show(faces...)
	}
	if i := optionTo(q, ruleset.Pass); i >= 0 {
		return q.Choose(i)
	}
	return q.Choose(max(optionTo(q, ruleset.Hold), 0))
}

// optionTo returns the first option with an intent, or -1.
func optionTo(q *ruleset.Question, intent ruleset.Intent) int {
	return slices.IndexFunc(q.Options, func(o ruleset.Option) bool { return o.Choice.Intent == intent })
}

const drawAttachment = "host: draw offer"

// OfferDraw offers a draw for a side or, if its enemy's offer stands, accepts that and ends the
// game. An offer is saved with the game, and stands until the turn after this one ends.
func OfferDraw(g *ruleset.Game, side unit.Side) error {
	if err := checkPlayer(g, side); err != nil {
		return err
	}
	if drawOffer(g) == side.Enemy() {
		return g.AgreeDraw()
	}
	g.SetAttachment(drawAttachment, fmt.Sprintln(int(side), g.View(side).Turn()+1))
	return nil
}

// RefuseDraw does away with the offer of a draw, whichever side made it.
func RefuseDraw(g *ruleset.Game, side unit.Side) error {
	err := checkPlayer(g, side)
	if err == nil {
		g.SetAttachment(drawAttachment, "")
	}
	return err
}

func drawOffer(g *ruleset.Game) unit.Side {
	var side unit.Side
	var until int
	v := g.View(unit.Neither)
	if _, err := fmt.Sscan(g.Attachment(drawAttachment), &side, &until); err != nil || side > unit.Second || v.Turn() > until || v.Result().Over {
		return unit.Neither
	}
	return side
}

func checkPlayer(g *ruleset.Game, side unit.Side) error {
	switch {
	case g.View(side).Waiting() == unit.Neither:
		return ruleset.ErrOver
	case side.Enemy() == unit.Neither:
		return fmt.Errorf("%w: that is for the first side or the second", ruleset.ErrIllegal)
	}
	return nil
}
