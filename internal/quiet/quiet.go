// Package quiet marks a source of dice that serves only for an estimate. Nobody will read
// its throws, so a rule skips explaining itself. It keeps no pool, its faces need no checking,
// and like dice in a pool all show the same.
package quiet

// Source is embedded in such a source.
type Source struct{}

func (Source) quiet() {}

// A Marked is anything that embeds [Source].
type Marked interface{ quiet() }
