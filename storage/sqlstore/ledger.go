package sqlstore

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/ledger"
)

// Ledger implements ledger.Store.
type Ledger struct{ *DB }

func (s Ledger) owned(ctx context.Context, book ledger.Book, customerID domain.ID) *bun.SelectQuery {
	return s.from(ctx, "ledger_entries").Where("customer_id = ? AND book = ?", customerID, book)
}

// LockAccount opens by an upsert that changes nothing. A refused INSERT would leave MySQL holding
// a shared lock, and two such holders deadlock.
func (s Ledger) LockAccount(ctx context.Context, book ledger.Book, customerID domain.ID) (ledger.Account, error) {
	account := ledger.Account{Book: book, CustomerID: customerID}
	if err := s.upsert(ctx, "ledger_accounts", &account, "customer_id, book", "book"); err != nil {
		return account, err
	}
	err := s.locked(ctx, "ledger_accounts").Where("customer_id = ? AND book = ?", customerID, book).Scan(ctx, &account)
	return account, err
}

func (s Ledger) Posted(ctx context.Context, p ledger.Posting) (bool, error) {
	return s.owned(ctx, p.Book, p.CustomerID).Where("kind = ? AND reference = ?", p.Kind, p.Reference).Exists(ctx)
}

func (s Ledger) Append(ctx context.Context, entry *ledger.Entry) error {
	if err := s.insert(ctx, "ledger_entries", entry); err != nil {
		return err
	}
	return s.exec(ctx, "UPDATE ledger_accounts SET balance = ?, entry_count = ? WHERE customer_id = ? AND book = ?",
		entry.Balance, entry.Position, entry.CustomerID, entry.Book)
}

func (s Ledger) OrderTotals(ctx context.Context, book ledger.Book, customerID, orderID domain.ID) (map[ledger.Kind]int64, error) {
	entries, err := all[*ledger.Entry](ctx, s.owned(ctx, book, customerID).Where("order_id = ?", orderID))
	totals := map[ledger.Kind]int64{}
	for _, entry := range entries {
		totals[entry.Kind] += entry.Amount
	}
	return totals, err
}

func (s Ledger) Balances(ctx context.Context, book ledger.Book, customerIDs []domain.ID) (map[domain.ID]int64, error) {
	accounts, err := all[ledger.Account](ctx, s.from(ctx, "ledger_accounts").Where("customer_id IN (?) AND book = ?", bun.List(customerIDs), book))
	balances := map[domain.ID]int64{}
	for _, account := range accounts {
		balances[account.CustomerID] = account.Balance
	}
	return balances, err
}

// History goes by position, because the ids of two nodes need not be in the order of their entries.
func (s Ledger) History(ctx context.Context, book ledger.Book, customerID domain.ID, page domain.PageRequest) (domain.Page[*ledger.Entry], error) {
	order := keyset[*ledger.Entry]{
		name: "ledger " + string(book), column: "position", descending: true,
		position: func(entry *ledger.Entry) (int64, domain.ID) { return int64(entry.Position), entry.ID },
	}
	return order.page(ctx, page, func(ctx context.Context) *bun.SelectQuery { return s.owned(ctx, book, customerID) })
}

// Audit checks each account against its entries, and each entry against the one before it.
func (s Ledger) Audit(ctx context.Context) ([]string, error) {
	return s.audit(ctx, rule{
		"%s ledger of customer %s: its account is off by %s and %s entries",
		`SELECT book, customer_id, SUM(amount), SUM(entries) FROM (
			SELECT book, customer_id, balance AS amount, entry_count AS entries FROM ledger_accounts
			UNION ALL SELECT book, customer_id, -amount, -1 FROM ledger_entries
		) sides GROUP BY book, customer_id HAVING SUM(amount) <> 0 OR SUM(entries) <> 0`,
	}, rule{
		"%s ledger of customer %s: entry %s does not follow from the one before it",
		`SELECT e.book, e.customer_id, e.position FROM ledger_entries e
		LEFT JOIN ledger_entries b ON b.customer_id = e.customer_id AND b.book = e.book AND b.position = e.position - 1
		WHERE e.balance <> COALESCE(b.balance, 0) + e.amount OR b.id IS NULL AND e.position <> 1`,
	})
}
