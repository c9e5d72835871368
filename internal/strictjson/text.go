package strictjson

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// ErrTooLarge means that a file is over its limit.
var ErrTooLarge = errors.New("the file is over the limit")

// Limit returns a reader that fails with [ErrTooLarge] once r has given more
// than limit bytes.
func Limit(r io.Reader, limit int) io.Reader { return &limited{r: r, limit: max(limit, 0)} }

type limited struct {
	r           io.Reader
	limit, read int
}

var errNothing = errors.New("there is nothing to read")

func (l *limited) Read(p []byte) (int, error) {
	if l.r == nil {
		return 0, errNothing
	}
	if left := l.limit - l.read; left < len(p) {
		p = p[:left+1] // one more shows whether the file goes on
	}
	n, err := l.r.Read(p)
	if l.read += n; l.read <= l.limit {
		return n, err
	}
	if l.limit > 0 && l.limit%(1<<20) == 0 {
		return 0, fmt.Errorf("%w of %d MiB", ErrTooLarge, l.limit>>20)
	}
	return 0, fmt.Errorf("%w of %d bytes", ErrTooLarge, l.limit)
}

// ReadText reads up to limit bytes of UTF-8, or of UTF-16 with a byte-order
// mark, and returns them as UTF-8 without one.
func ReadText(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(Limit(r, limit))
	switch {
	case err != nil:
		return nil, err
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		data = fromUTF16(data, binary.LittleEndian)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		data = fromUTF16(data, binary.BigEndian)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, errors.New("the file is empty")
	}
	if utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 {
		return data, nil
	}
	good := 0
	for {
		r, size := utf8.DecodeRune(data[good:])
		if r == 0 || r == utf8.RuneError && size <= 1 {
			break
		}
		good += size
	}
	return nil, &Error{lineAt(data, good), errors.New("this is not UTF-8 text: save the file as UTF-8")}
}

func fromUTF16(data []byte, order binary.ByteOrder) []byte {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return []byte(string(utf16.Decode(units)))
}

// lineAt returns the line of an offset, whichever way lines end.
func lineAt(data []byte, offset int) int {
	before := data[:offset]
	return 1 + bytes.Count(before, []byte("\n")) + bytes.Count(before, []byte("\r")) - bytes.Count(data[:min(offset+1, len(data))], []byte("\r\n"))
}
