ALTER TABLE orders ADD COLUMN refunded BIGINT NOT NULL DEFAULT 0;
ALTER TABLE order_lines ADD COLUMN refunded_quantity INTEGER NOT NULL DEFAULT 0;

CREATE TABLE payments (
  id {{.Key}},
  customer_id BIGINT NOT NULL,
  order_id BIGINT,
  method VARCHAR(20) NOT NULL,
  status VARCHAR(20) NOT NULL,
  amount BIGINT NOT NULL CHECK (amount > 0),
  refunded BIGINT NOT NULL,
  surplus VARCHAR(20) NOT NULL,
  credit BIGINT NOT NULL,
  user_coupon_id BIGINT,
  idempotency_key VARCHAR(64) NOT NULL,
  request_hash VARCHAR(64) NOT NULL,
  return_url VARCHAR(256) NOT NULL,
  quit_url VARCHAR(256) NOT NULL,
  checkout {{.Text}} NOT NULL,
  gateway_number VARCHAR(128) NOT NULL,
  created_at {{.Time}} NOT NULL,
  pay_by {{.Time}} NOT NULL,
  expires_at {{.Time}} NOT NULL,
  paid_at {{.Time}},
  next_query_at {{.Time}},
  queries INTEGER NOT NULL,
  prompted_at {{.Time}},
  refund_sent_at {{.Time}},
  CHECK (refunded BETWEEN 0 AND amount)
) {{.Table}};
CREATE UNIQUE INDEX payments_idempotency ON payments (customer_id, idempotency_key);
CREATE INDEX payments_order ON payments (order_id, customer_id, id);
CREATE INDEX payments_status ON payments (status, order_id, id);
CREATE INDEX payments_due ON payments (next_query_at);

CREATE TABLE refunds (
  id {{.Key}},
  customer_id BIGINT NOT NULL,
  payment_id BIGINT,
  order_id BIGINT,
  cause VARCHAR(20) NOT NULL,
  status VARCHAR(20) NOT NULL,
  amount BIGINT NOT NULL CHECK (amount >= 0),
  goods {{.Text}},
  by_lines BOOLEAN NOT NULL,
  restock BOOLEAN NOT NULL,
  reason VARCHAR(500) NOT NULL,
  reply VARCHAR(500) NOT NULL,
  asked_by BIGINT,
  decided_by BIGINT,
  idempotency_key VARCHAR(64) NOT NULL,
  request_hash VARCHAR(64) NOT NULL,
  created_at {{.Time}} NOT NULL,
  refunded_at {{.Time}},
  next_try_at {{.Time}},
  tries INTEGER NOT NULL
) {{.Table}};
CREATE UNIQUE INDEX refunds_idempotency ON refunds (asked_by, idempotency_key);
CREATE INDEX refunds_order ON refunds (order_id);
CREATE INDEX refunds_payment ON refunds (payment_id);
CREATE INDEX refunds_status ON refunds (status, id);

CREATE TABLE payment_exceptions (
  id {{.Key}},
  kind VARCHAR(32) NOT NULL,
  number VARCHAR(64) NOT NULL,
  occurrence BIGINT NOT NULL,
  payment_id BIGINT,
  refund_id BIGINT,
  reason VARCHAR(500) NOT NULL,
  created_at {{.Time}} NOT NULL,
  resolved_at {{.Time}},
  resolved_by BIGINT,
  resolution VARCHAR(500) NOT NULL
) {{.Table}};
CREATE UNIQUE INDEX payment_exceptions_identity ON payment_exceptions (number, kind, occurrence);
CREATE INDEX payment_exceptions_open ON payment_exceptions (resolved_at, id);

CREATE TABLE shipments (
  order_id {{.Key}},
  customer_id BIGINT NOT NULL,
  carrier VARCHAR(60) NOT NULL,
  tracking_number VARCHAR(100) NOT NULL,
  shipped_at {{.Time}} NOT NULL,
  complete_by {{.Time}} NOT NULL
) {{.Table}};
