package app

import "context"

// MerchandiseFlags configures import, export, search and images.
type MerchandiseFlags struct{}

func (a *App) wireMerchandise(context.Context) error { return nil }
