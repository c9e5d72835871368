package report_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/bot"
	"github.com/sandtable/sandtable/ruleset/report"
	"github.com/sandtable/sandtable/unit"
)

// A host tells the news after each answer, by passing back what Story returned.
func ExampleStory() {
	game, err := ruleset.NewGame(macduff.Rules(), macduff.Action1759(), ruleset.OwnDice())
	if err != nil {
		log.Fatal(err)
	}
	told := 0
	for range 2 { // nothing has happened by the second time, so nothing is told
		if told, err = report.Story(os.Stdout, game.View(unit.Neither), told); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// An action of 1759: France against Britain. Rules: macduff.
	//
	// Turn 1
}

func ExampleSentence() {
	game, err := ruleset.NewGame(macduff.Rules(), macduff.Action1759())
	if err != nil {
		log.Fatal(err)
	}
	event := ruleset.Event{Kind: ruleset.Landed, Unit: 2, Hits: 4, Strength: 20}
	fmt.Println(report.Sentence(game.View(unit.Neither), event))
	// Output: Béarn: down to 20 of 24
}

// A map of the first turn, drawn once the battle is over.
func ExampleSVG() {
	game, err := ruleset.NewGame(macduff.Rules(), macduff.Action1759(), ruleset.Seed(7))
	if err != nil {
		log.Fatal(err)
	}
	if err := game.Play(context.Background(), bot.New(1), bot.New(2)); err != nil {
		log.Fatal(err)
	}
	var picture strings.Builder // or a file
	if err := report.SVG(&picture, game.View(unit.Neither).After(1)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Contains(picture.String(), "<title>An action of 1759. Turn 1</title>"))
	// Output: true
}

// A report of the battle as the first army knew it.
func ExampleHTML() {
	game, err := ruleset.NewGame(macduff.Rules(), macduff.Action1759(), ruleset.Seed(7))
	if err != nil {
		log.Fatal(err)
	}
	if err := game.Play(context.Background(), bot.New(1), bot.New(2)); err != nil {
		log.Fatal(err)
	}
	var page bytes.Buffer // or a file, or an http.ResponseWriter
	if err := report.HTML(&page, game.View(unit.First)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(bytes.Contains(page.Bytes(), []byte("As known to France")))
	// Output: true
}
