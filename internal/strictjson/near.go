package strictjson

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Bare returns the letters and digits of a name, in lower case.
func Bare(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsNumber(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

const listing = "; want one of "

// Suggest returns `; did you mean "NAME"?` for the name that is nearest to what was typed. If
// none of a few names is near, it lists them. With no names it returns "".
func Suggest(typed string, names []string) string {
	const longest, few = 100, 12 // letters that are compared; names that can be listed
	if len(names) == 0 {
		return ""
	}
	word := []rune(Bare(typed))
	word = word[:min(len(word), longest)]
	best, least := "", 0
	for _, name := range slices.Sorted(slices.Values(names)) {
		// The last part of a path may be all that was typed.
		last := name[strings.LastIndexAny(name, ".:")+1:]
		if d := min(2*edits(word, []rune(Bare(name))), 2*edits(word, []rune(Bare(last)))+1); best == "" || d < least {
			best, least = name, d
		}
	}
	if least > len(word)+1 && len(names) <= few {
		return fmt.Sprintf("%s%q", listing, slices.Compact(slices.Sorted(slices.Values(names))))
	}
	return fmt.Sprintf("; did you mean %q?", best)
}

// edits returns how many letters must be added, dropped or changed to turn a into b.
func edits(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
