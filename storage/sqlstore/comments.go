package sqlstore

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/engagement"
)

type commentRow struct {
	engagement.Comment
	RaterID domain.ID
}

func newCommentRow(comment *engagement.Comment) *commentRow {
	row := &commentRow{Comment: *comment}
	if comment.Rating != nil {
		row.RaterID = comment.AuthorID
	}
	return row
}

func commentID(comment *engagement.Comment) domain.ID { return comment.ID }

func (s Engagement) CreateComment(ctx context.Context, comment *engagement.Comment) error {
	rated := domain.RefuseField(domain.Taken, "rating", "You have already rated this item. Delete that comment to rate it again.")
	return duplicateKey.becomes(rated, s.insert(ctx, "comments", newCommentRow(comment)))
}

func (s Engagement) SaveComment(ctx context.Context, comment *engagement.Comment) error {
	return s.update(ctx, "comments", comment.ID, newCommentRow(comment), "status", "body", "rating", "rater_id", "reply_count")
}

func (s Engagement) Comment(ctx context.Context, id domain.ID) (*engagement.Comment, error) {
	return one[engagement.Comment](ctx, "comment", s.from(ctx, "comments").Where("id = ?", id))
}

func (s Engagement) LockComment(ctx context.Context, id domain.ID) (*engagement.Comment, error) {
	return one[engagement.Comment](ctx, "comment", s.locked(ctx, "comments").Where("id = ?", id))
}

func (s Engagement) Threads(ctx context.Context, subject domain.ID, page domain.PageRequest) (domain.Page[*engagement.Comment], error) {
	return newestFirst("threads", commentID).page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		return s.from(ctx, "comments").Where("subject_id = ? AND thread_id IS NULL", subject).
			Where("status = ? OR reply_count > 0", engagement.Visible)
	})
}

func (s Engagement) Replies(ctx context.Context, threads []domain.ID, request domain.PageRequest) (map[domain.ID]domain.Page[*engagement.Comment], error) {
	order := newestFirst("replies", commentID)
	replies := func(ctx context.Context, threads ...domain.ID) *bun.SelectQuery {
		return s.from(ctx, "comments").Where("thread_id IN (?) AND status = ?", bun.List(threads), engagement.Visible)
	}
	numbered := replies(ctx, threads...).ColumnExpr("id, ROW_NUMBER() OVER (PARTITION BY thread_id ORDER BY id) AS place")
	if request.After != "" {
		_, after, err := order.parse(request.After)
		if err != nil {
			return nil, err
		}
		numbered = numbered.Where("id > ?", after)
	}
	rows, err := all[*engagement.Comment](ctx, s.from(ctx, "comments").
		Where("id IN (SELECT id FROM (?) numbered WHERE place <= ?)", numbered, request.First+1).Order("id"))
	byThread := map[domain.ID][]*engagement.Comment{}
	for _, row := range rows {
		byThread[row.ThreadID] = append(byThread[row.ThreadID], row)
	}
	pages := make(map[domain.ID]domain.Page[*engagement.Comment], len(threads))
	for _, thread := range threads {
		found := byThread[thread]
		pages[thread] = domain.Page[*engagement.Comment]{
			Entries:     found[:min(len(found), request.First)],
			HasNext:     len(found) > request.First,
			HasPrevious: request.After != "",
			Cursor:      func(i int) string { return order.cursor(0, found[i].ID) },
			Count:       func(ctx context.Context) (int, error) { return count(ctx, replies(ctx, thread)) },
		}
	}
	return pages, err
}

func (s Engagement) Comments(ctx context.Context, filter engagement.CommentFilter, page domain.PageRequest) (domain.Page[*engagement.Comment], error) {
	return newestFirst("comments", commentID).page(ctx, page, func(ctx context.Context) *bun.SelectQuery {
		return s.from(ctx, "comments").Where("status <> ?", engagement.Deleted).Apply(
			whereSet("subject_id = ?", filter.SubjectID), whereSet("author_id = ?", filter.AuthorID), whereSet("status = ?", filter.Status))
	})
}

func (s Engagement) Ratings(ctx context.Context, items []domain.ID) (map[domain.ID]*engagement.Rating, error) {
	type ratingRow struct {
		SubjectID domain.ID
		engagement.Rating
	}
	rows, err := all[*ratingRow](ctx, s.from(ctx, "comments").ColumnExpr("subject_id, COUNT(*) AS count, SUM(rating) AS stars").
		Where("subject_id IN (?) AND rater_id IS NOT NULL AND status = ?", bun.List(items), engagement.Visible).Group("subject_id"))
	ratings := make(map[domain.ID]*engagement.Rating, len(rows))
	for _, row := range rows {
		ratings[row.SubjectID] = &row.Rating
	}
	return ratings, err
}
