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
	return decimal(divRound(int64(l)*10, int64(Inch)), 10) + `"`
}

// MarshalText writes the length exactly: in inches where two decimals do,
// otherwise in millimetres.
func (l Length) MarshalText() ([]byte, error) {
	if l*100%Inch == 0 {
		return []byte(decimal(int64(l*100/Inch), 100) + "in"), nil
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
		sign, n = "-", -n
	}
	whole := sign + strconv.FormatInt(n/scale, 10)
	if n%scale == 0 {
		return whole
	}
	return whole + "." + strings.TrimRight(strconv.FormatInt(scale+n%scale, 10)[1:], "0")
}

// Fractions are tried first, or 3/4 would be three of a unit called "/4".
var lengthSyntax = regexp.MustCompile(`^(-?)(?:(?:(\d{1,9}) +)?(\d{1,4}/[1-9]\d{0,3})|(\d{1,9}(?:\.\d{0,9})?|\.\d{1,9})) *([^\d ,.].*)?$`)

// ParseLength reads a length as people write it: 12in, 12", 1 1/2 inches, 30 cm,
// 40mm, 4ft, 2 BW, 3 hexes, or 200 yards at the scale of the game. A bare number
// is inches.
func ParseLength(text string) (Length, error) {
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
	l := Length(new(big.Int).Quo(sum.Num(), sum.Denom()).Int64())
	if l > MaxLength {
		return 0, fmt.Errorf("%w length %.40q: the limit is %v", ErrInvalid, text, MaxLength)
	}
	if m[1] == "-" {
		l = -l
	}
	return l, nil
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
