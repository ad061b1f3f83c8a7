package app

import "context"

// SignOnFlags configures partner sign-on and account recovery.
type SignOnFlags struct{}

func (a *App) wireSignOn(context.Context) error { return nil }
