package turn

// A Cursor is a place in a [Sequence]. Keep it in the game's state. The zero
// Cursor is before the first phase.
type Cursor struct {
	Phase string `json:"phase,omitempty"`
	Steps int    `json:"steps,omitempty"` // how many the phase has taken since it began
}

// Advance plays the step at the cursor, and moves the cursor on. When the
// sequence has ended it returns false, and the cursor is zero again. A cursor
// that is nil, or names no phase of the sequence, is at its end.
func (s Sequence[T]) Advance(t T, at *Cursor) (more bool) {
	if at == nil {
		return false
	}
	var current Phase[T]
	if at.Phase == "" {
		current = s.enter(t)
	} else {
		current = s.find(at.Phase)
	}
	if current != nil {
		at.Phase = current.Name()
		if current.Step(t) {
			at.Steps++
			return true
		}
		current, _ = s.after(t, at.Phase)
	}
	*at = Cursor{}
	if current != nil {
		at.Phase = current.Name()
	}
	return current != nil
}

// find returns the named phase, which is not itself a sequence, or nil.
func (s Sequence[T]) find(name string) Phase[T] {
	for _, p := range s.phases {
		if inner, nested := p.(Sequence[T]); nested {
			p = inner.find(name)
		}
		if p != nil && p.Name() == name {
			return p
		}
	}
	return nil
}

// enter returns the first phase to play, or nil if there is none.
func (s Sequence[T]) enter(t T) Phase[T] {
	if s.while != nil && !s.while(t) {
		return nil
	}
	return first(t, s.phases)
}

func first[T any](t T, phases []Phase[T]) Phase[T] {
	for _, p := range phases {
		if inner, nested := p.(Sequence[T]); nested {
			p = inner.enter(t)
		}
		if p != nil {
			return p
		}
	}
	return nil
}

// after returns the phase that follows the named one within s, or nil.
func (s Sequence[T]) after(t T, name string) (next Phase[T], found bool) {
	for i, p := range s.phases {
		if inner, nested := p.(Sequence[T]); nested {
			next, found = inner.after(t, name)
		} else {
			found = p.Name() == name
		}
		if !found {
			continue
		}
		if next == nil {
			next = first(t, s.phases[i+1:])
		}
		if next == nil && s.while != nil {
			next = s.enter(t)
		}
		return next, true
	}
	return nil, false
}
