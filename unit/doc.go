// Package unit is the vocabulary that every ruleset shares: what a unit is, and
// where.
//
// A [Unit] is files by ranks of stands, each worth some strength points, and a
// hit removes a point. A ruleset describes its units in its own words with a
// [Profile], which comes down to [Traits] that any other ruleset can read. That
// is what lets one game's fire rule shoot at another's regiments.
//
// # Geometry
//
// Lengths and angles are integers, so a game comes out the same on every
// machine. X runs east and Y north from the table's south-west corner. Facing is
// in degrees clockwise from north. A unit stands on a rectangular [Footprint],
// and a [Table] answers every question of range, arc, sight and movement about
// footprints, whether it is measured or ruled in hexes.
package unit
