package app_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
)

func TestAnOrderShipsOnceAndIsConfirmed(t *testing.T) {
	s := startSale(t)
	require.Equal(t, "INVALID_STATE", s.TryShip(s.order).Code())
	s.buyer.Pay(s.order)
	require.Equal(t, "INVALID_STATE", s.buyer.TryConfirm(s.order).Code())

	require.Equal(t, map[string]int{"": 5}, apptest.Tally(apptest.Together(5, func(int) apptest.Reply { return s.TryShip(s.order) })))
	track := func(mutation, number string) apptest.Reply {
		return s.Staff().Do(`mutation($id: ID!, $number: String!) { `+mutation+`(id: $id, carrier: "邮政", trackingNumber: $number) {
			order{shipment{carrier trackingNumber}} userErrors{code} } }`, vars{"id": s.order, "number": number})
	}
	require.Equal(t, "INVALID_STATE", track("orderShip", "EMS2").Code())
	require.Equal(t, "INVALID", track("orderTrackingUpdate", " ").Code())
	require.JSONEq(t, `{"carrier":"邮政","trackingNumber":"EMS2"}`, s.OK(track("orderTrackingUpdate", "EMS2")).Get("order.shipment").Raw)
	s.OK(s.buyer.TryConfirm(s.order))
	s.OK(s.buyer.TryConfirm(s.order))

	require.Equal(t, []string{"PLACED", "PAID", "SHIPPED", "TRACKING_CHANGED", "COMPLETED"}, s.list("timeline.#.kind"))
	require.Equal(t, 8, s.Available(s.tea))
}

func TestAShippedOrderCompletesByItself(t *testing.T) {
	s := startSale(t, apptest.Flags("--auto-complete-days=2"))
	s.buyer.Pay(s.order)
	s.OK(s.TryShip(s.order))

	s.after(47*time.Hour, "complete-shipped-orders")
	require.Equal(t, "SHIPPED", s.status())

	s.after(2*time.Hour, "complete-shipped-orders")
	require.Equal(t, "COMPLETED", s.status())
}
