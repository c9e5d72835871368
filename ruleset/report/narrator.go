package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// A narrator puts the events of one view into words.
type narrator struct {
	view  ruleset.View
	hexed bool
	games []string // whose parts are in play
}

func newNarrator(v ruleset.View) narrator {
	rules := v.Rules()
	return narrator{v, v.Layout().Hexed(), []string{rules.Sequence, rules.Fire, rules.Melee, rules.Morale}}
}

func (n narrator) title() string {
	v := n.view
	return plain(fmt.Sprintf("%s: %s against %s. Rules: %v.", battleName(v), armyName(v, unit.First), armyName(v, unit.Second), v.Rules()))
}

func (n narrator) sentence(e ruleset.Event) string {
	text := n.words(e)
	if text == "" {
		return ""
	}
	return plain(text + citation(e))
}

// citation returns the rule and the house rule behind an event, as they follow its words.
func citation(e ruleset.Event) (text string) {
	if e.Rule != "" {
		text = " (" + e.Rule + ")"
	}
	if e.House != "" && e.House != e.Rule && e.Kind != ruleset.Adopted && e.Kind != ruleset.Overruled {
		text += " [" + e.House + "]"
	}
	return text
}

func (n narrator) words(e ruleset.Event) string {
	who, other := n.subject(e), n.name(e.Other)
	switch e.Kind {
	case ruleset.Adopted:
		return fmt.Sprintf("House rule %q %s.", e.House, e.Text)
	case ruleset.TurnBegan:
		return fmt.Sprintf("Turn %d", e.Turn)
	case ruleset.Chose:
		return strings.TrimSpace(who + ": " + e.Text + " " + other)
	case ruleset.Rolled:
		return n.roll(e, who)
	case ruleset.Fired:
		return n.fire(e, other)
	case ruleset.Fought:
		return who + " fights " + other
	case ruleset.Overruled:
		return fmt.Sprintf("house rule %q %s", e.House, e.Text)
	case ruleset.Scored:
		return fmt.Sprintf("scored on %s: %v", who, ruleset.Effect{Hits: e.Hits, Push: e.Push})
	case ruleset.Landed:
		return n.landing(e, who)
	case ruleset.Moved:
		return n.move(e, who)
	case ruleset.Pushed, ruleset.Retreated:
		return n.giveGround(e, who)
	case ruleset.Became:
		return strings.TrimSuffix(fmt.Sprintf("%s is %v: %s", who, e.Status, e.Text), ": ")
	case ruleset.Ended:
		return n.ending(e)
	}
	return strings.TrimSpace(who + " " + e.Text)
}

func (n narrator) name(id unit.ID) string { return inline(n.view.Unit(id).Name) }

func (n narrator) subject(e ruleset.Event) string {
	return cmp.Or(n.name(e.Unit), armyName(n.view, e.Side))
}

func (n narrator) roll(e ruleset.Event, who string) string {
	if e.Throw == nil {
		return ""
	}
	t := *e.Throw
	if !slices.ContainsFunc(t.Dice, n.worthNaming) {
		t.Dice = nil
	}
	return strings.TrimPrefix(who+", "+t.String(), ", ")
}

// worthNaming reports whether a die's name says more than that it is the game's own.
func (n narrator) worthNaming(die string) bool {
	return !slices.ContainsFunc(n.games, func(game string) bool { return strings.EqualFold(die, game) })
}

func (n narrator) fire(e ruleset.Event, target string) string {
	var firers []string
	for i, shot := range e.Shots {
		if i == 0 || shot.Firer != e.Shots[i-1].Firer {
			firers = append(firers, n.name(shot.Firer))
		}
	}
	verb := " fire at "
	if len(firers) == 1 {
		verb = " fires at "
	}
	return strings.Join(firers, " and ") + verb + target + ": " + ruleset.Salvo(e.Shots).String()
}

func (n narrator) landing(e ruleset.Event, who string) string {
	if e.Hits == 0 {
		return "" // a push-back has an event of its own
	}
	u := n.view.Unit(e.Unit)
	return fmt.Sprintf("%s is down to %d of %d", who, e.Strength, u.FullStrength())
}

func (n narrator) move(e ruleset.Event, who string) string {
	turned := ""
	if e.From.Facing != e.To.Facing {
		turned = fmt.Sprintf(" to face %d°", e.To.Facing)
	}
	formed := strings.HasPrefix(e.Text, "forms ")
	switch {
	case e.From.At == e.To.At && turned == "":
		return who + " " + e.Text
	case e.From.At == e.To.At && formed:
		return who + " " + e.Text + turned
	case e.From.At == e.To.At:
		return who + " turns" + turned
	case formed:
		return who + " moves " + n.travel(e) + ", and " + e.Text + turned
	case turned != "":
		turned = ", turning" + turned
	}
	return who + " " + cmp.Or(e.Text, "moves") + " " + n.travel(e) + turned
}

func (n narrator) giveGround(e ruleset.Event, who string) string {
	switch {
	case e.From.At == e.To.At:
		return who + " has no room to give ground"
	case e.Kind == ruleset.Retreated:
		return who + " retreats " + n.travel(e)
	}
	return who + " " + cmp.Or(e.Text, "is driven back") + " " + n.travel(e)
}

func (n narrator) travel(e ruleset.Event) string {
	if n.hexed {
		return "from " + table.HexAt(e.From.At).String() + " to " + table.HexAt(e.To.At).String()
	}
	return e.From.At.Distance(e.To.At).String()
}

func (n narrator) ending(e ruleset.Event) string {
	outcome := "A draw"
	if e.Side != unit.Neither {
		outcome = "Victory for " + armyName(n.view, e.Side)
	}
	return strings.TrimSuffix(fmt.Sprintf("%s on turn %d: %s", outcome, e.Turn, e.Text), ": ")
}
