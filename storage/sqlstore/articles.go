package sqlstore

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/content"
)

// Content implements content.Store.
type Content struct{ *DB }

type articleBodyRow struct {
	ArticleID domain.ID
	HTML      string
}

type articleItemRow struct {
	ArticleID domain.ID
	ItemID    domain.ID
	Position  int
}

func (s Content) LockAuthor(ctx context.Context, author domain.ID) error {
	_, err := one[domain.ID](ctx, "user", s.locked(ctx, "users").Column("id").Where("id = ?", author))
	return err
}

func (s Content) CountUnpublishedNotes(ctx context.Context, author domain.ID) (int, error) {
	return count(ctx, s.from(ctx, "articles").Where("author_id = ? AND kind = ? AND status <> ?", author, content.Note, content.Published))
}

func (s Content) CreateArticle(ctx context.Context, article *content.Article) error {
	return s.revising(ctx, func(ctx context.Context) error {
		return s.insert(ctx, "articles", article)
	})
}

func (s Content) SaveArticle(ctx context.Context, article *content.Article) error {
	return s.revising(ctx, func(ctx context.Context) error {
		return s.update(ctx, "articles", article.ID, article, "status", "title", "summary", "cover_url",
			"revision", "review_note", "recommended", "publication", "published_at", "updated_at")
	})
}

func (s Content) SaveBody(ctx context.Context, article domain.ID, html string) error {
	return s.upsert(ctx, "article_bodies", &articleBodyRow{article, html}, "article_id", "html")
}

func (s Content) LinkItems(ctx context.Context, article domain.ID, items []domain.ID) error {
	if err := s.exec(ctx, "DELETE FROM article_items WHERE article_id = ?", article); err != nil || len(items) == 0 {
		return err
	}
	rows := make([]articleItemRow, len(items))
	for i, item := range items {
		rows[i] = articleItemRow{article, item, i}
	}
	return brokenLink.becomes(domain.At("itemIds", domain.Missing("item")), s.insert(ctx, "article_items", &rows))
}

func (s Content) DeleteArticle(ctx context.Context, id domain.ID) error {
	return s.revising(ctx, func(ctx context.Context) error {
		return s.exec(ctx, "DELETE FROM articles WHERE id = ?", id)
	})
}

func (s Content) Article(ctx context.Context, id domain.ID) (*content.Article, error) {
	return one[content.Article](ctx, "article", s.from(ctx, "articles").Where("id = ?", id))
}

func (s Content) LockArticle(ctx context.Context, id domain.ID) (*content.Article, error) {
	return one[content.Article](ctx, "article", s.locked(ctx, "articles").Where("id = ?", id))
}

func (s Content) ArticlesByID(ctx context.Context, ids []domain.ID) ([]*content.Article, error) {
	return all[*content.Article](ctx, s.from(ctx, "articles").Where("id IN (?)", bun.List(ids)))
}

func (s Content) Articles(ctx context.Context, wanted content.Query, page domain.PageRequest) (domain.Page[*content.Article], error) {
	return articleOrder(wanted.Sort).page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		query := s.from(ctx, "articles").Apply(
			whereSet("kind = ?", wanted.Kind), whereSet("status = ?", wanted.Status),
			whereSet("author_id = ? AND kind = 'NOTE'", wanted.NotesBy), whereSet("recommended = ?", wanted.Recommended),
			whereSet("id IN (SELECT article_id FROM article_items WHERE item_id = ?)", wanted.ItemID))
		if wanted.Search != "" {
			query = query.Where("LOWER(title) LIKE LOWER(?) ESCAPE '!'", "%"+likeText(wanted.Search)+"%")
		}
		if wanted.SkipDraftNotes {
			query = query.Where("NOT (kind = ? AND status = ?)", content.Note, content.Draft)
		}
		return query
	})
}

// whereSet adds a condition unless its value is zero.
func whereSet[T comparable](condition string, value T) func(*bun.SelectQuery) *bun.SelectQuery {
	return func(query *bun.SelectQuery) *bun.SelectQuery {
		if value == *new(T) {
			return query
		}
		return query.Where(condition, value)
	}
}

func articleOrder(sort content.Sort) keyset[*content.Article] {
	order := newestFirst("articles "+string(sort), func(a *content.Article) domain.ID { return a.ID })
	switch sort {
	case content.Newest:
		order.column = "publication"
		order.position = func(a *content.Article) (int64, domain.ID) { return int64(a.Publication), a.ID }
	case content.Popular:
		order.column = "popularity"
		order.position = func(a *content.Article) (int64, domain.ID) { return a.Popularity, a.ID }
	}
	return order
}

func (s Content) Bodies(ctx context.Context, articles []domain.ID) (map[domain.ID]string, error) {
	rows, err := all[articleBodyRow](ctx, s.from(ctx, "article_bodies").Where("article_id IN (?)", bun.List(articles)))
	bodies := make(map[domain.ID]string, len(rows))
	for _, row := range rows {
		bodies[row.ArticleID] = row.HTML
	}
	return bodies, err
}

func (s Content) LinkedItems(ctx context.Context, articles []domain.ID) (map[domain.ID][]domain.ID, error) {
	rows, err := all[articleItemRow](ctx, s.from(ctx, "article_items").Where("article_id IN (?)", bun.List(articles)).Order("position"))
	items := map[domain.ID][]domain.ID{}
	for _, row := range rows {
		items[row.ArticleID] = append(items[row.ArticleID], row.ItemID)
	}
	return items, err
}

func (s Content) Items(ctx context.Context, ids []domain.ID, listedOnly bool) ([]domain.ID, error) {
	return all[domain.ID](ctx, s.from(ctx, "items").Column("id").Where("id IN (?)", bun.List(ids)).Apply(whereSet("listed = ?", listedOnly)))
}
