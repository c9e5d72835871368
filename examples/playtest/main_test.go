package main

import (
	"io"
	"strings"
	"testing"
)

func TestReportIsTheSameOnAnyNumberOfWorkers(t *testing.T) {
	var one, three, progress strings.Builder
	if err := run(t.Context(), []string{"-trials", "300", "-workers", "1"}, &one, &progress); err != nil {
		t.Fatal(err)
	}
	if err := run(t.Context(), []string{"-trials", "300", "-workers", "3"}, &three, io.Discard); err != nil {
		t.Fatal(err)
	}
	if one.String() != three.String() {
		t.Errorf("one worker:\n%s\nthree:\n%s", &one, &three)
	}
	// Better shooting can only help the side that has it.
	if !strings.Contains(one.String(), "It gave France") || !strings.HasSuffix(progress.String(), "#] 300/300\n") {
		t.Errorf("printed:\n%s\nand as progress: %q", &one, &progress)
	}
}

func TestBadFlags(t *testing.T) {
	for args, want := range map[string]string{"-trials 0": "trials 0", "-workers -1": "workers -1", "-rules chess": `"chess"`} {
		if err := run(t.Context(), strings.Fields(args), io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %s", args, err, want)
		}
	}
}
