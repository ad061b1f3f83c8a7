CREATE TABLE cart_lines (
  customer_id BIGINT NOT NULL,
  variant_id BIGINT NOT NULL,
  quantity INTEGER NOT NULL CHECK (quantity > 0),
  seen_price BIGINT NOT NULL,
  position BIGINT NOT NULL,
  PRIMARY KEY (customer_id, variant_id),
  FOREIGN KEY (variant_id) REFERENCES variants (id) ON DELETE CASCADE
) {{.Table}};
CREATE INDEX cart_lines_variant ON cart_lines (variant_id);

-- PostgreSQL partitions orders by customer, so no foreign key points at them.
CREATE TABLE orders (
  id {{if .Postgres}}BIGINT NOT NULL{{else}}{{.Key}}{{end}},
  customer_id BIGINT NOT NULL,
  status VARCHAR(20) NOT NULL,
  close_reason VARCHAR(20) NOT NULL,
  subtotal BIGINT NOT NULL,
  discount BIGINT NOT NULL,
  shipping_fee BIGINT NOT NULL,
  total BIGINT NOT NULL CHECK (total >= 0),
  address {{.Text}} NOT NULL,
  user_coupon_id BIGINT,
  flash_sale_id BIGINT,
  idempotency_key VARCHAR(64) NOT NULL,
  request_hash VARCHAR(64) NOT NULL,
  created_at {{.Time}} NOT NULL,
  pay_by {{.Time}} NOT NULL
{{- if .Postgres}},
  PRIMARY KEY (id, customer_id)
) PARTITION BY HASH (customer_id);
{{- range 8}}
CREATE TABLE orders_{{.}} PARTITION OF orders FOR VALUES WITH (MODULUS 8, REMAINDER {{.}});
{{- end}}
{{- else}}
) {{.Table}};
{{- end}}
CREATE UNIQUE INDEX orders_idempotency ON orders (customer_id, idempotency_key);
CREATE INDEX orders_customer ON orders (customer_id, status, id);
CREATE INDEX orders_status ON orders (status, id);
CREATE INDEX orders_deadline ON orders (status, pay_by);
CREATE INDEX orders_created ON orders (created_at);

CREATE TABLE order_lines (
  order_id BIGINT NOT NULL,
  customer_id BIGINT NOT NULL,
  position INTEGER NOT NULL,
  variant_id BIGINT NOT NULL,
  item_id BIGINT NOT NULL,
  sku VARCHAR(100) NOT NULL,
  title VARCHAR(250) NOT NULL,
  options {{.Text}} NOT NULL,
  quantity INTEGER NOT NULL CHECK (quantity > 0),
  unit_price BIGINT NOT NULL,
  discount BIGINT NOT NULL,
  PRIMARY KEY (order_id, position),
  FOREIGN KEY (variant_id) REFERENCES variants (id)
) {{.Table}};
CREATE INDEX order_lines_variant ON order_lines (variant_id);

CREATE TABLE order_events (
  id {{.Key}},
  order_id BIGINT NOT NULL,
  customer_id BIGINT NOT NULL,
  kind VARCHAR(32) NOT NULL,
  note {{.Text}} NOT NULL,
  actor_id BIGINT,
  created_at {{.Time}} NOT NULL
) {{.Table}};
CREATE INDEX order_events_order ON order_events (order_id, id);
