// Package table has the two kinds of [unit.Table]. Both are made by [New] from a
// [Layout], and any ruleset plays on either.
//
// On the measured table a unit is a rectangle at any place and facing. Range is
// from edge to edge, and a move is a straight line that sweeps the whole
// rectangle.
//
// On the hex table a unit fills one hex, whatever its size, and faces one of
// its sides. A hex is an inch of range, and a move finds its own way round what
// is in it. Hexes are flat-topped, so north is a side; odd columns stand half a
// hex farther north than even ones.
package table
