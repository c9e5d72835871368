package dice

// counts are the numbers of some faces, each with how many dice show it, in order of
// face. They are packed in a string, to serve as a map's key.
type counts string

const countSize = 6 // three bytes for the face, and three for the dice

func appendCount(packed []byte, face, n int) []byte {
	return append(packed, byte(face>>16), byte(face>>8), byte(face), byte(n>>16), byte(n>>8), byte(n))
}

func (c counts) len() int { return len(c) / countSize }

func (c counts) at(i int) (face, n int) {
	c = c[i*countSize:][:countSize]
	return int(c[0])<<16 | int(c[1])<<8 | int(c[2]), int(c[3])<<16 | int(c[4])<<8 | int(c[5])
}

func (c counts) dice() (all int) {
	for i := range c.len() {
		_, n := c.at(i)
		all += n
	}
	return all
}

func (c counts) plus(other counts) counts {
	sum := make([]byte, 0, 16*countSize)
	for c != "" && other != "" {
		face, n := c.at(0)
		switch theirs, m := other.at(0); {
		case face < theirs:
			sum, c = appendCount(sum, face, n), c[countSize:]
		case face > theirs:
			sum, other = appendCount(sum, theirs, m), other[countSize:]
		default:
			sum, c, other = appendCount(sum, face, n+m), c[countSize:], other[countSize:]
		}
	}
	return counts(append(append(sum, c...), other...))
}

// ranks returns the dice whose ranks, from the first face on, are in a range.
func (c counts) ranks(from, to int) counts {
	kept, below := make([]byte, 0, 16*countSize), 0
	for i := range c.len() {
		face, n := c.at(i)
		if share := min(below+n, to) - max(below, from); share > 0 {
			kept = appendCount(kept, face, share)
		}
		below += n
	}
	return counts(kept)
}
