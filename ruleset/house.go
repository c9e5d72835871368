package ruleset

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sandtable/sandtable/internal/guard"
	"github.com/sandtable/sandtable/internal/settings"
)

// A HouseRule is a named set of changes to a ruleset. Whatever it does is told
// under its name, and counts in the odds.
type HouseRule struct {
	name    string
	changes []Change
}

// NewHouseRule returns a house rule that makes the changes, in order.
func NewHouseRule(name string, changes ...Change) HouseRule {
	h := HouseRule{name: name}
	for _, c := range changes {
		h.changes = append(h.changes, c.bound(name))
	}
	return h
}

// Name returns the house rule's name.
func (h HouseRule) Name() string { return h.name }

// With returns the ruleset with house rules added. They stay with it when a
// part is swapped later, and apply to whichever parts a game is started with.
//
// It fails with [ErrAbsent] if one names something that the rules lack, and with
// [ErrClash] if two change the same thing, or one relies on a phase that another
// adds, moves or removes. The order of the house rules makes no difference to
// that. Wrappers of one resolver do not clash: the later goes outside the earlier.
func (r Ruleset) With(house ...HouseRule) (Ruleset, error) {
	with := r
	with.house = slices.Concat(r.house, house)
	if err := with.Check(); err != nil {
		return r, err
	}
	return with, nil
}

// Check returns the error that starting a game with these rules would.
func (r Ruleset) Check() error {
	_, err := r.assemble()
	return err
}

// assembled is a ruleset with its house rules applied.
type assembled struct {
	Ruleset
	settings     []Settings
	phaseHouse   map[string]string // the house rule that added each phase
	phaseEditors []string          // the house rules that changed any
	wrapped      bool              // a house rule stands round the fire or the melee rule
	accounts     []string          // what each house rule does
}

func (r Ruleset) assemble() (*assembled, error) {
	a := &assembled{Ruleset: r, phaseHouse: map[string]string{}}
	if err := guard.Run(a.checkParts); err != nil {
		return nil, err
	}
	if err := guard.Run(r.checkClashes); err != nil {
		return nil, err
	}
	for _, h := range r.house {
		if err := guard.Run(func() error { return a.adopt(h) }); err != nil {
			return nil, fmt.Errorf("house rule %q: %w", h.name, err)
		}
	}
	// Two house rules may make sense only together, so the whole is checked last.
	if len(r.house) > 0 {
		if err := guard.Run(a.checkParts); err != nil {
			return nil, fmt.Errorf("house rule %s: %w", r.spoilers(), err)
		}
	}
	for _, s := range a.partSettings() {
		if *s != nil {
			a.settings = append(a.settings, *s)
		}
	}
	return a, nil
}

func (a *assembled) adopt(h HouseRule) error {
	var accounts []string
	for _, c := range h.changes {
		if c.apply == nil {
			return fmt.Errorf("%w: a change is empty, or was given nil", ErrRules)
		}
		account, err := c.apply(a, h.name)
		if err != nil {
			return err
		}
		accounts = append(accounts, account)
	}
	a.accounts = append(a.accounts, strings.Join(accounts, "; "))
	return nil
}

// spoilers names the house rules that leave the parts unsound by themselves or,
// if none does, all of them.
func (r Ruleset) spoilers() string {
	var all, alone []string
	for _, h := range r.house {
		all = append(all, strconv.Quote(h.name))
		a := &assembled{Ruleset: r, phaseHouse: map[string]string{}}
		if guard.Run(func() error { return cmp.Or(a.adopt(h), a.checkParts()) }) != nil {
			alone = append(alone, strconv.Quote(h.name))
		}
	}
	if alone == nil {
		alone = all
	}
	slices.Sort(alone)
	return strings.Join(alone, " and ")
}

func (r Ruleset) checkClashes() error {
	for i, h := range r.house {
		if err := checkName("a house rule's name", h.name); err != nil {
			return fmt.Errorf("%w: %w", ErrRules, err)
		}
		if len(h.changes) == 0 {
			return fmt.Errorf("%w: house rule %q changes nothing", ErrRules, h.name)
		}
		for _, g := range r.house[:i] {
			if what := r.clash(g, h); what != "" {
				first, second := min(g.name, h.name), max(g.name, h.name)
				return fmt.Errorf("%w: %q and %q, over %s", ErrClash, first, second, what)
			}
		}
	}
	return nil
}

// clash returns what two house rules disagree over, if anything.
func (r Ruleset) clash(g, h HouseRule) string {
	if g.name == h.name {
		return "their name"
	}
	gAlters, gNeeds := r.claims(g, h)
	hAlters, hNeeds := r.claims(h, g)
	var disputed []string
	for _, what := range slices.Concat(gAlters, hAlters) {
		byG, byH := slices.Contains(gAlters, what), slices.Contains(hAlters, what)
		if (byG || slices.Contains(gNeeds, what)) && (byH || slices.Contains(hNeeds, what)) {
			disputed = append(disputed, what)
		}
	}
	// One may also read a setting that the other changes.
	oneWay, otherWay := r.withSettingsOf(g).withSettingsOf(h), r.withSettingsOf(h).withSettingsOf(g)
	for _, path := range oneWay.figures().Differences(otherWay.figures()) {
		disputed = append(disputed, "the setting "+path)
	}
	if disputed == nil {
		return ""
	}
	return slices.Min(disputed)
}

// claims returns what h alters and what it relies on. A setting counts as
// altered if h changes it with or without the other house rule, so setting a
// figure to its default still clashes with setting it to something else.
func (r Ruleset) claims(h, other HouseRule) (alters, needs []string) {
	for _, c := range h.changes {
		alters, needs = append(alters, c.alters...), append(needs, c.needs...)
	}
	alters = withInnerPhases(alters, r.Sequence.Phases)
	for _, before := range []Ruleset{r, r.withSettingsOf(other)} {
		after := before.withSettingsOf(h)
		for _, path := range before.figures().Differences(after.figures()) {
			alters = append(alters, "the setting "+path)
		}
	}
	return alters, needs
}

// withSettingsOf applies only a house rule's changes to settings. One that fails
// is passed over here, and reported when the house rule is adopted.
func (r Ruleset) withSettingsOf(h HouseRule) Ruleset {
	a := assembled{Ruleset: r}
	for _, c := range h.changes {
		if c.sets {
			before := a.Ruleset
			if guard.Run(func() error { _, err := c.apply(&a, h.name); return err }) != nil {
				a.Ruleset = before
			}
		}
	}
	return a.Ruleset
}

// figures returns every setting of every part, as in "fire.FiguresPerDie".
func (r *Ruleset) figures() settings.Figures {
	parts := map[string]Settings{}
	for i, s := range r.partSettings() {
		parts[partNames[i]] = *s
	}
	return settings.Flatten(parts)
}
