package ledger

import (
	"context"
	"fmt"
	"math/big"

	"github.com/pailou-shop/pailou/domain"
)

// Service posts to the ledgers and reads them.
type Service struct {
	domain.Runtime
	Store Store
}

// Post makes an entry, in the caller's transaction if there is one, and reports whether it did:
// a repeat of a posting, or an amount of zero, changes nothing. A debit that the balance does not
// cover is refused with INSUFFICIENT_BALANCE.
func (s *Service) Post(ctx context.Context, posting Posting) (posted bool, err error) {
	if posting.Amount == 0 {
		return false, nil
	}
	return domain.InTx(ctx, s, func(ctx context.Context) (bool, error) {
		account, err := s.Store.LockAccount(ctx, posting.Book, posting.CustomerID)
		if err != nil {
			return false, err
		}
		if repeated, err := s.Store.Posted(ctx, posting); err != nil || repeated {
			return false, err
		}
		if posting.Amount < 0 && account.Balance+posting.Amount < 0 {
			return false, shortfall(account, -posting.Amount)
		}
		return true, s.append(ctx, account, posting)
	})
}

// TakeBackOrderReward brings the points taken back from an order's reward up to the share of its
// total that has been refunded, rounded down. It may be called any number of times, and must be
// called, with the order locked, both after a refund and after posting the reward, since either
// can come first. Points that were already spent leave the balance below zero.
func (s *Service) TakeBackOrderReward(ctx context.Context, customerID, orderID domain.ID, refunded, total domain.Money) error {
	if refunded == 0 {
		return nil
	}
	return s.InTx(ctx, func(ctx context.Context) error {
		account, err := s.Store.LockAccount(ctx, Points, customerID)
		if err != nil {
			return err
		}
		totals, err := s.Store.OrderTotals(ctx, Points, customerID, orderID)
		if err != nil {
			return err
		}
		owed := share(totals[OrderReward], refunded, total) + totals[Refund]
		if owed <= 0 {
			return nil
		}
		return s.append(ctx, account, Posting{
			Book: Points, CustomerID: customerID, Kind: Refund, OrderID: orderID, Amount: -owed,
			Reference: fmt.Sprintf("%d:%d", orderID, refunded),
		})
	})
}

// Balances returns what each customer holds; a missing one holds nothing. The caller checks access.
func (s *Service) Balances(ctx context.Context, book Book, customerIDs []domain.ID) (map[domain.ID]int64, error) {
	return s.Store.Balances(ctx, book, customerIDs)
}

// History lists a customer's entries, newest first, for that customer or for staff.
func (s *Service) History(ctx context.Context, actor domain.Actor, book Book, customerID domain.ID, page domain.PageRequest) (domain.Page[*Entry], error) {
	if !actor.MaySee(customerID) {
		return domain.Page[*Entry]{}, domain.Missing("customer")
	}
	return s.Store.History(ctx, book, customerID, page)
}

func (s *Service) append(ctx context.Context, account Account, posting Posting) error {
	return s.Store.Append(ctx, &Entry{
		ID:        s.NewID(),
		Posting:   posting,
		Position:  account.EntryCount + 1,
		Balance:   account.Balance + posting.Amount,
		CreatedAt: s.Now(),
	})
}

func shortfall(account Account, needed int64) error {
	if account.Book == Wallet {
		return domain.Refuse(domain.InsufficientBalance, "This needs %s, and the wallet holds %s.",
			domain.Money(needed), domain.Money(account.Balance))
	}
	return domain.Refuse(domain.InsufficientBalance, "This needs %d points, and you have %d.", needed, account.Balance)
}

// share is points × part ÷ whole, whose product can pass an int64.
func share(points int64, part, whole domain.Money) int64 {
	product := new(big.Int).Mul(big.NewInt(points), big.NewInt(int64(part)))
	return product.Quo(product, big.NewInt(int64(whole))).Int64()
}
