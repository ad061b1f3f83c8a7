package sqlstore

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/engagement"
	"github.com/pailou-shop/pailou/domain/order"
)

// Engagement implements engagement.Store.
type Engagement struct{ *DB }

// isPublic is the condition that an expression is the id of a listed item or a published article.
func isPublic(id string) string {
	return "(EXISTS (SELECT 1 FROM items i WHERE i.id = " + id + " AND i.listed)" +
		" OR EXISTS (SELECT 1 FROM articles a WHERE a.id = " + id + " AND a.status = 'PUBLISHED'))"
}

func (s Engagement) IsPublic(ctx context.Context, subject engagement.Subject) (bool, error) {
	if subject.Kind == engagement.Item {
		return s.from(ctx, "items").Where("id = ? AND listed", subject.ID).Exists(ctx)
	}
	return s.from(ctx, "articles").Where("id = ? AND status = 'PUBLISHED'", subject.ID).Exists(ctx)
}

func (s Engagement) HasBought(ctx context.Context, customer, item domain.ID) (bool, error) {
	return s.from(ctx, "orders o JOIN order_lines l ON l.order_id = o.id").ColumnExpr("1").
		Where("o.customer_id = ? AND l.item_id = ?", customer, item).
		Where("o.status IN (?, ?, ?)", order.Paid, order.Shipped, order.Completed).Exists(ctx)
}

func (s Engagement) AddReaction(ctx context.Context, reaction *engagement.Reaction) (bool, error) {
	return s.insertNew(ctx, "reactions", reaction)
}

func (s Engagement) RemoveReaction(ctx context.Context, r *engagement.Reaction) (bool, error) {
	return s.guarded(ctx, "DELETE FROM reactions WHERE customer_id = ? AND subject_id = ? AND kind = ?", r.CustomerID, r.SubjectID, r.Kind)
}

func (s Engagement) ReactionsTo(ctx context.Context, customer domain.ID, subjects []domain.ID) ([]*engagement.Reaction, error) {
	return all[*engagement.Reaction](ctx, s.from(ctx, "reactions").Where("customer_id = ? AND subject_id IN (?)", customer, bun.List(subjects)))
}

func (s Engagement) Reactions(ctx context.Context, customer domain.ID, kind engagement.ReactionKind, of engagement.SubjectKind, page domain.PageRequest) (domain.Page[*engagement.Reaction], error) {
	order := newestFirst("reactions "+string(kind), func(r *engagement.Reaction) domain.ID { return r.ID })
	return order.page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		return s.from(ctx, "reactions").Where("customer_id = ? AND kind = ?", customer, kind).
			Apply(whereSet("subject_kind = ?", of)).Where(isPublic("subject_id"))
	})
}

func (s Engagement) Orphans(ctx context.Context, limit int) ([]domain.ID, error) {
	return all[domain.ID](ctx, s.from(ctx, "counters").Column("subject_id").
		Where("NOT EXISTS (SELECT 1 FROM items i WHERE i.id = subject_id)").
		Where("NOT EXISTS (SELECT 1 FROM articles a WHERE a.id = subject_id)").Order("subject_id").Limit(int64(limit)))
}

// Forget begins with the counters, which a flush also locks first.
func (s Engagement) Forget(ctx context.Context, subjects []domain.ID) error {
	for _, table := range []string{"counters", "comments", "reactions", "counter_changes", "daily_scores"} {
		if err := s.exec(ctx, "DELETE FROM ? WHERE subject_id IN (?)", bun.Ident(table), bun.List(subjects)); err != nil {
			return err
		}
	}
	return nil
}

// Audit checks the counts against the rows that they count.
func (s Engagement) Audit(ctx context.Context) ([]string, error) {
	return s.audit(ctx, rule{
		"item or article %s: its counts differ from its rows by %s likes, %s favourites and %s comments",
		`SELECT subject_id, SUM(likes), SUM(favorites), SUM(comments) FROM (
			SELECT subject_id, likes, favorites, comments FROM counters
			UNION ALL SELECT subject_id, likes, favorites, comments FROM counter_changes
			UNION ALL SELECT subject_id, -COUNT(*), 0, 0 FROM reactions WHERE kind = 'LIKE' GROUP BY subject_id
			UNION ALL SELECT subject_id, 0, -COUNT(*), 0 FROM reactions WHERE kind = 'FAVORITE' GROUP BY subject_id
			UNION ALL SELECT subject_id, 0, 0, -COUNT(*) FROM comments WHERE status = 'VISIBLE' GROUP BY subject_id
		) t GROUP BY subject_id HAVING SUM(t.likes) <> 0 OR SUM(t.favorites) <> 0 OR SUM(t.comments) <> 0`,
	}, rule{
		"comment %s: it counts %s replies, and has %s",
		`SELECT c.id, c.reply_count, COALESCE(r.replies, 0) FROM comments c LEFT JOIN (
			SELECT thread_id, COUNT(*) AS replies FROM comments WHERE status = 'VISIBLE' GROUP BY thread_id
		) r ON r.thread_id = c.id WHERE c.reply_count <> COALESCE(r.replies, 0)`,
	})
}
