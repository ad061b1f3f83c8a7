package app_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
)

func TestTheSameLineAddedAtOnceAddsUp(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, buyer := shop.Variant("1.50", 100), shop.Customer()

	replies := apptest.Together(20, func(int) apptest.Reply { return addLine(buyer, tea, 1) })

	require.Equal(t, map[string]int{"": 20}, apptest.Tally(replies))
	require.Equal(t, `["30.00",[20]]`, cartOf(buyer).Get("[subtotal.amount,lines.#.quantity]").Raw)
}

func TestFiveItemsAddedAtOnceGiveTheRightSubtotal(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	buyer := shop.Customer()
	goods := apptest.Together(5, func(i int) apptest.Variant { return shop.Variant(fmt.Sprintf("%d.10", i+1), 9) })

	apptest.Together(5, func(i int) apptest.Reply { return addLine(buyer, goods[i], 2) })

	require.Equal(t, "31.00", cartOf(buyer).Get("subtotal.amount").String())
}

func TestALineWarnsOfWhatChanged(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	gone, short, dearer, buyer := shop.Variant("1.00", 5), shop.Variant("2.00", 2), shop.Variant("3.00", 5), shop.Customer()
	for _, variant := range []apptest.Variant{gone, short, dearer} {
		shop.OK(addLine(buyer, variant, 2))
	}
	set := func(variant apptest.Variant, quantity int) {
		buyer.Must(`mutation($variantId: ID!, $quantity: Int!) { cartLineSet(variantId: $variantId, quantity: $quantity) { userErrors{code} } }`, apptest.Line(variant, quantity))
	}

	shop.OK(updateItem(shop, gone, vars{"onSale": false}))
	shop.Customer().Place(short, 1)
	shop.OK(updateVariant(shop, dearer, vars{"price": "4.00"}))

	cart := cartOf(buyer)
	require.Equal(t, `["12.00",[["OFF_SALE"],["OUT_OF_STOCK"],["PRICE_CHANGED"]]]`, cart.Get("[subtotal.amount,lines.#.warnings.#.code]").Raw)
	require.Equal(t, gone.SKU, cart.Get("lines.0.variant.sku").String())
	require.Equal(t, []string{"NOT_ACTIVE", "OUT_OF_STOCK"}, apptest.Texts(buyer.TryOrder().Value().Get("userErrors.#.code")))

	set(gone, 0)
	set(short, 1)
	require.Equal(t, "10.00", shop.OK(buyer.TryOrder()).Get("order.total.amount").String())
}

func TestMergingAGuestsLinesTwiceIsHarmless(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, cup, gone, buyer := shop.Variant("1.00", 9), shop.Variant("2.00", 9), shop.Variant("3.00", 9, vars{"onSale": false}), shop.Customer()
	shop.OK(addLine(buyer, tea, 3))

	for range 2 {
		merged := buyer.Must(`mutation($lines: [LineInput!]!) { cartMerge(lines: $lines) { cart{lines{quantity}} warnings{variantId code} userErrors{code} } }`,
			apptest.Lines(apptest.Line(tea, 2), apptest.Line(gone, 1), apptest.Line(cup, 4)))
		require.Equal(t, `[[3,4],[["`+gone.ID+`","OFF_SALE"]]]`, merged.Get("[cart.lines.#.quantity,warnings.#.[variantId,code]]").Raw)
	}
	buyer.Place(tea, 1)
	require.Len(t, cartOf(buyer).Get("lines").Array(), 2, "buying now leaves the cart alone")
}
