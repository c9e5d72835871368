package report

import (
	"html/template"
	"io"
	"strings"

	"github.com/sandtable/sandtable/ruleset"
)

var page = template.Must(template.New("page").Parse(`<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Battle report</title>{{.Map}}<pre>{{.Story}}</pre></html>`))

// HTML writes a report of the battle as one self-contained page.
func HTML(w io.Writer, v ruleset.View) error {
	var position, story strings.Builder
	_ = SVG(&position, v) // a Builder never fails
	_, _ = Story(&story, v, 0)
	return page.Execute(w, map[string]any{"Map": template.HTML(position.String()), "Story": story.String()})
}
