package redisstore

import (
	"context"
	"strconv"
	"strings"
	"sync"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/order"
)

const maxUnsentSignals = 4096

// OrderSignals implements order.Signals by relaying one node's signals to the others. A slow or
// absent Redis loses signals, and delays no order.
type OrderSignals struct {
	order.Signals
	client *Client
	unsent chan domain.ID
}

// NewOrderSignals wraps this node's own signals. Nothing is relayed until Run.
func NewOrderSignals(client *Client, local order.Signals) *OrderSignals {
	return &OrderSignals{Signals: local, client: client, unsent: make(chan domain.ID, maxUnsentSignals)}
}

func (s *OrderSignals) Raise(order domain.ID) {
	s.Signals.Raise(order)
	select {
	case s.unsent <- order:
	default:
	}
}

// Run relays in both directions until ctx ends. The subscription reconnects by itself.
func (s *OrderSignals) Run(ctx context.Context) error {
	channel := s.client.key("orders", "changed")
	subscription := s.client.redis.Subscribe(ctx, channel)
	var receiving sync.WaitGroup
	receiving.Go(func() {
		for message := range subscription.Channel() {
			for text := range strings.FieldsSeq(message.Payload) {
				id, _ := strconv.ParseInt(text, 10, 64)
				s.Signals.Raise(domain.ID(id))
			}
		}
	})
	defer receiving.Wait()
	for {
		select {
		case <-ctx.Done():
			return subscription.Close()
		case id := <-s.unsent:
			batch := strconv.AppendInt(nil, int64(id), 10)
			for range len(s.unsent) {
				batch = strconv.AppendInt(append(batch, ' '), int64(<-s.unsent), 10)
			}
			s.client.redis.Publish(ctx, channel, batch)
		}
	}
}
