package unit

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// A Length is a distance on the table, in hundredths of a millimetre. Count it
// as one does a time.Duration: 12 * unit.Inch.
type Length int64

// Common lengths. In every ruleset an inch is 25 yards, and one hex.
const (
	Millimetre Length = 100
	Centimetre        = 10 * Millimetre
	Inch       Length = 2540
	BaseWidth         = 2 * Inch

	// MaxLength is the longest length accepted anywhere.
	MaxLength = 2000 * Inch
)

// Inches returns the length in inches, for display. Rules never use floats.
func (l Length) Inches() float64 { return float64(l) / float64(Inch) }

// String returns the length to the nearest tenth of an inch, as in 3.5".
func (l Length) String() string {
	const tenth = Inch / 10
	return decimal(int64(l/tenth)+divRound(int64(l%tenth), int64(tenth)), 10) + `"`
}

// MarshalText writes the length exactly: in inches where two decimals do,
// otherwise in millimetres.
func (l Length) MarshalText() ([]byte, error) {
	if l%Inch*100%Inch == 0 {
		return []byte(decimal(int64(l/Inch*100+l%Inch*100/Inch), 100) + "in"), nil
	}
	return []byte(decimal(int64(l), 100) + "mm"), nil
}

// UnmarshalText reads what [ParseLength] does.
func (l *Length) UnmarshalText(text []byte) error {
	parsed, err := ParseLength(string(text))
	if err == nil {
		*l = parsed
	}
	return err
}

// decimal writes n/scale with no trailing zeros. The scale is a power of ten.
func decimal(n, scale int64) string {
	sign := ""
	if n < 0 {
		sign = "-"
	}
	whole := sign + strconv.FormatInt(abs(n/scale), 10)
	if n%scale == 0 {
		return whole
	}
	return whole + "." + strings.TrimRight(strconv.FormatInt(scale+abs(n%scale), 10)[1:], "0")
}

// Fractions are tried first, or 3/4 would be three of a unit called "/4".
var lengthSyntax = regexp.MustCompile(
	`^(-?)(?:(?:(\d{1,9}) +)?(\d{1,4}/[1-9]\d{0,3})|((?:\d{1,9}(?:\.\d{0,80})?|\.\d{1,80})(?:e[+-]?\d{1,3})?)) *([^\d ,.].*)?$`)

// ParseLength reads a length as people write it: 12in, 12", 1 1/2 inches, 30 cm,
// 40mm, 4ft, 2 BW, 3 hexes, or 200 yards at the scale of the game. A bare number
// is inches. A number may be written as programs do, such as 8.333333333333334 or
// 1.3e1, and is rounded to the nearest Length.
func ParseLength(text string) (Length, error) {
	if l, ok := parseMarshalled(text); ok {
		return l, nil
	}
	m := lengthSyntax.FindStringSubmatch(strings.Join(strings.Fields(strings.ToLower(text)), " "))
	if m == nil {
		return 0, fmt.Errorf("%w length %.40q: want a number with a decimal point and a unit, such as 3.5in, 9cm or 2bw", ErrInvalid, text)
	}
	per := lengthUnit(m[5])
	if per == nil {
		return 0, fmt.Errorf("%w length %.40q: the unit must be in, ft, mm, cm, m, bw, hexes or yards", ErrInvalid, text)
	}
	sum := new(big.Rat)
	for _, part := range m[2:5] {
		// Leading zeros would make a fraction's numbers octal.
		if r, ok := new(big.Rat).SetString(strings.TrimLeft(part, "0")); ok {
			sum.Add(sum, r)
		}
	}
	sum.Mul(sum, per).Add(sum, big.NewRat(1, 2))
	rounded := new(big.Int).Quo(sum.Num(), sum.Denom())
	l := Length(rounded.Int64())
	if !rounded.IsInt64() || l > MaxLength {
		return 0, fmt.Errorf("%w length %.40q: the limit is %v", ErrInvalid, text, MaxLength)
	}
	if m[1] == "-" {
		l = -l
	}
	return l, nil
}

// parseMarshalled reads a short number of inches or millimetres, such as
// MarshalText writes, without allocating. A save holds thousands.
func parseMarshalled(text string) (Length, bool) {
	per := Millimetre
	number, ok := strings.CutSuffix(text, "mm")
	if !ok {
		number, per = strings.TrimSuffix(text, "in"), Inch
	}
	units, decimals, _ := strings.Cut(number, ".")
	if units == "" || len(number) > 12 {
		return 0, false
	}
	n, scale := int64(0), int64(1)
	for i, digit := range []byte(units + decimals) {
		if digit < '0' || digit > '9' {
			return 0, false
		}
		if n = 10*n + int64(digit-'0'); i >= len(units) {
			scale *= 10
		}
	}
	l := Length(divRound(n*int64(per), scale))
	return l, l <= MaxLength
}

func lengthUnit(name string) *big.Rat {
	per := Inch
	switch strings.TrimSuffix(name, ".") {
	case "", "in", "ins", "inch", "inches", `"`, "”", "″", "''", "hex", "hexes":
	case "ft", "foot", "feet", "'", "’", "′":
		per = 12 * Inch
	case "mm":
		per = Millimetre
	case "cm":
		per = Centimetre
	case "m":
		per = 100 * Centimetre
	case "bw", "base width", "base widths":
		per = BaseWidth
	case "yd", "yds", "yard", "yards":
		return big.NewRat(int64(Inch), 25)
	default:
		return nil
	}
	return big.NewRat(int64(per), 1)
}

// divRound divides by a positive d, rounding halves away from zero, so that a
// mirrored position gives a mirrored answer.
func divRound(n, d int64) int64 {
	if n < 0 {
		return (n - d/2) / d
	}
	return (n + d/2) / d
}

func abs[T ~int | ~int64](n T) T { return max(n, -n) }
