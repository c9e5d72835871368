package report_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/sandtable/sandtable/ruleset"
	"github.com/sandtable/sandtable/ruleset/report"
	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

func TestSecretsStayWithTheirSide(t *testing.T) {
	g := played(t, staged(func(s *ruleset.Step) {
		for _, side := range []unit.Side{unit.First, unit.Second} {
			s.Tell(ruleset.Event{Kind: ruleset.Noted, Audience: side, Side: side, Text: fmt.Sprintf("hatches the %v plot", side)})
		}
	}), duel())
	for _, format := range []string{"Story", "HTML"} {
		for _, viewer := range []unit.Side{unit.Neither, unit.First, unit.Second} {
			got := render(t, formats[format], g.View(viewer))
			for _, owner := range []unit.Side{unit.First, unit.Second} {
				if told := strings.Contains(got, fmt.Sprintf("the %v plot", owner)); told != (viewer == owner) {
					t.Errorf("%s for %v: the %v side's secret is told: %t", format, viewer, owner, told)
				}
			}
		}
	}
}

func TestNamesStayText(t *testing.T) {
	for _, name := range []string{
		`<script>alert(1)</script>`, `"><img src=x onerror='a'>`, `]]> &amp; <!-- %d {{.}}`, `</title></svg></style>`,
		"גדוד 7", "الفوج الأول", "第一大隊", "Преображенский",
	} {
		sc := duel()
		sc.Name, sc.Armies[0].Name, sc.Armies[0].Units[0].Name, sc.Armies[0].Units[0].Group = name, name, name, name
		sc.Table.Terrain = []table.Feature{{Name: name, Kind: table.Terrain(name), Ground: unit.Rough, At: unit.Inches(4, 4), Width: unit.Inch, Depth: unit.Inch}}
		rules, err := staged(func(s *ruleset.Step) {
			s.Note(s.Unit(1), name, name)
			s.Tell(rolled(name, name))
		}).With(ruleset.NewHouseRule(name, ruleset.WrapVictory(func(_ *ruleset.Battle, _ bool, r ruleset.Result) ruleset.Result { return r })))
		if err != nil {
			t.Fatal(err)
		}
		v := played(t, rules, sc).View(unit.First)

		wantAll(t, render(t, wholeStory, v), name)
		for format, tag := range map[string]string{"SVG": "text", "HTML": "bdi"} {
			doc := render(t, formats[format], v)
			if strings.ContainsAny(name, "<>") && strings.Contains(doc, name) {
				t.Errorf("%s has %q as markup", format, name)
			}
			if !slices.ContainsFunc(texts(parse(t, doc), tag), func(text string) bool { return strings.HasPrefix(text, name) }) {
				t.Errorf("%s does not have %q as text", format, name)
			}
		}
	}
}

func TestControlCharactersAreReplaced(t *testing.T) {
	const unruly = "\x1b\r\x00\u0085\u202e\u2028\uffff"
	v := stage(t, duel(), func(s *ruleset.Step) {
		s.Note(s.Unit(1), unruly, unruly)
		s.Tell(rolled(unruly, unruly))
	})
	for format, write := range formats {
		if strings.ContainsAny(render(t, write, v), unruly) {
			t.Errorf("%s lets one through", format)
		}
	}
}

func TestRightToLeftNameLeavesFiguresInPlace(t *testing.T) {
	sc := duel()
	sc.Armies[0].Units[0].Name = "גדוד"
	wantAll(t, render(t, report.SVG, stage(t, sc, idle)), "גדוד\u200e 8/8")
}

func TestZeroView(t *testing.T) {
	if story := render(t, wholeStory, ruleset.View{}); story != "" {
		t.Errorf("its story is %q", story)
	}
	parse(t, render(t, report.SVG, ruleset.View{}))
	wantAll(t, render(t, report.HTML, ruleset.View{}), "has not begun")
}

func TestEventsAboutNobody(t *testing.T) {
	v := stage(t, duel(), func(s *ruleset.Step) {
		for _, kind := range []ruleset.EventKind{ruleset.Fired, ruleset.Fought, ruleset.Moved, ruleset.Rolled, ruleset.Became, "new"} {
			s.Tell(ruleset.Event{Kind: kind, Status: unit.Lost, To: unit.Pose{At: unit.Inches(1, 1)}})
		}
	})
	for _, write := range formats {
		render(t, write, v)
	}
}

type closedPipe struct{}

func (closedPipe) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestWriteErrorsAreReturned(t *testing.T) {
	v := stage(t, duel(), idle)
	for format, write := range formats {
		if err := write(closedPipe{}, v); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s returned %v", format, err)
		}
	}
}
