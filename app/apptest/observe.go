package apptest

import (
	"context"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/pailou-shop/pailou/domain"
)

const maxTogether = 128

// Together runs call n times, up to 128 at once, and returns the results in order.
func Together[T any](n int, call func(i int) T) []T {
	results := make([]T, n)
	start := make(chan struct{})
	var group errgroup.Group
	group.SetLimit(maxTogether)
	for i := range n {
		group.Go(func() error {
			<-start
			results[i] = call(i)
			return nil
		})
		if i == min(n, maxTogether)-1 {
			close(start)
		}
	}
	_ = group.Wait()
	return results
}

// Tally counts replies by their Code. Successes count under "".
func Tally(replies []Reply) map[string]int {
	counts := map[string]int{}
	for _, reply := range replies {
		counts[reply.Code()]++
	}
	return counts
}

type statementLog struct {
	mu         sync.Mutex
	statements []string
}

// Statements returns the SQL that the requests of the client handed to use cause.
// Background work is left out.
func (c *Client) Statements(use func(*Client)) []string { return c.observed("sql", use) }

// SteadyStatements is Statements without reads of the catalogue's revision. Those fall to whichever
// request is first in a beat of the cache, so an exact count of browsing must leave them out.
func (c *Client) SteadyStatements(use func(*Client)) []string {
	return slices.DeleteFunc(c.Statements(use), func(statement string) bool {
		return strings.HasPrefix(statement, "SELECT") && strings.Contains(statement, "catalog_revision")
	})
}

// RedisTrips is Statements for round trips to Redis, each named by its first command.
func (c *Client) RedisTrips(use func(*Client)) []string { return c.observed("redis", use) }

func (c *Client) observed(store string, use func(*Client)) []string {
	agent, log := c.Shop.Unique("observed"), &statementLog{}
	c.Shop.statements.Store(store+agent, log)
	use(c.With("User-Agent", agent))
	c.Shop.statements.Delete(store + agent)
	log.mu.Lock()
	defer log.mu.Unlock()
	return log.statements
}

func (s *Shop) observe(ctx context.Context, statement string) { s.record(ctx, "sql", statement) }

func (s *Shop) observeRedis(ctx context.Context, command string) {
	// A new connection's greeting is no cost of the request that happened to open it.
	if command != "hello" && command != "client" && command != "select" {
		s.record(ctx, "redis", command)
	}
}

func (s *Shop) record(ctx context.Context, store, statement string) {
	if found, ok := s.statements.Load(store + domain.ClientOf(ctx).UserAgent); ok {
		log := found.(*statementLog)
		log.mu.Lock()
		defer log.mu.Unlock()
		log.statements = append(log.statements, statement)
	}
}
