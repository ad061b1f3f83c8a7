package sqlstore

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/go-sql-driver/mysql"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/mysqldialect"
)

// MySQLConfig turns a mysql:// URL into the driver's settings. Its query holds driver options.
func MySQLConfig(address string) (*mysql.Config, error) {
	parsed, err := url.Parse(address)
	if err != nil {
		return nil, errors.New("the database URL must look like mysql://user:password@host:3306/database")
	}
	config, err := mysql.ParseDSN("tcp(" + parsed.Host + ")/?" + parsed.RawQuery)
	if err != nil {
		return nil, fmt.Errorf("the database URL: %w", err)
	}
	config.User, config.DBName = parsed.User.Username(), strings.TrimPrefix(parsed.Path, "/")
	config.Passwd, _ = parsed.User.Password()
	config.ParseTime, config.Loc, config.ClientFoundRows = true, time.UTC, true
	// A primary that a failover made read-only keeps its connections open.
	config.RejectReadOnly = true
	// The driver would print a line for each connection that an outage breaks.
	config.Logger = &mysql.NopLogger{}
	if config.Timeout == 0 {
		config.Timeout = connectTimeout
	}
	return config, config.Apply(mysql.Charset("utf8mb4", "utf8mb4_bin"))
}

func mysqlPool(address string) (*sql.DB, error) {
	config, err := MySQLConfig(address)
	if err != nil {
		return nil, err
	}
	connector, err := mysql.NewConnector(config)
	if err != nil {
		return nil, err
	}
	return sql.OpenDB(mysqlSessions{connector}), nil
}

func connectMySQL(address string) (*DB, error) {
	connections, err := mysqlPool(address)
	if err != nil {
		return nil, err
	}
	dialect := mysqldialect.New(mysqldialect.WithTimeLocation("UTC"))
	pool := bun.NewDB(connections, dialect, bun.WithDiscardUnknownColumns())
	const lockName = "MD5(CONCAT('pailou migrations ', DATABASE()))"
	return &DB{
		reader: pool, writer: pool,
		migrationLock: sessionLock(pool, "SELECT GET_LOCK("+lockName+", 86400)", "SELECT RELEASE_LOCK("+lockName+")"),
	}, nil
}

// mysqlSessions makes every connection behave alike, whatever the server's defaults.
type mysqlSessions struct {
	driver.Connector
}

func (m mysqlSessions) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := m.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	for _, setting := range []string{
		// As on PostgreSQL, a read after taking a lock sees what its last holder committed.
		"SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED",
		// This also turns off NO_BACKSLASH_ESCAPES, under which bun's escaping is wrong.
		"SET SESSION sql_mode = 'STRICT_ALL_TABLES,ONLY_FULL_GROUP_BY,NO_ENGINE_SUBSTITUTION', time_zone = '+00:00'" +
			// Only MariaDB has this setting, and only it reads such a comment.
			fmt.Sprintf(" /*M! , idle_transaction_timeout = %.0f */", abandonedAfter.Seconds()),
	} {
		if _, err := conn.(driver.ExecerContext).ExecContext(ctx, setting, nil); err != nil {
			return nil, errors.Join(err, conn.Close())
		}
	}
	return conn, nil
}
