package domain

import (
	"cmp"
	"math/bits"
	"slices"
)

// Share returns m × part / whole, rounded half up. It needs 0 <= part <= whole.
func (m Money) Share(part, whole int64) Money {
	share, remainder := m.fraction(part, whole)
	if 2*remainder >= whole {
		share++
	}
	return share
}

// Split divides m in proportion to weights, by largest remainder, and ties go to the earlier.
// The shares add up to m. If m is at most the sum of the weights, no share exceeds its weight.
func (m Money) Split(weights []Money) []Money {
	var whole Money
	for _, weight := range weights {
		whole += weight
	}
	shares, remainders, order := make([]Money, len(weights)), make([]int64, len(weights)), make([]int, len(weights))
	if m == 0 {
		return shares
	}
	left := m
	for i, weight := range weights {
		shares[i], remainders[i] = m.fraction(int64(weight), int64(whole))
		left, order[i] = left-shares[i], i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(remainders[b], remainders[a]) })
	for _, i := range order[:left] {
		shares[i]++
	}
	return shares
}

// fraction multiplies in 128 bits, since the product of two amounts does not fit in 64.
func (m Money) fraction(part, whole int64) (quotient Money, remainder int64) {
	high, low := bits.Mul64(uint64(m), uint64(part))
	q, r := bits.Div64(high, low, uint64(whole))
	return Money(q), int64(r)
}
