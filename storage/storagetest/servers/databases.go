//go:build unix

package servers

import (
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/storage/sqlstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

// Database is a database server with one empty database.
type Database struct {
	*Server
	URL string
}

// Pair is a primary and its replica.
type Pair struct {
	Primary, Replica Database
	// StopReplay leaves the replica answering from what it has, until StartReplay.
	StopReplay, StartReplay func()
}

// Exec runs one statement.
func (d Database) Exec(statement string) {
	d.t.Helper()
	storagetest.Exec(d.t, sqlstore.Options{URL: d.URL}, statement)
}

func (d Database) start(command ...string) {
	d.t.Helper()
	d.command = command
	d.ready = func() bool {
		db := storagetest.Connect(d.t, sqlstore.Options{URL: d.URL})
		defer func() { _ = db.Close() }()
		return db.PingContext(d.t.Context()) == nil
	}
	d.Start()
}

// Postgres starts a primary and a streaming replica, with the programs that pg_config points to.
func Postgres(t testing.TB) Pair {
	t.Helper()
	primary, replica := Database{Server: prepare(t)}, Database{Server: prepare(t)}
	folder, err := exec.CommandContext(t.Context(), "pg_config", "--bindir").Output()
	require.NoError(t, err)
	program := func(name string) string { return filepath.Join(strings.TrimSpace(string(folder)), name) }
	start := func(d *Database) {
		d.URL, d.crash = "postgres://shop@"+d.Addr()+"/postgres?sslmode=disable", syscall.SIGQUIT
		d.start(program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", d.Port, "-k", d.dir, "-c", "fsync=off")
	}
	primary.run(program("initdb"), "-D", "data", "-U", "shop", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
	start(&primary)
	replica.run(program("pg_basebackup"), "-D", "data", "-d", primary.URL, "--write-recovery-conf", "--checkpoint=fast", "--no-sync")
	start(&replica)
	return Pair{
		Primary: primary, Replica: replica,
		StopReplay:  func() { replica.Exec("SELECT pg_wal_replay_pause()") },
		StartReplay: func() { replica.Exec("SELECT pg_wal_replay_resume()") },
	}
}

// MariaDB starts a primary and a replica of its binary log.
func MariaDB(t testing.TB) Pair {
	t.Helper()
	start := func(flags ...string) Database {
		d := Database{Server: prepare(t)}
		d.URL = "mysql://root@" + d.Addr() + "/test"
		common := []string{"--no-defaults", "--datadir=" + filepath.Join(d.dir, "data"), "--tmpdir=" + d.dir, "--innodb-log-file-size=8M"}
		d.run(append(append([]string{"mariadb-install-db"}, common...), "--auth-root-authentication-method=normal")...)
		d.start(append(append(append([]string{"mariadbd"}, common...), flags...),
			"--bind-address=127.0.0.1", "--port="+d.Port, "--socket="+filepath.Join(d.dir, "socket"), "--server-id="+d.Port)...)
		return d
	}
	primary, replica := start("--log-bin=log", "--binlog-format=ROW"), start("--innodb-flush-log-at-trx-commit=2")
	replica.Exec("CHANGE MASTER TO MASTER_HOST='127.0.0.1', MASTER_PORT=" + primary.Port +
		", MASTER_USER='root', MASTER_USE_GTID=slave_pos, MASTER_CONNECT_RETRY=1")
	replica.Exec("START SLAVE")
	return Pair{
		Primary: primary, Replica: replica,
		StopReplay:  func() { replica.Exec("STOP SLAVE SQL_THREAD") },
		StartReplay: func() { replica.Exec("START SLAVE SQL_THREAD") },
	}
}
