package ruleset

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// checkName refuses what a terminal would not show as text.
func checkName(what, name string) error {
	switch {
	case strings.TrimSpace(name) == "":
		return fmt.Errorf("%s is missing", what)
	case utf8.RuneCountInString(name) > MaxName:
		return fmt.Errorf("%s %.40q is over %d characters", what, name, MaxName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return fmt.Errorf("%s %.40q holds a character that is not text", what, name)
	}
	return nil
}

func checkBriefing(text string) error {
	const most = 10_000
	if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
		return errors.New("the briefing holds a character that is neither text nor a line break")
	}
	return checkCount(utf8.RuneCountInString(text), "characters in the briefing", most)
}

// nameKey is the same for two spellings that a reader would take for one name:
// in another letter case, with an accent typed apart from its letter, or with a
// mark of direction that came along when the name was pasted.
func nameKey(name string) string { return norm.NFC.String(strings.ToLower(undirected(name))) }

func directs(r rune) bool { return r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r) }

// undirected leaves out the controls that reorder the text round them.
func undirected(name string) string {
	if !strings.ContainsFunc(name, directs) {
		return name
	}
	return string(slices.DeleteFunc([]rune(name), directs))
}

// undirect takes those controls out of some names. Stored files may have them, so
// they cannot be refused. A name that would then be blank, or another's, gets a number.
func undirect(names ...*string) {
	if !slices.ContainsFunc(names, func(name *string) bool { return strings.ContainsFunc(*name, directs) }) {
		return
	}
	taken, renamed, number := map[string]bool{"": true}, map[string]string{}, 2
	for _, name := range names {
		taken[strings.ToLower(*name)] = true
	}
	for _, name := range names {
		if !strings.ContainsFunc(*name, directs) {
			continue
		}
		plain, known := renamed[*name]
		if !known {
			bare := []rune(strings.TrimSpace(undirected(*name)))
			for plain = string(bare); taken[strings.ToLower(plain)]; number++ {
				plain = fmt.Sprintf("%s#%d", string(bare[:min(len(bare), MaxName-10)]), number)
			}
			taken[strings.ToLower(plain)], renamed[*name] = true, plain
		}
		*name = plain
	}
}

// undirected returns the opening with no such controls in any name.
func (o opening) undirected() opening {
	o.Units, o.Table.Terrain = slices.Clone(o.Units), slices.Clone(o.Table.Terrain)
	units, groups := make([]*string, len(o.Units)), make([]*string, len(o.Units))
	for i := range o.Units {
		units[i], groups[i] = &o.Units[i].Name, &o.Units[i].Group
	}
	undirect(units...)
	undirect(groups...)
	undirect(&o.Name)
	o.Briefing, o.Objectives = undirected(o.Briefing), slices.Clone(o.Objectives)
	for i := range o.Objectives {
		aim := &o.Objectives[i]
		aim.Hold, aim.Army = undirected(aim.Hold), undirected(aim.Army)
	}
	undirect(&o.Armies[0], &o.Armies[1])
	for i := range o.Table.Terrain {
		f := &o.Table.Terrain[i]
		undirect(&f.Name)
		undirect((*string)(&f.Kind))
	}
	return o
}
