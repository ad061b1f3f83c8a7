package app

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/storage/redisstore"
	"github.com/pailou-shop/pailou/storage/sqlstore"
)

const maxClockSkew = time.Second

func (a *App) checkDurability(ctx context.Context) (Verdict, string) {
	switch unsafe, err := a.DB.UnsafeSettings(ctx); {
	case err != nil:
		return Failing, err.Error()
	case len(unsafe) > 0:
		return Failing, "With " + strings.Join(unsafe, " and ") + ", a crash can lose orders and payments that were acknowledged."
	default:
		return Sound, "The database writes each commit to disk."
	}
}

// checkClock compares with the database, which every node shares.
func (a *App) checkClock(ctx context.Context) (Verdict, string) {
	before := a.Runtime.Now()
	theirs, err := a.DB.Clock(ctx)
	if err != nil {
		return Failing, err.Error()
	}
	if skew := max(before.Sub(theirs), theirs.Sub(a.Runtime.Now())); skew > maxClockSkew {
		return Warning, fmt.Sprintf("It is %s from the database's, so nodes may disagree on when sales open and orders close. Run NTP.", skew.Round(time.Second))
	}
	return Sound, "It agrees with the database's."
}

func (a *App) checkReplica(ctx context.Context, index int) (Verdict, string) {
	switch lag, err := a.DB.Replicas.Lag(ctx, index); {
	case errors.Is(err, context.DeadlineExceeded) || ctx.Err() != nil:
		return Failing, fmt.Sprintf("A write did not reach it in %s, so it is not used. Is it replicating this database?", checkupTimeout)
	case err != nil:
		return Failing, err.Error()
	case lag > sqlstore.MaxLag/2:
		return Warning, fmt.Sprintf("A write took %s to reach it. It is left out while it is %s behind.", lag.Round(time.Millisecond), sqlstore.MaxLag)
	default:
		return Sound, fmt.Sprintf("A write reached it in %s.", lag.Round(time.Millisecond))
	}
}

// checkRedisServers judges each server, and gives the first warning if there is one.
func (a *App) checkRedisServers(judge func(redisstore.ServerSettings) (Verdict, string)) checkup {
	return func(ctx context.Context) (verdict Verdict, detail string) {
		servers, err := a.Redis.Inspect(ctx)
		if err != nil {
			return Warning, "Its settings cannot be read: " + err.Error()
		}
		for _, server := range servers {
			if verdict, detail = judge(server); verdict != Sound && len(servers) > 1 {
				return verdict, server.Addr + ": " + detail
			}
		}
		return verdict, detail
	}
}

func judgeEviction(server redisstore.ServerSettings) (Verdict, string) {
	switch {
	case !server.MemoryLimited:
		return Warning, "Redis has no maxmemory, so it can grow until the system kills it. Set one, with maxmemory-policy volatile-lru."
	case server.EvictionPolicy == "noeviction":
		return Warning, "Under noeviction a full Redis refuses writes, and SQL takes the load. Set maxmemory-policy volatile-lru."
	case strings.HasPrefix(server.EvictionPolicy, "allkeys"):
		return Warning, "Under " + server.EvictionPolicy + " a full Redis may drop views and shares that are not yet stored. volatile-lru keeps them."
	default:
		return Sound, "A full Redis drops only keys that would expire anyway."
	}
}

func judgePersistence(server redisstore.ServerSettings) (Verdict, string) {
	switch {
	case server.RDB && server.StopsOnFailedSave:
		return Warning, "One failed RDB snapshot makes Redis refuse writes, and SQL takes the load. Set stop-writes-on-bgsave-error no."
	case server.AOF && server.SyncsEveryWrite:
		return Warning, "appendfsync always makes requests wait for Redis's disk, though SQL is the record. Set appendfsync everysec."
	case server.AOF:
		return Sound, "With AOF, a restart of Redis loses about a second of views and shares."
	default:
		return Sound, "Without AOF, a restart of Redis loses rate windows and the latest views and shares, and no order or sign-in."
	}
}
