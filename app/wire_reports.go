package app

import (
	"context"

	"github.com/pailou-shop/pailou/domain/report"
	"github.com/pailou-shop/pailou/storage/sqlstore"
)

func (a *App) wireReports(context.Context) error {
	a.API.Reports = &report.Service{Runtime: a.Runtime, Store: sqlstore.Reports{DB: a.DB}}
	return nil
}
