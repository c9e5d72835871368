package turn

import (
	"cmp"
	"errors"
	"fmt"
)

// The causes of this package's errors, for [errors.Is].
var (
	ErrOver      = errors.New("the game is over")
	ErrStale     = errors.New("not an answer to the open question")
	ErrWrongSeat = errors.New("the question is for another player")
	ErrIllegal   = errors.New("illegal answer")
	ErrNoUndo    = errors.New("cannot undo")
	ErrNoPhase   = errors.New("no such phase")
	// ErrRules means that the rules themselves are at fault, as when a question
	// has no options.
	ErrRules = errors.New("faulty rules")
	// ErrSnapshot means that a [Snapshot] does not hold together.
	ErrSnapshot = errors.New("damaged snapshot")
)

// A MismatchError names the first entry of a record that the rules no longer
// arrive at.
type MismatchError struct {
	Entry    int    // its index in the record
	Recorded string // what the record has there
	Cause    error  // what the rules did instead
}

// Error implements error.
func (e *MismatchError) Error() string {
	e = cmp.Or(e, &MismatchError{})
	return fmt.Sprintf("entry %d of the record (%s) no longer fits: %v", e.Entry, e.Recorded, e.Cause)
}

// Unwrap returns the cause.
func (e *MismatchError) Unwrap() error { return cmp.Or(e, &MismatchError{}).Cause }

var errNoGame = fmt.Errorf("%w: a Game must come from NewGame or Restore", ErrOver)
