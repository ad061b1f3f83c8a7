package catalog

import (
	"cmp"
	"context"
	"slices"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/catalog/search"
)

// Sort is an order of items.
type Sort string

// The orders of items. Without a search, Relevance is Newest.
const (
	Relevance Sort = "RELEVANCE"
	Newest    Sort = "NEWEST"
	PriceAsc  Sort = "PRICE_ASC"
	PriceDesc Sort = "PRICE_DESC"
	Popular   Sort = "POPULAR"
)

// Query selects items. Zero fields match all, and the zero Sort is Relevance.
type Query struct {
	// CategoryID includes the categories below it.
	CategoryID         domain.ID
	Search             string
	MinPrice, MaxPrice *domain.Money
	Listed             *bool
	// InStock asks whether any variant on sale can be ordered.
	InStock *bool
	Sort    Sort
}

// Selection is a Query with its category and its search spelt out for the store.
type Selection struct {
	Query
	// Categories is nil for any category.
	Categories []domain.ID
	// Matches is nil without a search.
	Matches search.Query
}

// Items lists a page of items. A category that does not exist has none.
func (s *Service) Items(ctx context.Context, query Query, page domain.PageRequest) (domain.Page[*Item], error) {
	selection, err := s.selection(ctx, query)
	if err != nil {
		return domain.Page[*Item]{}, err
	}
	return s.Store.Items(ctx, selection, page)
}

func (s *Service) selection(ctx context.Context, query Query) (Selection, error) {
	var check domain.Check
	if check.Text("search", query.Search, 0, search.MaxQueryLength); check.Err() != nil {
		return Selection{}, domain.RefuseField(domain.BadUserInput, "search", "%v", check.Err())
	}
	selection := Selection{Query: query, Matches: search.Parse(query.Search)}
	if selection.Sort = cmp.Or(query.Sort, Relevance); selection.Sort == Relevance && selection.Matches == nil {
		selection.Sort = Newest
	}
	if query.CategoryID == 0 {
		return selection, nil
	}
	tree, err := s.Tree(ctx, query.CategoryID)
	if err != nil {
		return Selection{}, err
	}
	selection.Categories = []domain.ID{query.CategoryID}
	if node := tree.Find(query.CategoryID); node != nil {
		selection.Categories = node.Subtree()
	}
	return selection, nil
}

// CategoryCount is how many selected items stand in a category or below it.
type CategoryCount struct {
	Category *Node
	Count    int
}

// CategoryCounts tells how a query's items fall into the children of its category, or into
// the roots. It puts the fullest first, and leaves out the empty.
func (s *Service) CategoryCounts(ctx context.Context, query Query) ([]CategoryCount, error) {
	selection, err := s.selection(ctx, query)
	if err != nil {
		return nil, err
	}
	direct, err := s.Store.CountByCategory(ctx, selection)
	if err != nil {
		return nil, err
	}
	tree, err := s.Tree(ctx)
	if err != nil {
		return nil, err
	}
	var counts []CategoryCount
	for _, child := range tree.childrenOf(query.CategoryID) {
		count := 0
		for _, id := range child.Subtree() {
			count += direct[id]
		}
		if count > 0 {
			counts = append(counts, CategoryCount{child, count})
		}
	}
	slices.SortStableFunc(counts, func(a, b CategoryCount) int { return b.Count - a.Count })
	return counts, nil
}
