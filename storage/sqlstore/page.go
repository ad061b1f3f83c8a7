package sqlstore

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
)

// keyset is an order of rows: by an integer column if there is one, and then by id.
// A page starts after the last row seen, so rows are neither repeated nor skipped.
type keyset[T any] struct {
	// name ties a cursor to its list and order.
	name       string
	column     string
	descending bool
	position   func(row T) (value int64, id domain.ID)
}

// newestFirst orders rows by id alone.
func newestFirst[T any](name string, id func(row T) domain.ID) keyset[T] {
	return keyset[T]{name: name, descending: true, position: func(row T) (int64, domain.ID) { return 0, id(row) }}
}

// page reads one page of the rows that matching selects. It calls matching again to count them.
func (k keyset[T]) page(ctx context.Context, request domain.PageRequest, matching func(context.Context) *bun.SelectQuery) (domain.Page[T], error) {
	var after position
	if request.After != "" {
		var err error
		if after.value, after.id, err = k.parse(request.After); err != nil {
			return domain.Page[T]{}, err
		}
	}
	query := k.from(matching(ctx), "id", after).Limit(int64(request.First) + 1)
	rows, err := all[T](ctx, query)
	return domain.Page[T]{
		Entries:     rows[:min(len(rows), request.First)],
		HasNext:     len(rows) > request.First,
		HasPrevious: request.After != "",
		Cursor:      func(i int) string { return k.cursor(k.position(rows[i])) },
		Count:       func(ctx context.Context) (int, error) { return count(ctx, matching(ctx)) },
	}, err
}

// position is a place in a keyset. The zero value is its start.
type position struct {
	value int64
	id    domain.ID
}

// from orders a query, whose column for the id is given, and keeps to the rows after a position.
func (k keyset[T]) from(query *bun.SelectQuery, id bun.Safe, after position) *bun.SelectQuery {
	beyond, direction := ">", " ASC"
	if k.descending {
		beyond, direction = "<", " DESC"
	}
	if k.column != "" {
		query = query.OrderExpr(k.column + direction)
	}
	query = query.OrderExpr("?"+direction, id)
	switch {
	case after.id == 0:
		return query
	case k.column == "":
		return query.Where("? "+beyond+" ?", id, after.id)
	default:
		return query.Where("?0 "+beyond+"= ?1 AND (?0 "+beyond+" ?1 OR ?2 "+beyond+" ?3)", bun.Safe(k.column), after.value, id, after.id)
	}
}

// A cursor grants nothing, so a checksum is enough to tell ours from a mangled or made-up one.
func (k keyset[T]) cursor(value int64, id domain.ID) string {
	raw := binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, uint64(value)), uint64(id))
	raw = binary.BigEndian.AppendUint32(raw, crc32.ChecksumIEEE(append([]byte(k.name), raw...)))
	return base64.RawURLEncoding.EncodeToString(raw)
}

func (k keyset[T]) parse(cursor string) (int64, domain.ID, error) {
	if raw, err := base64.RawURLEncoding.DecodeString(cursor); err == nil && len(raw) >= 16 {
		value, id := int64(binary.BigEndian.Uint64(raw)), domain.ID(binary.BigEndian.Uint64(raw[8:]))
		if k.cursor(value, id) == cursor {
			return value, id, nil
		}
	}
	return 0, 0, domain.RefuseField(domain.BadUserInput, "after", "This is not a cursor of this list in this order.")
}
