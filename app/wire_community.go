package app

import "context"

// CommunityFlags configures check-ins, articles, engagement and the home page.
type CommunityFlags struct{}

func (a *App) wireCommunity(context.Context) error { return nil }
