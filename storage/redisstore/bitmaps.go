package redisstore

import (
	"context"
	"strconv"

	"github.com/redis/go-redis/v9"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/checkin"
)

// Bitmaps implements checkin.Bitmaps. Bit d is day d, and bit 0 tells an empty month from a missing one.
type Bitmaps struct{ *Client }

func (s Bitmaps) monthKey(customer domain.ID, month checkin.Month) string {
	return s.key("checkins", "{"+strconv.FormatInt(int64(customer), 10)+"}", month.String())
}

func (s Bitmaps) Months(ctx context.Context, customer domain.ID, months []checkin.Month) (map[checkin.Month]checkin.Days, error) {
	pipe, replies := s.redis.Pipeline(), make([]*redis.IntSliceCmd, len(months))
	for i, month := range months {
		replies[i] = pipe.BitField(ctx, s.monthKey(customer, month), "GET", "u32", 0)
	}
	if _, err := pipe.Exec(ctx); err != nil {
		return nil, err
	}
	found := map[checkin.Month]checkin.Days{}
	for i, reply := range replies {
		if bitmap := checkin.Days(reply.Val()[0]); bitmap.Has(0) {
			found[months[i]] = bitmap & checkin.AllDays
		}
	}
	return found, nil
}

func (s Bitmaps) Merge(ctx context.Context, customer domain.ID, months map[checkin.Month]checkin.Days) error {
	_, err := s.redis.TxPipelined(ctx, func(pipe redis.Pipeliner) error {
		for month, days := range months {
			var sets []any
			for _, bit := range days.With(0).List() {
				sets = append(sets, "SET", "u1", bit, 1)
			}
			pipe.BitField(ctx, s.monthKey(customer, month), sets...)
			pipe.Expire(ctx, s.monthKey(customer, month), checkin.BitmapLife)
		}
		return nil
	})
	return err
}
