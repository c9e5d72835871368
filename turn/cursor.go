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
	var current *entry[T]
	if at.Phase == "" {
		current = s.enter(t)
	} else {
		current = s.find(at.Phase)
	}
	if current != nil {
		at.Phase = current.name
		if current.phase.Step(t) {
			at.Steps++
			return true
		}
		current, _ = s.after(t, at.Phase)
	}
	*at = Cursor{}
	if current != nil {
		at.Phase = current.name
	}
	return current != nil
}

// An entry is a phase, with what a cursor would otherwise ask of it at every step.
type entry[T any] struct {
	phase Phase[T]
	name  string
	inner *Sequence[T] // if it is one
}

func planOf[T any](phases []Phase[T]) (plan []entry[T]) {
	for _, p := range phases {
		if inner, nested := p.(Sequence[T]); nested {
			plan = append(plan, entry[T]{p, p.Name(), &inner})
		} else if p != nil { // which Check refuses
			plan = append(plan, entry[T]{p, p.Name(), nil})
		}
	}
	return plan
}

// find returns the named phase, which is not itself a sequence, or nil.
func (s *Sequence[T]) find(name string) *entry[T] {
	for i := range s.plan {
		if e := &s.plan[i]; e.inner == nil && e.name == name {
			return e
		} else if e.inner != nil {
			if e = e.inner.find(name); e != nil {
				return e
			}
		}
	}
	return nil
}

// enter returns the first phase to play, or nil if there is none.
func (s *Sequence[T]) enter(t T) *entry[T] {
	if s.while != nil && !s.while(t) {
		return nil
	}
	return first(t, s.plan)
}

func first[T any](t T, plan []entry[T]) *entry[T] {
	for i := range plan {
		e := &plan[i]
		if e.inner != nil {
			e = e.inner.enter(t)
		}
		if e != nil {
			return e
		}
	}
	return nil
}

// after returns the phase that follows the named one within s, or nil.
func (s *Sequence[T]) after(t T, name string) (next *entry[T], found bool) {
	for i := range s.plan {
		if e := &s.plan[i]; e.inner != nil {
			next, found = e.inner.after(t, name)
		} else {
			found = e.name == name
		}
		if !found {
			continue
		}
		if next == nil {
			next = first(t, s.plan[i+1:])
		}
		if next == nil && s.while != nil {
			next = s.enter(t)
		}
		return next, true
	}
	return nil, false
}
