package app

import "context"

// OperationsFlags configures jobs, webhooks and the activity log.
type OperationsFlags struct{}

func (a *App) wireOperations(context.Context) error { return nil }
