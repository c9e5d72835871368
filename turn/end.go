package turn

import "errors"

var errEnded = errors.New("the game has been ended")

// End ends the game at its open question, whoever is being asked. The record keeps the seat
// and the label, and [Rules.Ended] is given them. It cannot be undone.
func (g *Game[S, Q, A]) End(seat Seat, label string) error {
	switch {
	case !g.started():
		return errNoGame
	case g.open == nil:
		return ErrOver
	case seat < 0 || seat >= MaxSeats:
		return ErrWrongSeat
	}
	r := g.newRun(g.place)
	r.script = append(r.script, &Entry[A]{Kind: Ended, Seat: seat, Label: label})
	return g.adopt(r)
}

// heedEnd is called at each question, and unwinds the step if the game was ended there.
func (s *Step[S, Q, A]) heedEnd() {
	r := s.run
	if r.halted != nil || len(r.script) == 0 || r.script[0].Kind != Ended {
		return
	}
	e := *r.script[0]
	if r.script = r.script[1:]; r.rules.Ended != nil {
		r.rules.Ended(s.State, e.Seat, e.Label)
	}
	r.write(e)
	s.halt(errEnded)
}
