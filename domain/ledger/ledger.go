// Package ledger keeps each customer's wallet and points as append-only lists of entries.
package ledger

import (
	"context"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Book names one of a customer's ledgers.
type Book string

// The wallet counts fen, and the other book whole points.
const (
	Wallet Book = "WALLET"
	Points Book = "POINTS"
)

// Kind says why an entry was made. A feature that posts for reasons of its own declares more kinds.
type Kind string

// The kinds that payments and refunds deal with.
const (
	TopUp       Kind = "TOP_UP"
	Purchase    Kind = "PURCHASE"
	Refund      Kind = "REFUND"
	OrderReward Kind = "ORDER_REWARD"
)

// Posting asks for one entry. Book, CustomerID, Kind and Reference together identify it.
type Posting struct {
	Book       Book
	CustomerID domain.ID
	Kind       Kind
	// Reference tells this posting from others of its kind, in at most 64 ASCII characters:
	// a payment's number, say, or a date.
	Reference string
	// OrderID is the order that the entry concerns, if any.
	OrderID domain.ID
	// Amount is positive for a credit and negative for a debit.
	Amount int64
}

// Entry is a posting that was made. It is never changed or deleted.
type Entry struct {
	ID domain.ID
	Posting
	// Position counts the account's entries from 1, in the order in which they were made.
	Position int
	// Balance is what the account held after this entry.
	Balance   int64
	CreatedAt time.Time
}

// Account is the sum of one customer's entries in one book.
type Account struct {
	Book       Book
	CustomerID domain.ID
	Balance    int64
	EntryCount int
}

// Store keeps accounts and their entries.
type Store interface {
	// LockAccount opens the account if need be, and holds it until the transaction ends.
	LockAccount(ctx context.Context, book Book, customerID domain.ID) (Account, error)
	// Posted reports whether an entry has the posting's identity.
	Posted(ctx context.Context, posting Posting) (bool, error)
	// Append adds the entry and moves its account on to the entry's balance and position.
	Append(ctx context.Context, entry *Entry) error
	// OrderTotals sums by kind the entries that concern one order.
	OrderTotals(ctx context.Context, book Book, customerID, orderID domain.ID) (map[Kind]int64, error)
	// Balances leaves out the customers who have no account yet.
	Balances(ctx context.Context, book Book, customerIDs []domain.ID) (map[domain.ID]int64, error)
	// History lists entries, newest first.
	History(ctx context.Context, book Book, customerID domain.ID, page domain.PageRequest) (domain.Page[*Entry], error)
}
