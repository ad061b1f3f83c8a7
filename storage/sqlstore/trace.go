package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"regexp"
	"strings"

	"github.com/uptrace/bun"

	"github.com/pailou-shop/pailou/domain"
)

// Trace tells a tracer of every statement. Call it before first use.
func (db *DB) Trace(trace domain.Tracer) { db.addHook(tracer(trace)) }

type tracer domain.Tracer

type traceDoneKey struct{}

var firstTable = regexp.MustCompile(`\b(?:FROM|INTO|UPDATE) ([a-z_]+)`)

// summary is a statement's verb and table. bun writes values into the text, so it looks no
// further than the first quote.
func summary(statement string) string {
	statement, _, _ = strings.Cut(statement, "'")
	verb, _, _ := strings.Cut(strings.TrimSpace(statement), " ")
	if table := firstTable.FindStringSubmatch(statement); table != nil {
		return verb + " " + table[1]
	}
	return verb
}

func (t tracer) BeforeQuery(ctx context.Context, event *bun.QueryEvent) context.Context {
	return context.WithValue(ctx, traceDoneKey{}, t(ctx, func() string { return summary(event.Query) }))
}

func (tracer) AfterQuery(ctx context.Context, event *bun.QueryEvent) {
	ctx.Value(traceDoneKey{}).(func(bool))(event.Err != nil && !errors.Is(event.Err, sql.ErrNoRows))
}
