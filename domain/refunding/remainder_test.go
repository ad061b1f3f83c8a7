package refunding_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
	"github.com/pailou-shop/pailou/domain/refunding"
)

func TestUnitsOfADiscountedLineAddUpToWhatWasPaid(t *testing.T) {
	t.Parallel()
	o := &order.Order{Status: order.Paid, Total: 26_00, ShippingFee: 6_00}
	lines := []*order.Line{{VariantID: 1, Quantity: 3, UnitPrice: 10_00, Discount: 10_00}}

	var refunds []*payment.Refund
	for _, want := range []domain.Money{6_67, 6_67, 6_66} {
		amount, goods, err := refunding.RemainderOf(o, lines, refunds).Measure(refunding.Extent{Lines: []domain.Units{{VariantID: 1, Quantity: 1}}})
		require.NoError(t, err)
		require.Equal(t, want, amount)
		refunds = append(refunds, &payment.Refund{Status: payment.RefundPending, Amount: amount, Goods: goods})
	}

	require.Equal(t, o.ShippingFee, refunding.RemainderOf(o, lines, refunds).Amount)
}
