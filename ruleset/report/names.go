package report

import (
	"cmp"
	"fmt"
	"image"
	"slices"
)

// drawNames names the troops, then leaders and losses, then the terrain in what
// room is left.
func (s *sheet) drawNames() {
	units := s.labels.units
	if len(units) > maxLabels {
		return
	}
	slices.SortStableFunc(units, func(a, b label) int { return cmp.Compare(b.font.size, a.font.size) })
	halo := fmt.Sprintf(`stroke="%s" stroke-opacity=".85" stroke-width="36" paint-order="stroke"`, paper)
	s.group(halo, func() {
		// Nobody is set at a distance until everyone has tried for a place close by.
		for _, reach := range [...]int{0, 4 * labelSize} {
			var crowded []label
			for _, lb := range units {
				if !s.drawLabel(lb, reach) {
					crowded = append(crowded, lb)
				}
			}
			units = crowded
		}
		for _, lb := range units {
			s.drawKey(lb)
		}
		for _, lb := range s.labels.places {
			s.drawLabel(lb, 0)
		}
	})
}

// drawLabel reports whether it found room.
func (s *sheet) drawLabel(lb label, reach int) bool {
	set, ok := s.labels.place(lb, reach)
	if !ok {
		return false
	}
	if set.apart && lb.key != "" {
		from, box := lb.centre(), set.box.Inset(20)
		to := image.Pt(max(box.Min.X, min(from.X, box.Max.X)), max(box.Min.Y, min(from.Y, box.Max.Y)))
		s.path(pen{stroke: ink, width: 8}, through(from, to))
	}
	at := middle(set.box).Sub(image.Pt(0, (len(set.lines)-1)*lb.font.size/2))
	for i, text := range set.lines {
		s.text(lb.font, fromMiddle, at.Add(image.Pt(0, i*lb.font.size)), text)
	}
	return true
}

// drawKey sets a unit's number in place of its name, on the unit itself if need be.
func (s *sheet) drawKey(lb label) {
	name := lb.text
	lb.text = lb.key
	if !s.drawLabel(lb, labelSize) {
		s.text(lb.font, fromMiddle, lb.centre(), lb.key)
	}
	s.legend.add(keySection, name, func(c *canvas) { c.text(lb.font, fromMiddle, image.Point{}, lb.key) })
}
