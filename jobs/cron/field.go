package cron

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// field describes one position of an expression.
type field struct {
	name        string
	least, most int
	// names spell the values from least on, three letters each.
	names string
	// cycle is how many values pass before they repeat. It lets a range such as 22-2 wrap.
	cycle int
}

// set holds the values that a field allows, indexed by value.
type set []bool

func (s set) has(value int) bool { return value < len(s) && s[value] }

func (f field) errorf(text, format string, args ...any) error {
	return fmt.Errorf("the %s field %q %s", f.name, text, fmt.Sprintf(format, args...))
}

// parse reads a comma-separated list of values, ranges and steps.
func (f field) parse(text string) (set, error) {
	allowed := make(set, f.most+1)
	for term := range strings.SplitSeq(text, ",") {
		span, stepText, stepped := strings.Cut(term, "/")
		step := 1
		if stepped {
			var ok bool
			if step, ok = number(stepText, 1, f.most); !ok {
				return nil, f.errorf(text, "needs a step from 1 to %d", f.most)
			}
		}
		from, to, ok := f.span(span, stepped)
		if !ok {
			return nil, f.errorf(text, "takes %s", f.values())
		}
		if to < from {
			if f.cycle == 0 {
				return nil, f.errorf(text, "has a range that runs backwards")
			}
			to += f.cycle
		}
		for value := from; value <= to; value += step {
			if value > f.most {
				allowed[value-f.cycle] = true
			} else {
				allowed[value] = true
			}
		}
	}
	return allowed, nil
}

// span reads "*", "3" or "3-7". Before a step, "3" runs to the end and "" means "*".
func (f field) span(text string, stepped bool) (from, to int, ok bool) {
	if text == "*" || text == "" && stepped {
		return f.least, f.most, true
	}
	fromText, toText, ranged := strings.Cut(text, "-")
	from, ok = f.value(fromText)
	switch {
	case ok && ranged:
		to, ok = f.value(toText)
	case stepped:
		to = f.most
	default:
		to = from
	}
	return from, to, ok
}

func (f field) value(text string) (int, bool) {
	if i := slices.Index(strings.Fields(f.names), text); i >= 0 {
		return f.least + i, true
	}
	return number(text, f.least, f.most)
}

func (f field) values() string {
	values := fmt.Sprintf("values from %d to %d", f.least, f.most)
	if names := strings.Fields(f.names); len(names) > 0 {
		values += fmt.Sprintf(" or %s to %s", names[0], names[len(names)-1])
	}
	return values
}

func number(text string, least, most int) (int, bool) {
	n, err := strconv.ParseUint(text, 10, 16)
	return int(n), err == nil && least <= int(n) && int(n) <= most
}
