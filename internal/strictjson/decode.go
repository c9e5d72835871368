package strictjson

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/sandtable/sandtable/unit"
	"github.com/sandtable/sandtable/unit/table"
)

// Decode fills structs, given by pointer, from an object. Each key must be a
// field of one of them; the first that has it wins. A field of type Node is
// left undecoded.
func (n Node) Decode(targets ...any) error {
	var fields []field
	for _, target := range targets {
		v := reflect.ValueOf(target)
		if v.Kind() != reflect.Pointer || v.Elem().Kind() != reflect.Struct {
			return n.Errorf("cannot read into %T: want a pointer to a struct", target)
		}
		fields = append(fields, fieldsOf(v.Elem())...)
	}
	return n.decodeFields(fields)
}

// DecodeValue fills what target points to from the node.
func (n Node) DecodeValue(target any) error { return n.decode(reflect.ValueOf(target).Elem()) }

type field struct {
	name  string
	value reflect.Value
}

func fieldsOf(v reflect.Value) []field {
	var fields []field
	for _, f := range reflect.VisibleFields(v.Type()) {
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		value, err := v.FieldByIndexErr(f.Index)
		if !f.IsExported() || f.Anonymous || name == "-" || err != nil {
			continue
		}
		if name == "" {
			name = strings.ToLower(f.Name)
		}
		fields = append(fields, field{name, value})
	}
	return fields
}

func (n Node) decodeFields(fields []field) error {
	if n.kind != object {
		return n.mistake("an object in { }")
	}
	for _, item := range n.items {
		key := fold(item.key)
		i := slices.IndexFunc(fields, func(f field) bool { return fold(f.name) == key })
		if i < 0 {
			names := make([]string, len(fields))
			for k, f := range fields {
				names[k] = f.name
			}
			return &Error{item.keyLine, fmt.Errorf("unknown key %.40q: want one of %s", item.key, strings.Join(names, ", "))}
		}
		if err := item.decode(fields[i].value); err != nil {
			return err
		}
	}
	return nil
}

func (n Node) mistake(want string) error {
	found := [...]string{null: "null", scalar: fmt.Sprintf("%.40q", n.text), list: "a list", object: "an object"}[n.kind]
	return n.fail(fmt.Errorf("want %s, found %s", want, found))
}

func (n Node) fail(err error) error {
	if n.key == "" {
		return n.Errorf("%w", err)
	}
	return n.Errorf("%.40q: %w", n.key, err)
}

func (n Node) decode(v reflect.Value) error {
	if raw, ok := v.Addr().Interface().(*Node); ok {
		*raw = n
		return nil
	}
	if n.kind == null {
		return nil
	}
	_, isText := v.Addr().Interface().(encoding.TextUnmarshaler)
	switch kind := v.Kind(); {
	case isText:
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return n.decode(v.Elem())
	case kind == reflect.Struct:
		return n.decodeStruct(v)
	case kind == reflect.Slice:
		return n.decodeSlice(v)
	case kind == reflect.Map && v.Type().Key().Kind() == reflect.String:
		return n.decodeMap(v)
	}
	if n.kind != scalar {
		return n.mistake("a single value")
	}
	if err := setScalar(v, strings.TrimSpace(n.text)); err != nil {
		return n.fail(err)
	}
	return nil
}

// decodeStruct also takes a point or a hex as a list of two.
func (n Node) decodeStruct(v reflect.Value) error {
	fields := fieldsOf(v)
	if v.Type() != reflect.TypeFor[unit.Point]() && v.Type() != reflect.TypeFor[table.Hex]() {
		return n.decodeFields(fields)
	}
	if n.kind == scalar || len(n.items) != 2 {
		return n.mistake(fmt.Sprintf("two values, [%s, %s]", fields[0].name, fields[1].name))
	}
	if n.kind == object {
		for _, f := range fields {
			if item, ok := n.Member(f.name); ok && item.kind == null {
				return item.mistake("a value for " + f.name)
			}
		}
		return n.decodeFields(fields)
	}
	for i, item := range n.items {
		if item.key = n.key; item.kind == null {
			return item.mistake("a value for " + fields[i].name)
		}
		if err := item.decode(fields[i].value); err != nil {
			return err
		}
	}
	return nil
}

func (n Node) decodeSlice(v reflect.Value) error {
	if n.kind != list {
		return n.mistake("a list in [ ]")
	}
	v.SetZero() // a default is replaced, and its elements left alone
	for i, item := range n.items {
		if item.key = n.key; item.kind == null {
			return item.mistake("a value")
		}
		v.Grow(1)
		v.SetLen(i + 1)
		if err := item.decode(v.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

func (n Node) decodeMap(v reflect.Value) error {
	if n.kind != object {
		return n.mistake("an object in { }")
	}
	v.Set(reflect.MakeMap(v.Type()))
	for _, item := range n.items {
		value := reflect.New(v.Type().Elem()).Elem()
		if err := item.decode(value); err != nil {
			return err
		}
		v.SetMapIndex(reflect.ValueOf(item.key).Convert(v.Type().Key()), value)
	}
	return nil
}

func setScalar(v reflect.Value, text string) (err error) {
	switch target := v.Addr().Interface().(type) {
	case encoding.TextUnmarshaler:
		return target.UnmarshalText([]byte(text))
	case *unit.Angle:
		*target, err = unit.ParseAngle(text)
		return err
	case *string:
		*target = text
		return nil
	}
	switch {
	case v.Kind() == reflect.String: // a named string is a word from a fixed set
		v.SetString(strings.ToLower(text))
	case v.Kind() == reflect.Bool:
		word := strings.ToLower(text)
		if !slices.Contains([]string{"true", "yes", "false", "no"}, word) {
			return fmt.Errorf("want true or false, found %.40q", text)
		}
		v.SetBool(word == "true" || word == "yes")
	case v.CanInt():
		// 32 bits, so that a file reads the same on every machine.
		n, err := strconv.ParseInt(strings.TrimSuffix(text, ".0"), 10, min(v.Type().Bits(), 32))
		if err != nil {
			return badNumber(err, text, "a whole number")
		}
		v.SetInt(n)
	case v.CanUint():
		n, err := strconv.ParseUint(strings.TrimSuffix(text, ".0"), 10, min(v.Type().Bits(), 32))
		if err != nil {
			return badNumber(err, text, "a whole number from 0 up")
		}
		v.SetUint(n)
	default:
		return fmt.Errorf("cannot read a %v", v.Type())
	}
	return nil
}

func badNumber(err error, text, want string) error {
	if errors.Is(err, strconv.ErrRange) {
		return fmt.Errorf("%.40s is too large", text)
	}
	return fmt.Errorf("want %s, found %.40q", want, text)
}
