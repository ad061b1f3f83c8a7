CREATE TABLE shop (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  namespace VARCHAR(16) NOT NULL,
  currency VARCHAR(3) NOT NULL,
  demo BOOLEAN NOT NULL,
  shipping_fee BIGINT NOT NULL,
  free_shipping_from BIGINT,
  show_stock BOOLEAN NOT NULL
) {{.Table}};

CREATE TABLE id_leases (
  worker INTEGER PRIMARY KEY,
  until_ms BIGINT NOT NULL
) {{.Table}};

CREATE TABLE outbox (
  id {{.Key}},
  topic VARCHAR(100) NOT NULL,
  consumer VARCHAR(100) NOT NULL,
  payload {{.Text}} NOT NULL,
  attempts INTEGER NOT NULL,
  claim BIGINT,
  due_at {{.Time}} NOT NULL,
  dead BOOLEAN NOT NULL,
  last_error {{.Text}} NOT NULL,
  created_at {{.Time}} NOT NULL
) {{.Table}};
CREATE INDEX outbox_due ON outbox (dead, due_at);
