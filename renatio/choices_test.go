package renatio_test

import (
	"strings"
	"testing"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/unit"
)

func TestR2AFileThatOverlappedInItsChargeDoesNotShoot(t *testing.T) {
	g := start(t, `
		..bbbbbb
		........
		aa......
		........
		SSSSSS..`).charge("S", "a")
	for g.Open().Kind == ruleset.KindRoll {
		g.Throw(strings.Repeat("S ", len(g.Open().Dice)))
	}
	equal(t, "targets", g.arcs("aim"), "- - b")
}

func TestR13NobodyIsDrivenFartherThanItCouldMoveOverThatGround(t *testing.T) {
	for behind, want := range map[string]unit.Length{"......": 6 * in, "%%%%%%": 4 * in} {
		g := start(t, behind+"\n......\n"+facing("a", 3, "S")).until("aim")
		g.Choose("shoot").Throw("S S S")
		equal(t, "driven back", g.north("a"), want)
	}
}

func TestR8CanShootGoesByTheArcs(t *testing.T) {
	for diagram, can := range map[string]bool{"......aa\n........\nSSSSSS..": false, "....aa..\n........\nSSSSSS..": true} {
		g := start(t, diagram)
		equal(t, diagram, g.View(unit.First).CanShoot(g.Unit("S").ID), can)
	}
}

func TestEveryChoiceInTheArticleIsOffered(t *testing.T) {
	t.Run("R2 the target of a charge can always shoot", func(t *testing.T) {
		g := start(t, facing("a", 4, "S")).charge("a", "S")
		equal(t, "offers", []bool{g.offers("shoot"), g.offers("hold fire")}, []bool{true, true})
	})
	t.Run("R9 files next to the centre can join it, or not", func(t *testing.T) {
		g := start(t, "bbaacc\n......\nSSSSSS").until("aim")
		equal(t, "offers", []bool{g.offers("shoot"), g.offers("shoot", "a"), g.offers("choose file by file")}, []bool{true, true, true})
	})
	t.Run("R11 guns can shoot to either side", func(t *testing.T) {
		equal(t, "targets", start(t, "aa......bb\n..........\n....GG....").until("aim").arcs("aim"), "ab")
	})
	t.Run("R18 a unit can win back the ground that it lost", func(t *testing.T) {
		g := start(t, facing("m", 3, "P")).until("aim")
		g.Choose("shoot").Throw("S S blank")
		equal(t, "moves back", g.until("moving").moves("P", by(0, 4*unit.Inch)), true)
	})
}
