package sqlstore

import (
	"context"
	"maps"
	"slices"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/engagement"
)

// Counters implements engagement.CounterStore.
type Counters struct{ *DB }

type counterChangeRow struct {
	ID, SubjectID              domain.ID
	Likes, Favorites, Comments int64
}

type dailyScoreRow struct {
	SubjectID domain.ID
	Day       engagement.Day
	Score     int64
}

func (s Counters) Journal(ctx context.Context, id, subject domain.ID, change engagement.Counts) error {
	return s.insert(ctx, "counter_changes", &counterChangeRow{id, subject, change.Likes, change.Favorites, change.Comments})
}

func (s Counters) Totals(ctx context.Context, subjects []domain.ID) (totals []engagement.Total, err error) {
	err = s.read(ctx).NewRaw(`SELECT subject_id, SUM(likes) AS likes, SUM(favorites) AS favorites, SUM(comments) AS comments,
		SUM(shares) AS shares, SUM(views) AS views, MAX(batch) AS batch FROM (
			SELECT subject_id, likes, favorites, comments, shares, views, batch FROM counters WHERE subject_id IN (?0)
			UNION ALL SELECT subject_id, likes, favorites, comments, 0, 0, 0 FROM counter_changes WHERE subject_id IN (?0)
		) t GROUP BY subject_id`, bun.List(subjects)).Scan(ctx, &totals)
	return totals, err
}

func (s Counters) Journaled(ctx context.Context) ([]domain.ID, error) {
	return all[domain.ID](ctx, s.from(ctx, "counter_changes").Column("subject_id").Distinct())
}

func (s Counters) LockTotals(ctx context.Context, subjects []domain.ID) ([]engagement.Total, error) {
	empty := make([]engagement.Total, len(subjects))
	for i, subject := range subjects {
		empty[i].SubjectID = subject
	}
	// Setting the key to itself locks a row that is already there.
	if err := s.upsert(ctx, "counters", &empty, "subject_id", "subject_id"); err != nil {
		return nil, err
	}
	return all[engagement.Total](ctx, s.from(ctx, "counters").Where("subject_id IN (?)", bun.List(subjects)).Order("subject_id"))
}

// maxChangesTaken bounds a flush's statements. What is left stays counted, and waits for the next.
const maxChangesTaken = 50_000

// TakeJournal deletes by id, since more changes can commit between its two statements.
func (s Counters) TakeJournal(ctx context.Context, subjects []domain.ID) (map[domain.ID]engagement.Counts, error) {
	rows, err := all[counterChangeRow](ctx, s.from(ctx, "counter_changes").Where("subject_id IN (?)", bun.List(subjects)).Limit(maxChangesTaken))
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	sums, ids := map[domain.ID]engagement.Counts{}, make([]domain.ID, len(rows))
	for i, row := range rows {
		ids[i] = row.ID
		sums[row.SubjectID] = sums[row.SubjectID].Plus(engagement.Counts{Likes: row.Likes, Favorites: row.Favorites, Comments: row.Comments})
	}
	return sums, s.exec(ctx, "DELETE FROM counter_changes WHERE id IN (?)", bun.List(ids))
}

func (s Counters) SaveTotals(ctx context.Context, totals []engagement.Total) error {
	return s.upsert(ctx, "counters", &totals, "subject_id", "likes", "favorites", "comments", "shares", "views", "batch")
}

func (s Counters) AddScores(ctx context.Context, day engagement.Day, scores map[domain.ID]int64) error {
	subjects := slices.Sorted(maps.Keys(scores))
	earlier, err := all[dailyScoreRow](ctx, s.from(ctx, "daily_scores").Where("subject_id IN (?) AND day = ?", bun.List(subjects), day))
	if err != nil {
		return err
	}
	sums := maps.Clone(scores)
	for _, row := range earlier {
		sums[row.SubjectID] += row.Score
	}
	rows := make([]dailyScoreRow, len(subjects))
	for i, subject := range subjects {
		rows[i] = dailyScoreRow{subject, day, sums[subject]}
	}
	return s.upsert(ctx, "daily_scores", &rows, "subject_id, day", "score")
}

// Rank stops at zero, since taking back an old like scores against a recent day.
func (s Counters) Rank(ctx context.Context, subjects []domain.ID, since engagement.Day) error {
	if err := s.exec(ctx, "DELETE FROM daily_scores WHERE subject_id IN (?) AND day < ?", bun.List(subjects), since); err != nil {
		return err
	}
	for _, table := range []string{"items", "articles"} {
		err := s.exec(ctx, `UPDATE ?0 SET popularity = (
			SELECT CASE WHEN SUM(score) > 0 THEN SUM(score) ELSE 0 END FROM daily_scores WHERE subject_id = ?0.id
		) WHERE id IN (?1)`, bun.Ident(table), bun.List(subjects))
		if err != nil {
			return err
		}
	}
	return nil
}

func (s Counters) ScoredBefore(ctx context.Context, day engagement.Day, limit int) ([]domain.ID, error) {
	return all[domain.ID](ctx, s.from(ctx, "daily_scores").Column("subject_id").Distinct().
		Where("day < ?", day).Order("subject_id").Limit(int64(limit)))
}

func (s Counters) Active(ctx context.Context, limit int) ([]domain.ID, error) {
	return all[domain.ID](ctx, s.from(ctx, "daily_scores").Column("subject_id").Group("subject_id").
		OrderExpr("SUM(score) DESC").Limit(int64(limit)))
}
