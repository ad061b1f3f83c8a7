package model

import "github.com/pailou-shop/pailou/domain/flashsale"

const FlashSaleKind Kind = "FlashSale"

type (
	FlashSaleConnection = Connection[*FlashSale]
	FlashSaleEdge       = Edge[*FlashSale]
)

type FlashSale struct {
	*flashsale.Sale
	Batch *Batch[*FlashSale]
}

func FlashSales(sales []*flashsale.Sale) []*FlashSale {
	return Batched(sales, func(sale *flashsale.Sale, batch *Batch[*FlashSale]) *FlashSale { return &FlashSale{sale, batch} })
}

func (s *FlashSale) ID() string { return FlashSaleKind.ID(s.Sale.ID) }
