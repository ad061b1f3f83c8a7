package sqlstore

import (
	"database/sql"
	"database/sql/driver"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/go-sql-driver/mysql"
	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	connectTimeout = 5 * time.Second
	// abandonedAfter is how long the server lets a transaction be silent. A node that loses power
	// closes no connection, and its locks would otherwise stop every other node for hours.
	abandonedAfter = 10 * time.Second
)

// fault is one kind of database error, as each database numbers it.
type fault struct {
	postgres []string
	mysql    []uint16
	sqlite   []int
}

var (
	deadlock       = fault{postgres: []string{"40P01", "40001"}, mysql: []uint16{1213}}
	duplicateKey   = fault{[]string{"23505"}, []uint16{1062}, []int{sqlite3.SQLITE_CONSTRAINT_UNIQUE, sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY}}
	brokenLink     = fault{[]string{"23503"}, []uint16{1451, 1452}, []int{sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY}}
	alreadyDefined = fault{mysql: []uint16{1050, 1060, 1061}}
	// The server is stopping, starting, full or read-only, or it ended the session or a long wait for a lock.
	notServing = fault{
		[]string{"57P01", "57P02", "57P03", "57014", "53300", "25006", "25P03", "55P03", "08000", "08003", "08006"},
		[]uint16{1040, 1053, 1203, 1205, 1290, 1317, 1836, 1927},
		[]int{sqlite3.SQLITE_BUSY, sqlite3.SQLITE_INTERRUPT},
	}
)

// IsOutage reports whether err says that the database is away, so that a later try may succeed.
func IsOutage(err error) bool {
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	return connecting || notServing.caused(err) || pgconn.SafeToRetry(err) || slices.ContainsFunc(
		[]error{driver.ErrBadConn, pgconn.ErrConnClosed, mysql.ErrInvalidConn, io.ErrUnexpectedEOF, sql.ErrTxDone, sql.ErrConnDone},
		func(lost error) bool { return errors.Is(err, lost) })
}

func (f fault) caused(err error) bool {
	if e, ok := errors.AsType[*pgconn.PgError](err); ok {
		return slices.Contains(f.postgres, e.Code)
	}
	if e, ok := errors.AsType[*mysql.MySQLError](err); ok {
		return slices.Contains(f.mysql, e.Number)
	}
	e, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains(f.sqlite, e.Code())
}

// becomes returns refusal if err is this fault, and otherwise err. PostgreSQL lets a
// transaction do nothing after a fault, so the refusal must end it.
func (f fault) becomes(refusal, err error) error {
	if f.caused(err) {
		return refusal
	}
	return err
}
