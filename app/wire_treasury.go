package app

import "context"

// TreasuryFlags configures payments, the wallet, refunds and fulfilment.
type TreasuryFlags struct{}

func (a *App) wireTreasury(context.Context) error { return nil }
