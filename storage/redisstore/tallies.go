package redisstore

import (
	"context"
	"strconv"

	"github.com/redis/go-redis/v9"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/engagement"
)

// Tallies implements engagement.Tallies.
type Tallies struct{ *Client }

// A subject's keys share a hash tag with one of these sets of pending subjects, so that a script
// stays in one slot. The number is prime because the low bits of ids are uneven.
const pendingSets = 31

func (s Tallies) tagged(set int, parts ...string) string {
	return s.key(append([]string{"tally", "{" + strconv.Itoa(set) + "}"}, parts...)...)
}

func (s Tallies) subjectKey(subject domain.ID, parts ...string) string {
	return s.tagged(int(subject%pendingSets), append([]string{strconv.FormatInt(int64(subject), 10)}, parts...)...)
}

func (s Tallies) keys(subject domain.ID) []string {
	return []string{s.subjectKey(subject), s.tagged(int(subject%pendingSets), "pending")}
}

func (s Tallies) Read(ctx context.Context, subjects []domain.ID) ([]engagement.Tally, error) {
	pipe, replies := s.redis.Pipeline(), make([]*redis.MapStringStringCmd, len(subjects))
	for i, subject := range subjects {
		replies[i] = pipe.HGetAll(ctx, s.subjectKey(subject))
	}
	if _, err := pipe.Exec(ctx); err != nil {
		return nil, err
	}
	tallies := make([]engagement.Tally, len(subjects))
	for i, reply := range replies {
		tallies[i] = parseTally(subjects[i], reply.Val())
	}
	return tallies, nil
}

func (s Tallies) Lease(ctx context.Context, subjects []domain.ID, lease string) ([]engagement.Tally, error) {
	return s.each(ctx, leaseTally, len(subjects), func(i int) (domain.ID, []any) {
		return subjects[i], []any{lease, engagement.TallyLife.Seconds()}
	})
}

func (s Tallies) Fill(ctx context.Context, totals []engagement.Total, leases []string) ([]engagement.Tally, error) {
	return s.each(ctx, fillTally, len(totals), func(i int) (domain.ID, []any) {
		t := totals[i]
		return t.SubjectID, []any{
			leases[i], "likes", t.Likes, "favorites", t.Favorites, "comments", t.Comments, "shares", t.Shares, "views", t.Views, "batch", t.Batch,
		}
	})
}

func (s Tallies) Add(ctx context.Context, subject domain.ID, lease string, change engagement.Counts) error {
	return s.redis.Eval(ctx, addToTally, s.keys(subject), int64(subject), lease, change.Likes, change.Favorites, change.Comments).Err()
}

func (s Tallies) Visit(ctx context.Context, visit engagement.Visit) (bool, error) {
	keys := append(s.keys(visit.SubjectID), s.subjectKey(visit.SubjectID, string(visit.Kind), visit.Visitor))
	return s.redis.Eval(ctx, visitTally, keys,
		int64(visit.SubjectID), "open:"+string(visit.Kind), visit.At.UnixMilli(), engagement.VisitWindow.Milliseconds()).Bool()
}

func (s Tallies) Pending(ctx context.Context) ([]domain.ID, error) {
	pipe, replies := s.redis.Pipeline(), make([]*redis.StringSliceCmd, pendingSets)
	for set := range replies {
		replies[set] = pipe.SMembers(ctx, s.tagged(set, "pending"))
	}
	if _, err := pipe.Exec(ctx); err != nil {
		return nil, err
	}
	var pending []domain.ID
	for _, reply := range replies {
		for _, member := range reply.Val() {
			id, err := strconv.ParseInt(member, 10, 64)
			if err != nil {
				return nil, err
			}
			pending = append(pending, domain.ID(id))
		}
	}
	return pending, nil
}

func (s Tallies) Seal(ctx context.Context, totals []engagement.Total) ([]engagement.Batch, error) {
	tallies, err := s.each(ctx, sealTally, len(totals), func(i int) (domain.ID, []any) { return totals[i].SubjectID, []any{totals[i].Batch} })
	batches := make([]engagement.Batch, len(tallies))
	for i, tally := range tallies {
		batches[i] = tally.Sealed
	}
	return batches, err
}

func (s Tallies) Settle(ctx context.Context, subjects []domain.ID, batches []engagement.Batch) error {
	_, err := s.each(ctx, settleTally, len(subjects), func(i int) (domain.ID, []any) {
		return subjects[i], []any{batches[i].Number, engagement.TallyLife.Seconds()}
	})
	return err
}

// each runs a script for n subjects in one round trip. It sends the script's text, since a
// pipeline cannot recover from a server that has forgotten its hash.
func (s Tallies) each(ctx context.Context, script string, n int, call func(i int) (domain.ID, []any)) ([]engagement.Tally, error) {
	pipe, subjects, replies := s.redis.Pipeline(), make([]domain.ID, n), make([]*redis.Cmd, n)
	for i := range n {
		subject, args := call(i)
		subjects[i], replies[i] = subject, pipe.Eval(ctx, script, s.keys(subject), append([]any{int64(subject)}, args...)...)
	}
	if _, err := pipe.Exec(ctx); err != nil {
		return nil, err
	}
	tallies := make([]engagement.Tally, n)
	for i, reply := range replies {
		pairs, err := reply.StringSlice()
		if err != nil {
			return nil, err
		}
		fields := make(map[string]string, len(pairs)/2)
		for ; len(pairs) >= 2; pairs = pairs[2:] {
			fields[pairs[0]] = pairs[1]
		}
		tallies[i] = parseTally(subjects[i], fields)
	}
	return tallies, nil
}

func parseTally(subject domain.ID, fields map[string]string) engagement.Tally {
	number := func(field string) int64 {
		if fields[field] == "" {
			return 0
		}
		n, _ := strconv.ParseInt(fields[field], 10, 64)
		return n
	}
	tally := engagement.Tally{
		Lease:  fields["lease"],
		Open:   engagement.Counts{Shares: number("open:share"), Views: number("open:view")},
		Sealed: engagement.Batch{Number: number("sealed"), Counts: engagement.Counts{Shares: number("sealed:share"), Views: number("sealed:view")}},
	}
	if _, copied := fields["batch"]; copied {
		tally.Total = &engagement.Total{SubjectID: subject, Batch: number("batch"), Counts: engagement.Counts{
			Likes: number("likes"), Favorites: number("favorites"), Comments: number("comments"), Shares: number("shares"), Views: number("views"),
		}}
	}
	return tally
}
