// Package rulefile reads and writes hybrids and house rules as data, for people who do not
// write Go and hosts that cannot load their players' code.
//
// [Read] gives a [File], and a [Catalog] of the games and house rules that a file may name
// turns it into a ruleset. The catalog also finds the rules of a save, and lists the
// settings that a file can change. The format is in docs/rules-file.md.
package rulefile
