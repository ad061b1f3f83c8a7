package app

import "context"

// PromotionsFlags configures coupons and flash sales.
type PromotionsFlags struct{}

func (a *App) wirePromotions(context.Context) error { return nil }
