// Package replace writes a file whole, or not at all.
package replace

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// File puts data in a file that only its owner can read, by way of a draft beside
// it. It then removes the drafts that killed programs left for the same path.
func File(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if old, err := os.Stat(path); err == nil && !old.Mode().IsRegular() {
		return errors.New("it is not a regular file")
	}
	dir, prefix := filepath.Dir(path), "."+filepath.Base(path)+"."
	for {
		draft, err := os.CreateTemp(dir, prefix+"*")
		if err != nil {
			return errors.Unwrap(err) // the draft's name would only puzzle
		}
		_, err = draft.Write(data)
		if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
			err = os.Rename(draft.Name(), path)
		}
		if err == nil {
			removeDrafts(dir, prefix)
			return nil
		}
		// A draft that is gone was taken for a killed program's by another writer,
		// who had just finished. So trying again always gets somebody further.
		if removed := os.Remove(draft.Name()); !errors.Is(removed, fs.ErrNotExist) || !errors.Is(err, fs.ErrNotExist) {
			return errors.Join(err, removed)
		}
	}
}

// removeDrafts does what it can: the file is already safe.
func removeDrafts(dir, prefix string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		number, ok := strings.CutPrefix(entry.Name(), prefix)
		if ok && number != "" && strings.Trim(number, "0123456789") == "" && entry.Type().IsRegular() {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
