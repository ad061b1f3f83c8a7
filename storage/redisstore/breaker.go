package redisstore

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"
)

const (
	probeInterval = 250 * time.Millisecond
	// settling covers the nodes that notice a recovery later than this one, and clocks a little apart.
	settling = 2 * time.Second
)

// ErrDown is what a command fails with, at once, while its server does not answer.
var ErrDown = errors.New("redis is down")

// breakers is what the breakers of one client share.
type breakers struct {
	log      *slog.Logger
	probeKey string
	running  context.Context
	stop     context.CancelFunc
	open     atomic.Int32
	// steadySince is in Unix microseconds.
	steadySince atomic.Int64
}

func newBreakers(log *slog.Logger, prefix string) *breakers {
	all := &breakers{log: log, probeKey: prefix + "probe"}
	all.running, all.stop = context.WithCancel(context.Background())
	all.steadySince.Store(time.Now().UnixMicro())
	return all
}

func (all *breakers) guard(server *redis.Client) *redis.Client {
	b := &breaker{all: all, server: server, tripped: make(chan struct{}, 1)}
	server.AddHook(b)
	go b.watch(context.WithValue(all.running, probing{}, true))
	return server
}

// breaker keeps commands from one server from its first failure until a probe gets an answer.
// The probes run in the background, so no request waits to find out, and an idle node sees an
// outage as a busy one does.
type breaker struct {
	all     *breakers
	server  *redis.Client
	tripped chan struct{}
	// outage is nil while the server answers.
	outage atomic.Pointer[error]
	// peer is the address that the last connection reached.
	peer atomic.Value
	// misses counts the probes whose key lay in another server's slot.
	misses int
}

type probing struct{}

func (b *breaker) watch(ctx context.Context) {
	ticker := time.NewTicker(probeInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		case <-b.tripped:
		}
		switch err := b.probe(ctx); {
		case errors.Is(err, redis.ErrClosed): // The server has left its cluster.
			b.reset()
			return
		case ctx.Err() != nil:
		case err != nil:
			b.trip(err)
		case b.reset():
			b.all.log.Info("Redis is back", "server", b.server.Options().Addr)
		}
	}
}

// probe deletes a key that never exists. A server that is read-only or cannot save still answers
// reads, but it could not forget a ticket, and so counts as down. In a cluster, each probe tries
// another key until one is this server's.
func (b *breaker) probe(ctx context.Context) error {
	err := b.server.Del(ctx, b.all.probeKey+strconv.Itoa(b.misses)).Err()
	if redis.HasErrorPrefix(err, "CLUSTERDOWN") {
		b.all.doubt()
	} else if !redis.HasErrorPrefix(err, "MOVED") && !redis.HasErrorPrefix(err, "ASK") {
		return err
	}
	b.misses++
	return nil
}

func (b *breaker) trip(cause error) {
	if b.outage.CompareAndSwap(nil, new(fmt.Errorf("%w: %s", ErrDown, cause.Error()))) {
		b.all.doubt()
		b.all.open.Add(1)
		b.all.log.Warn("Redis is down; serving without it", "server", b.server.Options().Addr, "error", cause)
		// One broken connection is no outage, so the first probe does not wait for its turn.
		select {
		case b.tripped <- struct{}{}:
		default:
		}
	}
}

func (b *breaker) reset() bool {
	if b.outage.Load() == nil {
		return false
	}
	b.all.doubt()
	b.outage.Store(nil)
	b.all.open.Add(-1)
	return true
}

func (all *breakers) doubt() { all.steadySince.Store(time.Now().Add(settling).UnixMicro()) }

// unanswered tells a failure of the server or the network from a reply, and from a caller who left.
func unanswered(err error) bool {
	if err == nil {
		return false
	}
	_, reply := errors.AsType[redis.Error](err)
	return !reply && !errors.Is(err, context.Canceled) && !errors.Is(err, redis.ErrClosed) && !errors.Is(err, ErrDown)
}

// refusal says why a command is not to be sent.
func (b *breaker) refusal(ctx context.Context) error {
	if outage := b.outage.Load(); outage != nil && ctx.Value(probing{}) == nil {
		return *outage
	}
	return ctx.Err()
}

func (b *breaker) note(err error) error {
	if unanswered(err) {
		b.trip(err)
	}
	return err
}

// DialHook notices a switch of master in which no command failed.
func (b *breaker) DialHook(next redis.DialHook) redis.DialHook {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := next(ctx, network, address)
		if err != nil {
			return nil, err
		}
		peer := conn.RemoteAddr().String()
		if last := b.peer.Swap(peer); last != nil && last != peer {
			b.all.doubt()
		}
		return conn, nil
	}
}

func (b *breaker) ProcessHook(next redis.ProcessHook) redis.ProcessHook {
	return func(ctx context.Context, command redis.Cmder) error {
		if err := b.refusal(ctx); err != nil {
			return err
		}
		return b.note(next(ctx, command))
	}
}

func (b *breaker) ProcessPipelineHook(next redis.ProcessPipelineHook) redis.ProcessPipelineHook {
	return func(ctx context.Context, commands []redis.Cmder) error {
		if err := b.refusal(ctx); err != nil {
			for _, command := range commands {
				command.SetErr(err)
			}
			return err
		}
		return b.note(next(ctx, commands))
	}
}
