package cli

import (
	"fmt"
	"strings"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
)

// Games are the names that [Game] knows.
var Games = []string{"hcg", "renatio", "macduff"}

// Game returns a game's rules and a ready scenario for them.
func Game(name string) (ruleset.Ruleset, ruleset.Scenario, error) {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "hcg":
		return hcg.Rules(), hcg.Crossroads1809(), nil
	case "renatio":
		return renatio.Rules(), renatio.Heath1643(), nil
	case "macduff":
		return macduff.Rules(), macduff.Action1759(), nil
	}
	return ruleset.Ruleset{}, ruleset.Scenario{}, fmt.Errorf("unknown game %q: want %s", name, strings.Join(Games, ", "))
}
