package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/redis/go-redis/v9"
)

// stores are the run's own database and Redis keys.
type stores struct {
	name, databaseURL string
}

func (o *options) withStores(ctx context.Context, use func(stores) error) (err error) {
	own := stores{name: "pailou_bench_" + strings.ToLower(rand.Text()[:12])}
	afterwards := context.WithoutCancel(ctx)
	if o.RedisURL != "" {
		defer func() { err = errors.Join(err, deleteKeys(afterwards, o.RedisURL, own.name)) }()
	}
	if o.DatabaseURL == "" {
		return use(own)
	}
	address, err := url.Parse(o.DatabaseURL)
	if err != nil {
		return err
	}
	if err := execute(ctx, o.DatabaseURL, requireDurability, "CREATE DATABASE "+own.name); err != nil {
		return err
	}
	defer func() {
		err = errors.Join(err, execute(afterwards, o.DatabaseURL, "DROP DATABASE "+own.name+" WITH (FORCE)"))
	}()
	address.Path = own.name
	own.databaseURL = address.String()
	return use(own)
}

const requireDurability = `DO $$ BEGIN
	IF 'off' IN (current_setting('fsync'), current_setting('synchronous_commit')) THEN
		RAISE 'fsync or synchronous_commit is off, and only durable commits are measured';
	END IF;
END $$`

func execute(ctx context.Context, databaseURL string, statements ...string) error {
	conn, err := pgx.Connect(ctx, databaseURL)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	for _, statement := range statements {
		if _, err := conn.Exec(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}

func deleteKeys(ctx context.Context, redisURL, prefix string) error {
	options, err := redis.ParseURL(redisURL)
	if err != nil {
		return err
	}
	server := redis.NewClient(options)
	defer func() { _ = server.Close() }()
	keys := server.Scan(ctx, 0, prefix+"*", 1000).Iterator()
	_, err = server.Pipelined(ctx, func(deleting redis.Pipeliner) error {
		for key := range keys.Vals(ctx) {
			deleting.Unlink(ctx, key)
		}
		return keys.Err()
	})
	return err
}

// storePastOrders adds one-line orders that closed unpaid, ten for each made-up customer, so that
// the books still balance.
func (s stores) storePastOrders(ctx context.Context, orders int) error {
	return execute(ctx, s.databaseURL, fmt.Sprintf(`
		INSERT INTO users (id, username, email, phone, password_hash, role, disabled, referral_code, created_at)
		SELECT n, 'past' || n, '', '', '', 'CUSTOMER', false, 'PAST' || n, now() FROM generate_series(1, %[1]d / 10 + 1) n;

		WITH numbered AS (SELECT *, row_number() OVER () - 1 AS place FROM variants)
		INSERT INTO order_lines (order_id, customer_id, position, variant_id, item_id, sku, title, options, quantity, unit_price, discount)
		SELECT n, 1 + n %% (%[1]d / 10 + 1), 0, id, item_id, sku, sku, options, 1, price, 0
		FROM generate_series(1, %[1]d) n JOIN numbered ON place = n %% (SELECT count(*) FROM variants) ORDER BY n;

		INSERT INTO orders (id, customer_id, status, close_reason, subtotal, discount, shipping_fee, total, address, idempotency_key, request_hash, created_at, pay_by)
		SELECT order_id, customer_id, 'CLOSED', 'TIMEOUT', unit_price, 0, 0, unit_price,
			'{"recipient":"A buyer","phone":"13800000000","province":"Zhejiang","city":"Hangzhou","street":"1 Market Street"}',
			md5(order_id::text), repeat(md5(order_id::text), 2), at, at + interval '30 minutes'
		FROM order_lines, LATERAL (SELECT now() - interval '1 day' - (%[1]d - order_id) * interval '30 seconds' AS at) placed;

		INSERT INTO order_events (id, order_id, customer_id, kind, note, created_at)
		SELECT id * 2 + step, id, customer_id, kind, '', created_at FROM orders, (VALUES (0, 'PLACED'), (1, 'CLOSED')) kinds (step, kind) ORDER BY 1`, orders))
}
