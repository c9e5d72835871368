package strictjson

import (
	"encoding"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/sandtable/sandtable/unit"
)

// Set reads one value as people and their programs write it.
func Set(v reflect.Value, text string) error { return setScalar(v, strings.TrimSpace(text)) }

// setScalar reads a value as people and their programs write it.
func setScalar(v reflect.Value, text string) (err error) {
	switch target := v.Addr().Interface().(type) {
	case encoding.TextUnmarshaler:
		return target.UnmarshalText([]byte(text))
	case *unit.Angle:
		if degrees, ok := whole(text); ok {
			text = strconv.FormatFloat(degrees, 'f', 0, 64)
		}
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
	case v.CanInt() || v.CanUint():
		return setWhole(v, text)
	default:
		return fmt.Errorf("cannot read a %v", v.Type())
	}
	return nil
}

// setWhole keeps to 32 bits, so that a file reads the same on every machine.
func setWhole(v reflect.Value, text string) error {
	switch n, ok := whole(text); {
	case v.CanInt() && !ok:
		return fmt.Errorf("want a whole number, found %.40q", text)
	case v.CanUint() && (!ok || n < 0):
		return fmt.Errorf("want a whole number from 0 up, found %.40q", text)
	case v.CanInt() && math.MinInt32 <= n && n <= math.MaxInt32 && !v.OverflowInt(int64(n)):
		v.SetInt(int64(n))
	case v.CanUint() && n <= math.MaxUint32 && !v.OverflowUint(uint64(n)):
		v.SetUint(uint64(n))
	default:
		return fmt.Errorf("%.40s is too large", text)
	}
	return nil
}

// whole reads a whole number as a program that has only floating point may write
// it: 13, 13.0, 1.3e1 or 12.999999999999998.
func whole(text string) (float64, bool) {
	const roundingError = 1e-9
	if strings.Trim(text, "0123456789+-.eE") != "" || strings.ContainsAny(text, "_xX") {
		return 0, false
	}
	// With three decimals it may be a thousand and more, as written in much of Europe.
	if _, decimals, _ := strings.Cut(text, "."); len(decimals) == 3 && !strings.ContainsAny(decimals, "eE") {
		return 0, false
	}
	f, err := strconv.ParseFloat(text, 64)
	return math.Round(f) + 0, err == nil && math.Abs(f-math.Round(f)) <= roundingError
}

// setExact reads a value as encoding/json wrote it.
func setExact(v reflect.Value, text []byte) error {
	if target, ok := v.Addr().Interface().(encoding.TextUnmarshaler); ok {
		return target.UnmarshalText(text)
	}
	switch {
	case v.Kind() == reflect.String:
		v.SetString(string(text))
		return nil
	case v.Kind() == reflect.Bool && (string(text) == "true" || string(text) == "false"):
		v.SetBool(text[0] == 't')
		return nil
	case v.CanInt():
		if n, err := strconv.ParseInt(string(text), 10, v.Type().Bits()); err == nil {
			v.SetInt(n)
			return nil
		}
	case v.CanUint():
		if n, err := strconv.ParseUint(string(text), 10, v.Type().Bits()); err == nil {
			v.SetUint(n)
			return nil
		}
	}
	return fmt.Errorf("%.40q is not a %v", text, v.Kind())
}
