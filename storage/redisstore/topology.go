package redisstore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
)

const (
	// SQL can answer instead, so a slow Redis is given up on soon.
	defaultTimeout = time.Second
	// A command whose reply was lost may have run, and not every command bears repeating.
	noRetries = -1
	// An open breaker hides the errors that would prompt a cluster client to look for a new master.
	clusterRefresh = 2 * time.Second
)

// guard is given each server's own client before its first command.
type guard func(server *redis.Client) *redis.Client

var errBadURL = errors.New("the Redis URL must look like redis://:password@host:6379/0, " +
	"or begin with redis+sentinel://, redis+cluster:// or redis+ring://")

// connect reads the topology from the URL's scheme, and leaves the rest to go-redis.
func connect(address string, guard guard) (redis.UniversalClient, error) {
	// The parser's own error would quote the password.
	parsed, err := url.Parse(address)
	if err != nil {
		return nil, errBadURL
	}
	var topology string
	parsed.Scheme, topology, _ = strings.Cut(parsed.Scheme, "+")
	open := map[string]func(*url.URL) (redis.UniversalClient, error){
		"": guard.single, "sentinel": guard.sentinel, "cluster": guard.cluster, "ring": guard.ring,
	}[topology]
	// A password with a bare slash, ? or # in it is cut there, and its tail would be quoted too.
	if open == nil || parsed.Opaque != "" || parsed.User == nil && strings.Contains(address, "@") && !strings.Contains(address, "password=") {
		return nil, errBadURL
	}
	client, err := open(parsed)
	if err != nil {
		return nil, fmt.Errorf("the Redis URL: %w", err)
	}
	return client, nil
}

func (g guard) server(options *redis.Options) *redis.Client {
	options.DialTimeout, options.ReadTimeout = cmp.Or(options.DialTimeout, defaultTimeout), cmp.Or(options.ReadTimeout, defaultTimeout)
	options.MaxRetries, options.DialerRetries, options.ContextTimeoutEnabled = noRetries, 1, true
	return g(redis.NewClient(options))
}

func (g guard) single(address *url.URL) (redis.UniversalClient, error) {
	options, err := redis.ParseURL(address.String())
	if err != nil {
		return nil, err
	}
	return g.server(options), nil
}

func (g guard) sentinel(address *url.URL) (redis.UniversalClient, error) {
	options, err := redis.ParseFailoverURL(address.String())
	switch {
	case err != nil:
		return nil, err
	case options.MasterName == "":
		return nil, errors.New("it needs master_name, the name by which the sentinels know the master")
	case options.RouteByLatency || options.RouteRandomly || options.ReplicaOnly:
		return nil, errReplicaReads
	}
	options.DialTimeout, options.ReadTimeout = cmp.Or(options.DialTimeout, defaultTimeout), cmp.Or(options.ReadTimeout, defaultTimeout)
	options.MaxRetries, options.DialerRetries, options.ContextTimeoutEnabled = noRetries, 1, true
	return g(redis.NewFailoverClient(options)), nil
}

var errReplicaReads = errors.New("reading from Redis replicas is not supported, since one may still hold a revoked ticket")

func (g guard) cluster(address *url.URL) (redis.UniversalClient, error) {
	options, err := redis.ParseClusterURL(address.String())
	switch {
	case err != nil:
		return nil, err
	case options.RouteByLatency || options.RouteRandomly || options.ReadOnly:
		return nil, errReplicaReads
	}
	options.DialTimeout, options.ReadTimeout = cmp.Or(options.DialTimeout, defaultTimeout), cmp.Or(options.ReadTimeout, defaultTimeout)
	options.NewClient, options.ClusterStateReloadInterval, options.ContextTimeoutEnabled = g.server, clusterRefresh, true
	return redis.NewClusterClient(options), nil
}

// ring gives every shard the URL's options. Keys stay with a shard that is down: if they moved,
// nodes would disagree for a while on where a key lives, and old values would return with it.
func (g guard) ring(address *url.URL) (redis.UniversalClient, error) {
	query := address.Query()
	hosts := append(query["addr"], address.Host)
	query.Del("addr")
	address.RawQuery = query.Encode()
	names, shards := map[string]string{}, map[string]*redis.Options{}
	for _, address.Host = range hosts {
		options, err := redis.ParseURL(address.String())
		if err != nil {
			return nil, err
		}
		names[options.Addr], shards[options.Addr] = options.Addr, options
	}
	return redis.NewRing(&redis.RingOptions{
		Addrs: names, MaxRetries: noRetries,
		NewClient:   func(shard *redis.Options) *redis.Client { return g.server(shards[shard.Addr]) },
		HeartbeatFn: func(context.Context, *redis.Client) bool { return true },
	}), nil
}
