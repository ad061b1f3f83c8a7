package apptest

import "time"

// TryCoupon creates a coupon for 5.00 off from 100.00, unless terms say otherwise.
func (s *Shop) TryCoupon(terms ...Vars) Reply {
	s.T.Helper()
	return s.Staff().Do(`mutation($input: CouponCreateInput!) { couponCreate(input: $input) { coupon{id} userErrors{code field message} } }`,
		Vars{"input": merged(Vars{"title": s.Unique("coupon"), "kind": "CASH", "amount": "5.00", "minSpend": "100.00", "validDays": 7}, terms)})
}

// Coupon is TryCoupon followed by approval, and returns the coupon's id.
func (s *Shop) Coupon(terms ...Vars) string {
	s.T.Helper()
	id := s.OK(s.TryCoupon(terms...)).Get("coupon.id").String()
	s.Admin().Must(`mutation($id: ID!) { couponReview(id: $id, approve: true) { userErrors{code message} } }`, Vars{"id": id})
	return id
}

// TryClaim claims a coupon.
func (c *Client) TryClaim(coupon string) Reply {
	c.Shop.T.Helper()
	return c.Do(`mutation($id: ID!) { couponClaim(id: $id) { userCoupon{id expiresAt} userErrors{code message} } }`, Vars{"id": coupon})
}

// Claim claims a coupon, and returns the id of the client's copy.
func (c *Client) Claim(coupon string) string {
	c.Shop.T.Helper()
	return c.Shop.OK(c.TryClaim(coupon)).Get("userCoupon.id").String()
}

// CouponStatus returns the status of the client's copy of a coupon.
func (c *Client) CouponStatus(userCoupon string) string {
	c.Shop.T.Helper()
	return c.Must(`query($id: ID!) { node(id: $id) { ... on UserCoupon { status } } }`, Vars{"id": userCoupon}).Get("status").String()
}

// Using is the part of an input that spends a coupon.
func Using(userCoupon string) Vars { return Vars{"userCouponId": userCoupon} }

// TryFlashSale creates a sale at 1.00 that is on for the next day, unless terms say otherwise.
func (s *Shop) TryFlashSale(variant Variant, quantity int, terms ...Vars) Reply {
	s.T.Helper()
	return s.Staff().Do(`mutation($input: FlashSaleCreateInput!) { flashSaleCreate(input: $input) { flashSale{id} userErrors{code field message} } }`,
		Vars{"input": merged(Vars{
			"variantId": variant.ID, "price": "1.00", "quantity": quantity, "startsAt": s.Now().Add(-time.Minute), "endsAt": s.Now().Add(24 * time.Hour),
		}, terms)})
}

// FlashSale is TryFlashSale that has to succeed, and returns the sale's id.
func (s *Shop) FlashSale(variant Variant, quantity int, terms ...Vars) string {
	s.T.Helper()
	return s.OK(s.TryFlashSale(variant, quantity, terms...)).Get("flashSale.id").String()
}

// TryGrab orders one unit of a flash sale under a new key, unless more says otherwise.
func (c *Client) TryGrab(sale string, more ...Vars) Reply {
	c.Shop.T.Helper()
	return c.Do(`mutation($input: FlashSaleOrderInput!) { flashSaleOrder(input: $input) { order{id status total{amount}} userErrors{code field message} } }`,
		Vars{"input": merged(Vars{"idempotencyKey": c.Shop.Unique("key"), "flashSaleId": sale, "addressId": c.Address}, more)})
}
