package model

import (
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/ledger"
)

type (
	WalletEntryConnection = Connection[*WalletEntry]
	WalletEntryEdge       = Edge[*WalletEntry]
	WalletEntryKind       = ledger.Kind
)

type WalletEntry struct {
	*ledger.Entry
	Batch *Batch[*WalletEntry]
}

func WalletEntries(entries []*ledger.Entry) []*WalletEntry {
	return Batched(entries, func(e *ledger.Entry, batch *Batch[*WalletEntry]) *WalletEntry { return &WalletEntry{e, batch} })
}

func (e *WalletEntry) Amount() domain.Money  { return domain.Money(e.Entry.Amount) }
func (e *WalletEntry) Balance() domain.Money { return domain.Money(e.Entry.Balance) }
