package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/sandtable/sandtable/hcg"
	"github.com/sandtable/sandtable/macduff"
	"github.com/sandtable/sandtable/renatio"
	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/scenarios"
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

// Scenario reads the file at a path or, if there is none, the ready scenario of that name.
func Scenario(name string) (ruleset.Scenario, error) {
	profiles := []ruleset.Profiles{hcg.Rules().Profiles, renatio.Rules().Profiles, macduff.Rules().Profiles}
	file, err := os.Open(name)
	if info, statErr := os.Stat(name); errors.Is(err, fs.ErrNotExist) || statErr == nil && info.IsDir() && slices.Contains(scenarios.Names(), name) {
		return scenarios.Read(name, profiles...)
	}
	if err != nil {
		return ruleset.Scenario{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	sc, err := ruleset.ReadScenario(file, profiles...)
	if err != nil {
		return sc, fmt.Errorf("%s: %w", name, err)
	}
	return sc, nil
}

// ScenarioUsage describes a -scenario flag.
var ScenarioUsage = "a JSON `FILE`, or one of " + strings.Join(scenarios.Names(), ", ")
