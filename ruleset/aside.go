package ruleset

import "github.com/sandtable/sandtable/unit"

// askRule gives nothing for an unknown unit, or if the rule panics. Such a rule
// fails as soon as play needs it, which is where an error can be returned.
func askRule[T any](b *Battle, id unit.ID, rule func(*Battle, *unit.Unit) T) T {
	if len(b.rules.house) > 0 { // a house rule signs the battle while it runs
		return askAside(b, id, rule)
	}
	return askSafely(b, id, rule)
}

func askSafely[T any](b *Battle, id unit.ID, rule func(*Battle, *unit.Unit) T) (answer T) {
	defer func() { _ = recover() }()
	if u := b.Unit(id); u != nil {
		answer = rule(b, u)
	}
	return answer
}

// askAside is askRule for a rule that needs room to work in. Other goroutines may be
// reading the view's battle, so the rule gets a shallow copy, and must change no unit.
func askAside[T any](b *Battle, id unit.ID, rule func(*Battle, *unit.Unit) T) T {
	room := borrowScratch()
	defer scratches.Put(room)
	room.reset()
	aside := &room.aside
	aside.battle = *b
	aside.step.scratch, aside.battle.step = room, &aside.step
	answer := askSafely(&aside.battle, id, rule)
	aside.battle = Battle{}
	return answer
}
