package app_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/domain/account"
	"github.com/pailou-shop/pailou/graph/model"
	"github.com/pailou-shop/pailou/jobs/outbox"
	"github.com/pailou-shop/pailou/storage/sqlstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

type eventProbe struct {
	Name  string `json:"name"`
	Token string `json:"token,omitempty"`
}

func (eventProbe) Topic() string { return "test.probe" }

// eventConsumer starts a shop with one more consumer.
func eventConsumer(t *testing.T, handle func(context.Context, eventProbe) error) *apptest.Shop {
	t.Helper()
	return apptest.Start(t, apptest.BeforeServing(func(node *app.App) { outbox.Subscribe(node.Outbox, "probe", handle) }))
}

func TestEventExistsIfAndOnlyIfItsTransactionCommitted(t *testing.T) {
	t.Parallel()
	var handled sync.Map
	shop := eventConsumer(t, func(_ context.Context, event eventProbe) error {
		handled.Store(event.Name, true)
		return nil
	})
	receiver, rt := shop.Receiver("CUSTOMER_REGISTERED"), shop.App.Runtime

	type result struct {
		user *account.User
		err  error
	}
	results := apptest.Together(30, func(i int) (r result) {
		ctx, hangUp := context.WithCancel(t.Context())
		defer hangUp()
		r.err = rt.InTx(ctx, func(ctx context.Context) (err error) {
			name := fmt.Sprint("probe-", i)
			if r.user, err = shop.App.API.Core.Accounts.Register(ctx, account.Registration{Username: name, Password: apptest.Password}, "CUSTOMER"); err != nil {
				return err
			}
			if err := rt.Publish(ctx, eventProbe{Name: name}); err != nil || i%3 == 0 {
				return err
			}
			if i%3 == 1 {
				return errors.New("a later step failed")
			}
			hangUp() // The work succeeds, and the commit fails.
			return nil
		})
		return r
	})
	shop.Drain()

	var committed, announced []string
	for i, r := range results {
		require.Equal(t, i%3 == 0, r.err == nil, r.err)
		_, missing := sqlstore.Accounts{DB: shop.App.DB}.User(t.Context(), r.user.ID)
		_, seen := handled.Load(r.user.Username)
		require.Equal(t, missing == nil, seen)
		if missing == nil {
			committed = append(committed, model.UserKind.ID(r.user.ID))
		}
	}
	for _, message := range receiver.Await(10) {
		announced = append(announced, message.Get("data.id").String())
	}
	require.ElementsMatch(t, committed, announced)
	require.Len(t, receiver.Log().Array(), 10)
}

func TestChangeFailsIfItsEventCannotBeStored(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, buyer := shop.Variant("30.00", 5), shop.Customer()
	shop.Receiver("ORDER_PLACED")

	storagetest.Exec(t, shop.Database, "ALTER TABLE webhook_deliveries RENAME COLUMN body TO broken")
	require.Equal(t, "INTERNAL", buyer.TryOrder(apptest.Lines(apptest.Line(tea, 1))).Code())

	require.Equal(t, 5, shop.Available(tea))
}

func TestDeadLetterIsListedAndRetried(t *testing.T) {
	t.Parallel()
	var mended atomic.Bool
	var handled atomic.Int64
	shop := eventConsumer(t, func(context.Context, eventProbe) error {
		if !mended.Load() {
			return errors.New("no \x00route")
		}
		handled.Add(1)
		return nil
	})
	probe := eventProbe{Name: "one", Token: "hunter2"}
	require.NoError(t, shop.App.Runtime.Publish(t.Context(), probe, probe, probe, probe))
	const list = `{ deadLetters { nodes{id topic consumer payload attempts lastError} } }`
	for range outbox.MaxAttempts {
		shop.Drain()
		shop.Advance(time.Hour)
	}
	call := func(client *apptest.Client, mutation, id string) string {
		return client.Do(`mutation($id: ID!) { `+mutation+`(id: $id) { userErrors{code} } }`, apptest.Vars{"id": id}).Code()
	}

	letters := shop.Staff().Must(list, nil).Get("nodes")
	ids := apptest.Texts(letters.Get("#.id"))
	require.Len(t, ids, 4)
	require.JSONEq(t, `["test.probe", "probe", 20, "no route"]`, letters.Get("0.[topic,consumer,attempts,lastError]").Raw)
	require.JSONEq(t, `{"name": "one", "token": "[hidden]"}`, letters.Get("0.payload").String())

	mended.Store(true)
	require.Empty(t, call(shop.Staff(), "deadLetterRetry", ids[0]))
	shop.Drain()
	require.EqualValues(t, 1, handled.Load())
	require.Equal(t, "NOT_FOUND", call(shop.Staff(), "deadLetterRetry", ids[0]))
	require.Equal(t, "FORBIDDEN", call(shop.Staff(), "deadLetterDiscard", ids[1]))
	require.Empty(t, call(shop.Admin(), "deadLetterDiscard", ids[1]))
	require.EqualValues(t, 2, shop.Staff().Must(`mutation { deadLetterRetryAll { count } }`, nil).Get("count").Int())
	shop.Drain()
	require.EqualValues(t, 3, handled.Load())
	require.Empty(t, shop.Staff().Must(list, nil).Get("nodes").Array())
}
