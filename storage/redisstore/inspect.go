package redisstore

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/redis/go-redis/v9"
)

// ServerSettings is how one server is set up.
type ServerSettings struct {
	Addr           string
	MemoryLimited  bool
	EvictionPolicy string
	AOF            bool
	// The rest is false where CONFIG is forbidden, as on most hosted services.
	SyncsEveryWrite, RDB, StopsOnFailedSave bool
}

// Inspect reads the settings of every server that takes writes.
func (c *Client) Inspect(ctx context.Context) ([]ServerSettings, error) {
	var mu sync.Mutex
	var found []ServerSettings
	err := c.EachServer(ctx, func(ctx context.Context, server *redis.Client) error {
		info := server.InfoMap(ctx)
		if info.Err() != nil {
			return info.Err()
		}
		config := func(name string) string { return server.ConfigGet(ctx, name).Val()[name] }
		settings := ServerSettings{
			Addr:          server.Options().Addr,
			MemoryLimited: info.Item("Memory", "maxmemory") != "0", EvictionPolicy: info.Item("Memory", "maxmemory_policy"),
			AOF: info.Item("Persistence", "aof_enabled") == "1", SyncsEveryWrite: config("appendfsync") == "always",
			RDB: config("save") != "", StopsOnFailedSave: config("stop-writes-on-bgsave-error") == "yes",
		}
		mu.Lock()
		defer mu.Unlock()
		found = append(found, settings)
		return nil
	})
	slices.SortFunc(found, func(a, b ServerSettings) int { return strings.Compare(a.Addr, b.Addr) })
	return found, err
}
