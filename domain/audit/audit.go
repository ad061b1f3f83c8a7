// Package audit checks that the shop's books agree with each other.
package audit

import "context"

// Check returns one line for each discrepancy in one part of the books. It runs beside a live
// shop, so it compares values that a single statement read.
type Check func(ctx context.Context) ([]string, error)

// Run returns what all the checks find.
func Run(ctx context.Context, checks []Check) ([]string, error) {
	var all []string
	for _, check := range checks {
		found, err := check(ctx)
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	return all, nil
}
