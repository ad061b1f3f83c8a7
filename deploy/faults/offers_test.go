//go:build faults

package faults_test

import (
	"context"
	"fmt"
	"sync"
	"time"
)

// offerSize is less than the crowd, so that every offer is fought over and sells out.
func (s *shop) offerSize() int { return max(1, len(s.shoppers)*2/3) }

// offer has staff publish something when the first shopper wants it, so offers open during faults too.
func (s *shop) offer(name string, publish func() (id string, err error)) (string, error) {
	s.mu.Lock()
	if s.offers[name] == nil {
		s.offers[name] = sync.OnceValues(publish)
	}
	published := s.offers[name]
	s.mu.Unlock()
	return published()
}

func (s *shop) coupon(ctx context.Context, number int) (string, error) {
	title := fmt.Sprint("Coupon ", number)
	return s.offer(title, func() (string, error) {
		created, err := s.admin.ask(ctx, `mutation($input: CouponCreateInput!) { couponCreate(input: $input) { coupon{id} userErrors{code message} } }`,
			vars{"input": vars{"title": title, "kind": "CASH", "amount": "5.00", "minSpend": "10.00", "validDays": 7, "quantity": s.offerSize()}})
		if err != nil {
			return "", err
		}
		id := created.Get("coupon.id").String()
		return id, s.admin.change(ctx, `mutation($id: ID!) { couponReview(id: $id, approve: true) { userErrors{code message} } }`, vars{"id": id})
	})
}

func (s *shop) flashSale(ctx context.Context, number int) (string, error) {
	return s.offer(fmt.Sprint("Sale ", number), func() (string, error) {
		created, err := s.admin.ask(ctx, `mutation($input: FlashSaleCreateInput!) { flashSaleCreate(input: $input) { flashSale{id} userErrors{code message} } }`,
			vars{"input": vars{
				"variantId": s.items[number%len(s.items)].variant, "price": "9.90", "quantity": s.offerSize(),
				"startsAt": time.Now().Add(-time.Minute), "endsAt": time.Now().Add(time.Hour),
			}})
		return created.Get("flashSale.id").String(), err
	})
}

// change makes a change of state that has no key. Only a repeat may find it already made.
func (c caller) change(ctx context.Context, query string, variables vars) error {
	got, err := c.ask(ctx, query, variables, "INVALID_STATE")
	if err == nil && got.refusal != "" && !got.repeated {
		return fmt.Errorf("%s: %s", query, got.Raw)
	}
	return err
}
