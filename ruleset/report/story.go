package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// Story tells what a view knows as plain text, leaving out its first from
// events, and returns the from to go on with. Told in pieces or all at once, the
// story is the same.
func Story(w io.Writer, v ruleset.View, from int) (next int, err error) {
	from = max(from, 0)
	out, n, events := bufio.NewWriter(w), newNarrator(v), v.Events(from)
	if from == 0 && len(events) > 0 {
		_, _ = fmt.Fprintln(out, n.title()) // a bufio.Writer keeps its error for Flush
	}
	for _, e := range events {
		if line := n.sentence(e); line != "" {
			_, _ = fmt.Fprintln(out, indents[e.Kind]+line)
		}
	}
	return from + len(events), out.Flush()
}

// Sentence returns one event of a view as a line of prose, or "" if there is
// nothing to say of it. The line holds no control characters.
func Sentence(v ruleset.View, e ruleset.Event) string { return newNarrator(v).sentence(e) }

var indents = map[ruleset.EventKind]string{
	ruleset.TurnBegan: "\n", ruleset.Ended: "\n",
	ruleset.Chose: "  ", ruleset.Noted: "  ", ruleset.Revealed: "  ", ruleset.Fired: "  ", ruleset.Fought: "  ", ruleset.Moved: "  ",
	ruleset.Rolled: "    ", ruleset.Overruled: "    ", ruleset.Scored: "    ", ruleset.Landed: "    ",
	ruleset.Pushed: "    ", ruleset.Retreated: "    ", ruleset.Became: "    ",
}

type narrator struct {
	view  ruleset.View
	hexed bool
}

func newNarrator(v ruleset.View) narrator { return narrator{v, v.Layout().Hexed()} }

func (n narrator) title() string {
	v := n.view
	return plain(fmt.Sprintf("%s: %s against %s. Rules: %v.", cmp.Or(v.Scenario(), "A battle"), v.Army(unit.First), v.Army(unit.Second), v.Rules()))
}

func (n narrator) sentence(e ruleset.Event) string {
	text := n.words(e)
	if text == "" {
		return ""
	}
	if e.Rule != "" {
		text += " (" + e.Rule + ")"
	}
	if e.House != "" && e.House != e.Rule && e.Kind != ruleset.Adopted && e.Kind != ruleset.Overruled {
		text += " [" + e.House + "]"
	}
	return plain(text)
}

// plain keeps text from steering a terminal, or reordering the line round it.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func (n narrator) words(e ruleset.Event) string {
	who, other := n.subject(e), n.view.Unit(e.Other).Name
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

func (n narrator) subject(e ruleset.Event) string {
	return cmp.Or(n.view.Unit(e.Unit).Name, n.view.Army(e.Side))
}

func (narrator) roll(e ruleset.Event, who string) string {
	if e.Throw == nil {
		return ""
	}
	return strings.TrimPrefix(who+", "+e.Throw.String(), ", ")
}

func (n narrator) fire(e ruleset.Event, target string) string {
	var firers []string
	for i, shot := range e.Shots {
		if i == 0 || shot.Firer != e.Shots[i-1].Firer {
			firers = append(firers, n.view.Unit(shot.Firer).Name)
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
		outcome = "Victory for " + n.view.Army(e.Side)
	}
	return strings.TrimSuffix(fmt.Sprintf("%s on turn %d: %s", outcome, e.Turn, e.Text), ": ")
}
