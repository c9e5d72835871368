package settings

import "reflect"

// Edit returns a deep copy of v in which change has been applied to every value
// of type T: v itself, or any exported field at any depth. It also reports
// whether there was one.
func Edit[S, T any](v S, change func(*T)) (edited S, found bool) {
	var walk func(v reflect.Value, depth int)
	// fresh returns an edited copy of v that can be set.
	fresh := func(v reflect.Value, depth int) reflect.Value {
		c := reflect.New(v.Type()).Elem()
		c.Set(v)
		walk(c, depth+1)
		return c
	}
	walk = func(v reflect.Value, depth int) {
		if depth > maxDepth {
			return
		}
		switch kind := v.Kind(); {
		case kind == reflect.Struct:
			for i := range v.NumField() {
				if reachable(v.Type().Field(i)) {
					walk(v.Field(i), depth+1)
				}
			}
		case kind == reflect.Array:
			for i := range v.Len() {
				walk(v.Index(i), depth+1)
			}
		case kind == reflect.Interface && !v.IsNil():
			v.Set(fresh(v.Elem(), depth))
		case kind == reflect.Pointer && !v.IsNil():
			v.Set(fresh(v.Elem(), depth).Addr())
		case kind == reflect.Slice && !v.IsNil():
			c := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
			for i := range v.Len() {
				c.Index(i).Set(fresh(v.Index(i), depth))
			}
			v.Set(c)
		case kind == reflect.Map && !v.IsNil():
			c := reflect.MakeMap(v.Type())
			for key, value := range v.Seq2() {
				c.SetMapIndex(key, fresh(value, depth))
			}
			v.Set(c)
		}
		if !v.CanInterface() {
			return
		}
		if target, ok := v.Addr().Interface().(*T); ok {
			change(target)
			found = true
		}
	}
	walk(reflect.ValueOf(&v).Elem(), 0)
	return v, found
}
