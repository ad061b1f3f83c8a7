package payment

import "time"

// Pace is the first gap between two calls about one payment or refund. Every other wait follows from it.
type Pace time.Duration

// Gap is the wait after a number of tries. It doubles, up to ten times the first while a buyer
// may be waiting, and up to 120 times once the tries are so many that the gateway must be down.
func (p Pace) Gap(tries int) time.Duration {
	if tries >= 30 {
		return 120 * time.Duration(p)
	}
	return time.Duration(p) * time.Duration(min(1<<tries, 10))
}

// BetweenPrompts limits the queries that a buyer can cause.
func (p Pace) BetweenPrompts() time.Duration { return min(time.Duration(p), 5*time.Second) }

// BetweenRefunds is how far apart the gateway wants the refunds of one trade.
func (p Pace) BetweenRefunds() time.Duration { return min(time.Duration(p), 3*time.Second) }

// BeforeLookUp is how long after a refund was sent the gateway may still deny it: 10 seconds for
// the call, and the 10 that Alipay asks for.
func (p Pace) BeforeLookUp() time.Duration { return min(time.Duration(p), 20*time.Second) }

// Grace is how long past its expiry a trade that the gateway denies is still watched. It covers
// a difference between the clocks, and a buyer who confirmed in the last second.
const Grace = 10 * time.Minute
