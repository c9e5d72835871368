package report

import (
	"image"
	"slices"
	"strconv"

	"github.com/sandtable/sandtable/unit"
)

const (
	maxName   = 32  // characters of a name on a map
	maxLabels = 100 // more units, or more places, than this go unnamed
	labelSize = 150
)

var placeFont = font{size: 140, colour: "#55583c", italic: true}

// A label is text to be set beside something on the map.
type label struct {
	text   string
	font   font
	of     []image.Rectangle // what it names
	prefer unit.Angle        // the direction to try first
	key    string            // what stands for it if it finds no room
}

// A labeller gathers what wants a name, and finds room for the names.
type labeller struct {
	bounds        image.Rectangle
	taken         []image.Rectangle
	units, places []label
}

func (l *labeller) avoid(boxes ...image.Rectangle) { l.taken = append(l.taken, boxes...) }

func (l *labeller) addUnit(u *unit.Unit, boxes []image.Rectangle) {
	text, f := inline(shorten(u.Name, maxName)), font{size: labelSize, colour: liveryOf(u.Side).dark}
	switch {
	case !u.InPlay():
		text, f.italic = text+" (lost)", true
	case u.Arm == unit.Leader:
		f.size = labelSize * 9 / 10
	default:
		text, f.bold = text+" "+strengthOf(u), true
	}
	l.avoid(boxes...)
	l.units = append(l.units, label{text, f, boxes, u.Pose.Facing.Opposite(), strconv.Itoa(int(u.ID))})
}

// place claims room for a label, as near as it can to what the label names and no
// farther off than reach. It also returns the gap that it had to leave.
func (l *labeller) place(lb label, reach int) (box image.Rectangle, gap int, ok bool) {
	const stride = 20
	size := image.Pt(lb.font.width(lb.text)+50, lb.font.size+30)
	// Text is wide, so it sits closest to a thing when above or below it.
	first := unit.South
	if turn := unit.North.To(lb.prefer); -90 < turn && turn < 90 {
		first = unit.North
	}
	for gap := 0; gap <= reach; gap += labelSize {
		for _, turn := range [...]unit.Angle{0, 180, 90, -90, 60, -60, 120, -120, 30, -30, 150, -150, 75, -75, 105, -105} {
			at, distance := func(d int) image.Rectangle { return around(toward(lb.centre(), first+turn, d), size) }, 0
			for distance < sheetWidth && slices.ContainsFunc(lb.of, at(distance).Overlaps) {
				distance += stride
			}
			box = l.nudge(at(distance + gap))
			if box.In(l.bounds) && !slices.ContainsFunc(l.taken, box.Overlaps) {
				l.avoid(box)
				return box, gap, true
			}
		}
	}
	return box, 0, false
}

// nudge slides a box in from the side of the sheet, by up to half its width.
func (l *labeller) nudge(box image.Rectangle) image.Rectangle {
	by := max(l.bounds.Min.X-box.Min.X, 0) + min(l.bounds.Max.X-box.Max.X, 0)
	return box.Add(image.Pt(max(-box.Dx()/2, min(by, box.Dx()/2)), 0))
}

func (lb label) centre() image.Point {
	var all image.Rectangle
	for _, box := range lb.of {
		all = all.Union(box)
	}
	return middle(all)
}

// drawLabels names the units, and then the terrain in what room is left.
func (s *sheet) drawLabels() {
	if len(s.labels.units) > maxLabels {
		return
	}
	s.group(`stroke="`+string(paper)+`" stroke-opacity=".85" stroke-width="36" paint-order="stroke"`, func() {
		var crowded []label
		for _, lb := range s.labels.units {
			if !s.drawLabel(lb, 3*labelSize) {
				crowded = append(crowded, lb)
			}
		}
		for _, lb := range crowded {
			s.drawKey(lb)
		}
		for _, lb := range s.labels.places[:min(len(s.labels.places), maxLabels)] {
			s.drawLabel(lb, 0)
		}
	})
}

func (s *sheet) drawLabel(lb label, reach int) bool {
	box, gap, ok := s.labels.place(lb, reach)
	if !ok {
		return false
	}
	// A label that stands off, or off to one side, needs a line to its owner.
	from := lb.centre()
	to := image.Pt(max(box.Min.X+40, min(from.X, box.Max.X-40)), max(box.Min.Y, min(from.Y, box.Max.Y)))
	if aslant := to.X != from.X && to.Y != from.Y; lb.key != "" && (gap > 0 || aslant) {
		s.path(pen{stroke: ink, width: 8}, through(from, to))
	}
	s.text(lb.font, fromMiddle, middle(box), lb.text)
	return true
}

// drawKey sets a unit's number in place of its name, on the unit itself if need be.
func (s *sheet) drawKey(lb label) {
	text := lb.text
	lb.text = lb.key
	if !s.drawLabel(lb, labelSize) {
		s.text(lb.font, fromMiddle, lb.centre(), lb.key)
	}
	s.legend.add(keyRow, text, func(c *canvas) { c.text(lb.font, fromMiddle, image.Point{}, lb.key) })
}
