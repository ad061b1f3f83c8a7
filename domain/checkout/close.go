package checkout

import (
	"context"
	"errors"
	"fmt"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/inventory"
	"github.com/pailou-shop/pailou/domain/order"
)

const expiredBatch = 200

// Closer ends orders that go unpaid, and gives back what they held exactly once.
type Closer struct {
	domain.Runtime
	Orders *order.Service
	Stock  *inventory.Service
	// OnClosed runs in the transaction that closes an order, before its stock is locked.
	OnClosed []Step
	// LastCall may still get expired orders paid. If it fails they close all the same.
	LastCall func(ctx context.Context, expired []*order.Order) error
}

// Cancel closes an unpaid order for its buyer or for staff. Cancelling a closed order
// returns it as it is, so a retry is harmless.
func (c *Closer) Cancel(ctx context.Context, actor domain.Actor, id domain.ID) (*order.Order, error) {
	o, err := c.Orders.For(ctx, actor, id)
	if err != nil {
		return nil, err
	}
	reason := order.ByStaff
	if o.CustomerID == actor.ID {
		reason = order.ByBuyer
	}
	return c.close(ctx, o.CustomerID, id, reason, actor.ID)
}

// CloseExpired closes the shard's orders that are past their deadline, however long ago.
// An order that fails is left for the next run, and holds up no other.
func (c *Closer) CloseExpired(ctx context.Context, shard domain.Shard) (closed int, err error) {
	var after domain.ID
	var failure error
	asking := c.LastCall != nil
	for {
		batch, err := c.Orders.Expired(ctx, shard, after, expiredBatch)
		if err != nil || len(batch) == 0 {
			return closed, errors.Join(failure, err)
		}
		// One failed call ends the asking, so a gateway that is down delays a run only once.
		asking = asking && c.LastCall(ctx, batch) == nil
		for _, o := range batch {
			after = o.ID
			switch _, err := c.close(ctx, o.CustomerID, o.ID, order.ByTimeout, 0); {
			case err == nil:
				closed++
			case !domain.Is(err, domain.InvalidState):
				failure = fmt.Errorf("closing order %s: %w", o.Number(), err)
			}
		}
	}
}

func (c *Closer) close(ctx context.Context, customer, id domain.ID, reason order.CloseReason, actor domain.ID) (*order.Order, error) {
	return domain.InTx(ctx, c, func(ctx context.Context) (*order.Order, error) {
		o, err := c.Orders.Lock(ctx, customer, id)
		if err != nil || o.Status == order.Closed {
			return o, err
		}
		o.CloseReason = reason
		if err := c.Orders.Move(ctx, o, order.Closed, actor, ""); err != nil {
			return nil, err
		}
		if err := runSteps(ctx, c.OnClosed, o); err != nil {
			return nil, err
		}
		lines, err := c.Orders.Lines(ctx, []domain.ID{id})
		if err != nil {
			return nil, err
		}
		return o, c.Stock.Release(ctx, order.Units(lines))
	})
}
