// Package reask lets package ruleset have the driver put a question a second time.
package reask

import "errors"

// Err is a player's reply to a question that is to be posed afresh, and put again with the same ticket.
var Err = errors.New("the question is to be put again")
