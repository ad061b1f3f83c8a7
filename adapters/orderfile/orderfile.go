// Package orderfile lays out orders as tables for bookkeeping.
package orderfile

import (
	"context"
	"iter"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/domain/order"
	"github.com/pailou-shop/pailou/domain/payment"
)

const batchSize = 500

// Books gives the rows of the orders that a filter selects, newest first, for a sheet.Format to write.
type Books struct {
	Orders   *order.Service
	Accounts *account.Service
	Payments payment.Store
	Currency string
	// Zone is the one in which times are written.
	Zone *time.Location
}

// OrderRows gives a row for each order.
func (b Books) OrderRows(ctx context.Context, filter order.Filter) iter.Seq2[[]any, error] {
	return b.table(ctx, filter, b.orderRows, []any{
		"number", "placed_at", "status", "customer", "currency", "subtotal", "discount", "shipping_fee", "total", "paid", "refunded",
		"paid_at", "payment_method", "payment_number", "gateway_number", "recipient", "phone", "province", "city", "district", "street",
	})
}

// LineRows gives a row for each line of each order.
func (b Books) LineRows(ctx context.Context, filter order.Filter) iter.Seq2[[]any, error] {
	return b.table(ctx, filter, b.lineRows, []any{
		"number", "placed_at", "status", "sku", "title", "options", "quantity", "refunded_quantity", "currency", "unit_price", "discount", "total",
	})
}

type rowsOf func(ctx context.Context, orders []*order.Order, ids []domain.ID) ([][]any, error)

func (b Books) table(ctx context.Context, filter order.Filter, rowsOf rowsOf, header []any) iter.Seq2[[]any, error] {
	return func(yield func([]any, error) bool) {
		rows, request := [][]any{header}, &domain.PageRequest{First: batchSize}
		for {
			for _, row := range rows {
				if !yield(row, nil) {
					return
				}
			}
			if request == nil {
				return
			}
			var err error
			if rows, request, err = b.batch(ctx, filter, rowsOf, *request); err != nil {
				yield(nil, err)
				return
			}
		}
	}
}

// batch returns no next request after the last orders.
func (b Books) batch(ctx context.Context, filter order.Filter, rowsOf rowsOf, request domain.PageRequest) (rows [][]any, next *domain.PageRequest, err error) {
	page, err := b.Orders.List(ctx, filter, request)
	if err != nil || len(page.Entries) == 0 {
		return nil, nil, err
	}
	ids := make([]domain.ID, len(page.Entries))
	for i, o := range page.Entries {
		ids[i] = o.ID
	}
	if page.HasNext {
		next = &domain.PageRequest{First: batchSize, After: page.Cursor(len(ids) - 1)}
	}
	rows, err = rowsOf(ctx, page.Entries, ids)
	return rows, next, err
}

func (b Books) orderRows(ctx context.Context, orders []*order.Order, ids []domain.ID) ([][]any, error) {
	payments, err := b.Payments.OfOrders(ctx, ids)
	if err != nil {
		return nil, err
	}
	paidBy := map[domain.ID]*payment.Payment{}
	for _, p := range payments {
		if p.Received() && p.Surplus == "" {
			paidBy[p.OrderID] = p
		}
	}
	names, err := b.customerNames(ctx, orders)
	if err != nil {
		return nil, err
	}
	rows := make([][]any, len(orders))
	for i, o := range orders {
		paid, how := domain.Money(0), make([]any, 4)
		if p := paidBy[o.ID]; p != nil {
			paid, how = p.Amount, []any{b.moment(*p.PaidAt), string(p.Method), p.Number(), p.GatewayNumber}
		}
		rows[i] = append(rows[i], o.Number(), b.moment(o.CreatedAt), string(o.Status), names[o.CustomerID],
			b.Currency, o.Subtotal, o.Discount, o.ShippingFee, o.Total, paid, o.Refunded)
		rows[i] = append(rows[i], how...)
		rows[i] = append(rows[i], o.Address.Recipient, o.Address.Phone, o.Address.Province, o.Address.City, o.Address.District, o.Address.Street)
	}
	return rows, nil
}

func (b Books) customerNames(ctx context.Context, orders []*order.Order) (map[domain.ID]string, error) {
	ids := make([]domain.ID, len(orders))
	for i, o := range orders {
		ids[i] = o.CustomerID
	}
	users, err := b.Accounts.UsersByID(ctx, ids)
	names := make(map[domain.ID]string, len(users))
	for _, user := range users {
		names[user.ID] = user.Username
	}
	return names, err
}

func (b Books) lineRows(ctx context.Context, orders []*order.Order, ids []domain.ID) (rows [][]any, err error) {
	lines, err := b.Orders.Lines(ctx, ids)
	linesOf := map[domain.ID][]*order.Line{}
	for _, line := range lines {
		linesOf[line.OrderID] = append(linesOf[line.OrderID], line)
	}
	for _, o := range orders {
		for _, line := range linesOf[o.ID] {
			options := make([]string, len(line.Options))
			for i, option := range line.Options {
				options[i] = option.Name + ": " + option.Value
			}
			rows = append(rows, []any{
				o.Number(), b.moment(o.CreatedAt), string(o.Status), line.SKU, line.Title, strings.Join(options, ", "),
				line.Quantity, line.RefundedQuantity, b.Currency, line.UnitPrice, line.Discount, line.Total(),
			})
		}
	}
	return rows, err
}

func (b Books) moment(t time.Time) string { return t.In(b.Zone).Format(time.DateTime) }
