package model

import "github.com/pailou-shop/pailou/domain/report"

type SalesDay = report.Day

type BestSeller struct {
	*report.Seller
	Batch *Batch[*BestSeller]
}

func BestSellers(sellers []*report.Seller) []*BestSeller {
	return Batched(sellers, func(seller *report.Seller, batch *Batch[*BestSeller]) *BestSeller { return &BestSeller{seller, batch} })
}
