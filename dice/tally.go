package dice

import "slices"

// A Tally is how many dice of a pool showed each face. It keeps no order, which
// is what makes exact odds affordable.
type Tally struct {
	faces  []Face
	counts []int
}

// Count returns how many dice showed the face.
func (t Tally) Count(f Face) int {
	if i := slices.Index(t.faces, f); i >= 0 {
		return t.counts[i]
	}
	return 0
}

// Total adds up the faces that are numbers.
func (t Tally) Total() int {
	total := 0
	for i, f := range t.faces {
		n, _ := f.Number()
		total += n * t.counts[i]
	}
	return total
}

// Tally throws a pool of any dice, alike or mixed, and counts its faces.
func (r Roller) Tally(label string, dice ...Die) Tally {
	for _, d := range dice {
		r.check(label, len(dice), d)
	}
	if r.solver != nil {
		return r.solver.tally(label, dice)
	}
	var t Tally
	for _, f := range r.throw(Pool{Label: label, Dice: dice}) {
		i := slices.Index(t.faces, f)
		if i < 0 {
			i = len(t.faces)
			t.faces, t.counts = append(t.faces, f), append(t.counts, 0)
		}
		t.counts[i]++
	}
	return t
}

// Face throws one die and returns what it shows.
func (r Roller) Face(label string, d Die) Face {
	return r.single(Pool{Label: label, Dice: []Die{d}})
}

func (r Roller) single(p Pool) Face {
	d := p.Dice[0]
	r.check(p.Label, 1, d)
	if r.solver == nil {
		return r.throw(p)[0]
	}
	return branch(r.solver, func() *Dist[Face] {
		return fold(r.solver, "", [][]class[Face]{classify(d.Sides(), d.Face)}, func(_, f Face) Face { return f })
	})
}
