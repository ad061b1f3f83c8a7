package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"time"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"
	"github.com/uptrace/bun/schema"
)

// Replicas is the read replicas of a database. A node learns how current each one is by writing
// its own clock to the primary and reading it back there, which works alike on every database
// and compares no two clocks. A replica of another database never shows it, and so is never used.
type Replicas struct {
	primary *DB
	all     []*replica
	node    int64
	opened  time.Time
	// floor is the earliest beat that a replica must show to be browsed.
	floor atomic.Int64
}

type replica struct {
	name string
	pool *bun.DB
	// monitor is apart from pool, so that a busy replica is not taken for a dead one.
	monitor *sql.DB
	// seen is the last beat read there. The replica holds all that was committed before it.
	seen  atomic.Int64
	reads atomic.Int64
	// answering ends when the replica stops answering, and with it the reads under way there.
	answering atomic.Pointer[context.Context]
}

// ReplicaStatus is how one replica stands, as this node sees it.
type ReplicaStatus struct {
	// Name is "replica 1" for the first URL, since a URL may hold a password.
	Name  string
	InUse bool
	// Reads counts those that it has answered.
	Reads int64
}

// sharedDialect is the primary's dialect, which must not ask a replica that may be down for its version.
type sharedDialect struct{ schema.Dialect }

func (sharedDialect) Init(*sql.DB) {}

func (db *DB) openReplicas(options Options) error {
	if len(options.ReplicaURLs) == 0 {
		return nil
	}
	if db.is(dialect.SQLite) {
		return errors.New("read replicas need a PostgreSQL or MySQL database URL")
	}
	open, scheme := postgresPool, "postgres"
	if db.is(dialect.MySQL) {
		open, scheme = mysqlPool, "mysql"
	}
	db.Replicas = &Replicas{primary: db, node: rand.Int64(), opened: time.Now()} //nolint:gosec // It only tells nodes apart.
	for i, url := range options.ReplicaURLs {
		name := fmt.Sprintf("replica %d", i+1)
		if !strings.HasPrefix(url, scheme) || !strings.Contains(url, "://") {
			return fmt.Errorf("%s: its URL must begin with %s://, as the primary's does", name, scheme)
		}
		pool, err := open(url)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		monitor, err := open(url)
		if err != nil {
			return errors.Join(err, pool.Close())
		}
		bound(pool, options.MaxConnections)
		bound(monitor, 1)
		db.Replicas.all = append(db.Replicas.all, &replica{
			name: name, monitor: monitor, pool: bun.NewDB(pool, sharedDialect{db.reader.Dialect()}, bun.WithDiscardUnknownColumns()),
		})
	}
	return nil
}

// Status lists the replicas in the order of their URLs.
func (r *Replicas) Status() []ReplicaStatus {
	var statuses []ReplicaStatus
	for _, replica := range r.list() {
		statuses = append(statuses, ReplicaStatus{replica.name, r.isCurrent(replica), replica.reads.Load()})
	}
	return statuses
}

// Outdate keeps this node from browsing a replica until it holds all that is committed by now.
func (r *Replicas) Outdate() { raise(&r.floor, r.now()+1) }

// now is in Unix microseconds, and never steps back.
func (r *Replicas) now() int64 { return r.opened.UnixMicro() + time.Since(r.opened).Microseconds() }

func (r *Replicas) isCurrent(replica *replica) bool {
	return replica.seen.Load() >= r.now()-MaxLag.Microseconds()
}

func (r *Replicas) list() []*replica {
	if r == nil {
		return nil
	}
	return r.all
}

func (r *Replicas) close() (err error) {
	for _, replica := range r.list() {
		err = errors.Join(err, replica.pool.Close(), replica.monitor.Close())
	}
	return err
}

func raise(value *atomic.Int64, to int64) {
	for old := value.Load(); old < to && !value.CompareAndSwap(old, to); {
		old = value.Load()
	}
}
