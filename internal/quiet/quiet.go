// Package quiet marks a source of dice whose throws nobody will read, and whose faces
// need no checking. A rule then skips explaining itself, as it does with a seed.
package quiet

// Source is embedded in such a source.
type Source struct{}

func (Source) quiet() {}

// A Marked is anything that embeds [Source].
type Marked interface{ quiet() }
