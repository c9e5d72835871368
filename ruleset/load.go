package ruleset

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/sandtable/sandtable/internal/guard"
	"github.com/sandtable/sandtable/internal/strictjson"
	"github.com/sandtable/sandtable/turn"
	"github.com/sandtable/sandtable/unit/table"
)

// Load reads a save and resumes it under the rules: [ReadSave], then [Save.Resume].
func Load(r io.Reader, rules Ruleset) (*Game, error) {
	save, err := ReadSave(r)
	if err != nil {
		return nil, err
	}
	return save.Resume(rules)
}

// A Save is a saved game that has been read, for a host that must see which
// rules it needs before it can resume it.
type Save struct{ file saveFile }

// ReadSave reads what [Game.Save] wrote. The error wraps [ErrSave], and
// [ErrVersion] too if the format is newer than this release.
func ReadSave(r io.Reader) (*Save, error) {
	var s Save
	if err := s.read(r); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrSave, err)
	}
	return &s, nil
}

func (s *Save) read(r io.Reader) error {
	data, err := strictjson.ReadText(r, MaxSaveSize)
	if err != nil {
		return err
	}
	var header saveHeader
	if err := json.Unmarshal(data, &header); err != nil {
		return fmt.Errorf("it is not whole JSON: %w", err)
	}
	if header.Format != saveFormat {
		return errors.New("it is not a saved game")
	}
	if err := checkVersion(header.Version, saveVersion); err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(&s.file)
}

// Rules returns the names of the rules that the game was saved under.
func (s *Save) Rules() Names {
	names := s.file.Rules
	names.HouseRules = slices.Clone(names.HouseRules)
	return names
}

// Resume checks the save, and returns the game at its open question, with the
// same dice to come. It refuses other parts, settings or house rules with
// [ErrOtherRules], and a state that cannot be with [ErrSave]. See also [Game.Rewound].
func (s *Save) Resume(rules Ruleset) (*Game, error) {
	assembled, err := rules.assemble()
	if err != nil {
		return nil, err
	}
	if err := guard.Run(func() error { return s.file.checkRules(assembled) }); err != nil {
		return nil, err
	}
	g := &Game{memo: s.file.Memo}
	snapshot, err := s.file.snapshot(assembled)
	if err == nil {
		g.driver, err = turn.Restore(driverRules, snapshot)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrSave, err)
	}
	return g, nil
}

// Rewound is nil unless the game was loaded after a rule had been corrected, and
// the answers of the step it was saved in no longer fit. The game then resumed at
// the start of that step, and Rewound says what did not fit.
func (g *Game) Rewound() error {
	if !g.started() {
		return nil
	}
	return g.driver.Rewound()
}

func (f *saveFile) checkRules(a *assembled) error {
	given := a.Names()
	for i, name := range f.Rules.parts() {
		if other := given.parts()[i]; name != other {
			return fmt.Errorf("%w: its %s is %.40q, not %q", ErrOtherRules, partNames[i], name, other)
		}
	}
	if !slices.Equal(f.Rules.HouseRules, given.HouseRules) {
		return fmt.Errorf("%w: its house rules are %.40q, not %q", ErrOtherRules, f.Rules.HouseRules, given.HouseRules)
	}
	// A setting, modifier or phase that the save lacks was added by a later release, and is no objection.
	fingerprint := a.fingerprint()
	for _, path := range slices.Sorted(maps.Keys(f.Settings)) {
		if saved := f.Settings[path]; saved != fingerprint[path] {
			return fmt.Errorf("%w: its setting %.80q is %.80q, not %q", ErrOtherRules, path, saved, cmp.Or(fingerprint[path], "absent"))
		}
	}
	return nil
}

func (f *saveFile) snapshot(rules *assembled) (s turn.Snapshot[*Battle, Choice], err error) {
	var origin *Battle
	bare, err := table.New(f.Scenario.Table)
	if err == nil {
		origin, err = f.Scenario.battle(bare)
	}
	if err != nil {
		return s, fmt.Errorf("its scenario: %w", err)
	}
	origin.rules = rules
	told := origin.Clone()
	for i := range f.Events {
		t := &f.Events[i]
		if err = told.checkEvent(t); err == nil && t.Position != nil {
			err = told.field.checkPosition(t.Position)
		}
		if err != nil {
			return s, fmt.Errorf("event %d: %w", i, err)
		}
		told.record(*t)
	}
	checkpoint := func(step savedStep) (turn.Checkpoint[*Battle], error) {
		b, err := told.restore(step.State)
		return turn.Checkpoint[*Battle]{State: b, Position: step.Stream, Entries: step.Entries, Over: step.State.Result.Over}, err
	}
	s = turn.Snapshot[*Battle, Choice]{Chance: f.Chance, Origin: origin, Record: f.Record, Revision: f.Revision}
	if s.Start, err = checkpoint(f.Start); err == nil && f.Before != nil {
		s.Before = new(turn.Checkpoint[*Battle])
		*s.Before, err = checkpoint(*f.Before)
	}
	return s, cmp.Or(err, CheckRange("revision", f.Revision, 0, maxHits))
}
