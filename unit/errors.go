package unit

import "errors"

// ErrInvalid is the cause of every error about a length, a word or a profile
// that makes no sense.
var ErrInvalid = errors.New("invalid")
