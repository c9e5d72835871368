// Package strictjson reads JSON that people write. It forgives what cannot
// change the meaning (a byte-order mark, letter case) and names the line of
// everything else, including what encoding/json lets by: repeated and unknown keys.
package strictjson

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// MaxDepth is how deep objects and lists may nest.
const MaxDepth = 32

// An Error is a mistake at a line.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

type kind int

const (
	null kind = iota
	scalar
	list
	object
)

// A Node is a value and where it was written.
type Node struct {
	kind    kind
	line    int
	keyLine int
	key     string // under which its object holds it, as written
	text    string // of a scalar
	items   []Node
}

// Errorf returns an error at the node's line.
func (n Node) Errorf(format string, args ...any) error {
	return &Error{n.line, fmt.Errorf(format, args...)}
}

// Member returns the value of a key, and whether the node has it.
func (n Node) Member(key string) (Node, bool) {
	for _, item := range n.items {
		if n.kind == object && fold(item.key) == fold(key) {
			return item, true
		}
	}
	return Node{}, false
}

// fold makes "Stand Width", "stand_width" and "standWidth" one key.
func fold(key string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '_' || r == '-' {
			return -1
		}
		return r
	}, strings.ToLower(key))
}

// ReadText reads up to limit bytes of UTF-8, or of UTF-16 with a byte-order
// mark, and returns them as UTF-8 without one.
func ReadText(r io.Reader, limit int) ([]byte, error) {
	if r == nil {
		return nil, errors.New("there is nothing to read")
	}
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > limit:
		return nil, fmt.Errorf("the file is over the limit of %d MiB", limit>>20)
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
	p := parser{data: data, line: 1}
	return nil, &Error{p.lineAt(good), errors.New("this is not UTF-8 text: save the file as UTF-8")}
}

func fromUTF16(data []byte, order binary.ByteOrder) []byte {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return []byte(string(utf16.Decode(units)))
}

// Parse reads one JSON value.
func Parse(data []byte) (Node, error) {
	p := parser{data: data, line: 1}
	// The whole is checked first, since Unmarshal places a mistake exactly and
	// the token reader does not.
	var syntax *json.SyntaxError
	if err := json.Unmarshal(data, new(json.RawMessage)); errors.As(err, &syntax) {
		return Node{}, p.explain(syntax)
	}
	p.tokens = json.NewDecoder(bytes.NewReader(data))
	p.tokens.UseNumber()
	return p.value(0)
}

type parser struct {
	data         []byte
	tokens       *json.Decoder
	offset, line int
}

// lineAt returns the line of an offset that is no earlier than the last.
func (p *parser) lineAt(offset int) int {
	for ; p.offset < offset; p.offset++ {
		if c := p.data[p.offset]; c == '\n' || c == '\r' && !bytes.HasPrefix(p.data[p.offset:], []byte("\r\n")) {
			p.line++
		}
	}
	return p.line
}

func (p *parser) explain(syntax *json.SyntaxError) error {
	at := max(min(int(syntax.Offset), len(p.data))-1, 0)
	before := bytes.TrimSpace(p.data[:at])
	found, _ := utf8.DecodeRune(p.data[at:])
	cause := error(syntax)
	switch message := syntax.Error(); {
	case strings.Contains(message, "unexpected end"):
		cause = errors.New("the file ends too soon: a bracket or a quotation mark is not closed")
	case strings.Contains(message, "max depth"):
		cause = errTooDeep
	case strings.Contains(message, "escape"):
		cause = errors.New(`unknown escape: write a backslash as \\, and put none before an apostrophe`)
	case (found == '}' || found == ']') && bytes.HasSuffix(before, []byte(",")):
		at, cause = len(bytes.TrimRight(p.data[:at], " \t\r\n")), fmt.Errorf("trailing comma before %q", found)
	case found == '#' || bytes.HasPrefix(p.data[at:], []byte("//")) || bytes.HasPrefix(p.data[at:], []byte("/*")):
		cause = errors.New("JSON has no comments")
	case strings.ContainsRune("'‘’“”„", found):
		cause = fmt.Errorf(`%c is not a quotation mark in JSON: use "`, found)
	case found > 0x7f:
		cause = fmt.Errorf("the character %q (%U) may stand only inside quotation marks", found, found)
	}
	return &Error{p.lineAt(at), cause}
}

var errTooDeep = fmt.Errorf("nested more than %d deep", MaxDepth)

func (p *parser) value(depth int) (Node, error) {
	token, err := p.tokens.Token()
	n := Node{line: p.lineAt(int(p.tokens.InputOffset()))}
	switch {
	case err != nil:
		return n, &Error{n.line, err}
	case token == nil:
		return n, nil
	case token == json.Delim('{'):
		n.kind = object
	case token == json.Delim('['):
		n.kind = list
	default:
		n.kind, n.text = scalar, fmt.Sprint(token)
		return n, nil
	}
	if depth == MaxDepth {
		return n, &Error{n.line, errTooDeep}
	}
	if n.items, err = p.items(n.kind, depth+1); err != nil {
		return n, err
	}
	_, err = p.tokens.Token()
	return n, err
}

func (p *parser) items(of kind, depth int) ([]Node, error) {
	var items []Node
	lines := map[string]int{}
	for p.tokens.More() {
		var key Node
		var err error
		if of == object {
			if key, err = p.value(depth); err != nil {
				return nil, err
			}
			if first, repeated := lines[fold(key.text)]; repeated {
				return nil, key.Errorf("key %.40q is repeated: it is on line %d too", key.text, first)
			}
			lines[fold(key.text)] = key.line
		}
		item, err := p.value(depth)
		if err != nil {
			return nil, err
		}
		item.key, item.keyLine = key.text, key.line
		items = append(items, item)
	}
	return items, nil
}
