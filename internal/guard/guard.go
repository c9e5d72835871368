// Package guard runs users' code outside a step, where no rule's Roll is there to
// catch a panic.
package guard

import "github.com/sandtable/sandtable/dice"

// Run returns f's error, or a [*dice.PanicError] if it panics.
func Run(f func() error) error {
	failure, panicked := dice.Roll(dice.Seeded(0), func(dice.Roller) error { return f() })
	if panicked != nil {
		return panicked
	}
	return failure
}
