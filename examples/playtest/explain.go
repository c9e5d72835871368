package main

import (
	"fmt"
	"io"
	"math"
	"text/tabwriter"

	"github.com/sandtable/sandtable/ruleset/playtest"
	"github.com/sandtable/sandtable/unit"
)

// A measure is one thing that a playtest estimates.
type measure struct {
	name                  string
	scale                 float64 // 100 for a percentage
	without, with, change playtest.Estimate
	more, less            string // what a change of %s means
}

func measures(plan playtest.Plan, c playtest.Comparison) []measure {
	var all []measure
	armies := map[unit.Side]string{unit.First: plan.Scenario.Armies[0].Name, unit.Second: plan.Scenario.Armies[1].Name}
	for _, side := range []unit.Side{unit.First, unit.Second} {
		all = append(all, measure{"Wins for " + armies[side] + ", %", 100, c.Base.Wins(side), c.Variant.Wins(side), c.Wins(side),
			"It gave " + armies[side] + " %s more wins in a hundred.", "It cost " + armies[side] + " %s wins in a hundred."})
	}
	all = append(all,
		measure{"Draws, %", 100, c.Base.Wins(unit.Neither), c.Variant.Wins(unit.Neither), c.Wins(unit.Neither),
			"It made %s more draws in a hundred.", "It made %s fewer draws in a hundred."},
		measure{"Turns", 1, c.Base.Turns(), c.Variant.Turns(), c.Turns(), "Battles were %s turns longer.", "Battles were %s turns shorter."})
	for _, side := range []unit.Side{unit.First, unit.Second} {
		all = append(all, measure{"Points lost by " + armies[side], 1, c.Base.PointsLost(side), c.Variant.PointsLost(side), c.PointsLost(side),
			armies[side] + " lost %s more strength points a battle.", armies[side] + " lost %s fewer strength points a battle."})
	}
	return all
}

// explain prints the figures, and then in words those changes that are more than luck.
func explain(w io.Writer, plan playtest.Plan, c playtest.Comparison) {
	fmt.Fprintf(w, "%s under %v: %d battles with and without the house rule %q,\nwhich gives %s +1 when firing. Intervals are of 95%% confidence.\n\n",
		plan.Scenario.Name, plan.Rules.Names(), c.Trials(), veteranMusketry.Name(), plan.Scenario.Armies[0].Name)
	all := measures(plan, c)
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "\twithout\twith\tchange")
	for _, m := range all {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", m.name, m.figure("%.1f", m.without), m.figure("%.1f", m.with), m.figure("%+.1f", m.change))
	}
	fmt.Fprintln(table)
	_ = table.Flush() // as with the lines round it, a failed write has nobody to be told

	unclear := 0
	for _, m := range all {
		switch size := fmt.Sprintf("%.1f", math.Abs(m.change.Value*m.scale)); {
		case !m.change.Excludes(0):
			unclear++
		case m.change.Value > 0:
			fmt.Fprintf(w, m.more+"\n", size)
		default:
			fmt.Fprintf(w, m.less+"\n", size)
		}
	}
	if unclear == len(all) {
		fmt.Fprintln(w, "No change was more than luck could explain. More trials might show one.")
	} else if unclear > 0 {
		fmt.Fprintln(w, "The other changes are no more than luck could explain.")
	}
}

func (m measure) figure(verb string, e playtest.Estimate) string {
	if math.IsInf(e.High, 0) {
		return fmt.Sprintf(verb, e.Value*m.scale)
	}
	return fmt.Sprintf(verb+" ("+verb+" to "+verb+")", e.Value*m.scale, e.Low*m.scale, e.High*m.scale)
}
