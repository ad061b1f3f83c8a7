CREATE TABLE ledger_accounts (
  customer_id BIGINT NOT NULL,
  book VARCHAR(16) NOT NULL,
  balance BIGINT NOT NULL,
  entry_count INTEGER NOT NULL,
  PRIMARY KEY (customer_id, book),
  CHECK (book <> 'WALLET' OR balance >= 0)
) {{.Table}};

CREATE TABLE ledger_entries (
  id {{.Key}},
  customer_id BIGINT NOT NULL,
  book VARCHAR(16) NOT NULL,
  kind VARCHAR(32) NOT NULL,
  reference VARCHAR(64) NOT NULL,
  order_id BIGINT,
  amount BIGINT NOT NULL CHECK (amount <> 0),
  position INTEGER NOT NULL,
  balance BIGINT NOT NULL,
  created_at {{.Time}} NOT NULL
) {{.Table}};
CREATE UNIQUE INDEX ledger_entries_identity ON ledger_entries (customer_id, book, kind, reference);
CREATE UNIQUE INDEX ledger_entries_position ON ledger_entries (customer_id, book, position);
CREATE INDEX ledger_entries_order ON ledger_entries (order_id);
