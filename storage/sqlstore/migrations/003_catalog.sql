CREATE TABLE categories (
  id {{.Key}},
  parent_id BIGINT,
  name VARCHAR(100) NOT NULL,
  position INTEGER NOT NULL,
  FOREIGN KEY (parent_id) REFERENCES categories (id)
) {{.Table}};

CREATE TABLE items (
  id {{.Key}},
  title VARCHAR(250) NOT NULL,
  selling_point VARCHAR(500) NOT NULL,
  category_id BIGINT,
  on_sale BOOLEAN NOT NULL,
  images {{.Text}} NOT NULL,
  popularity BIGINT NOT NULL DEFAULT 0,
  listed BOOLEAN NOT NULL,
  price BIGINT NOT NULL,
  created_at {{.Time}} NOT NULL,
  updated_at {{.Time}} NOT NULL,
  FOREIGN KEY (category_id) REFERENCES categories (id)
) {{.Table}};
CREATE INDEX items_by_age ON items (listed, id);
CREATE INDEX items_by_price ON items (listed, price, id);
CREATE INDEX items_by_popularity ON items (listed, popularity, id);
CREATE INDEX items_in_category ON items (listed, category_id, id, price);
CREATE INDEX items_in_category_by_price ON items (category_id, listed, price, id);
CREATE INDEX items_in_category_by_popularity ON items (category_id, listed, popularity, id, price);

CREATE TABLE item_descriptions (
  item_id {{.Key}},
  html {{.Text}} NOT NULL,
  FOREIGN KEY (item_id) REFERENCES items (id) ON DELETE CASCADE
) {{.Table}};

CREATE TABLE variants (
  id {{.Key}},
  item_id BIGINT NOT NULL,
  sku VARCHAR(100) NOT NULL,
  options {{.Text}} NOT NULL,
  price BIGINT NOT NULL CHECK (price > 0),
  compare_at_price BIGINT,
  on_sale BOOLEAN NOT NULL,
  position INTEGER NOT NULL,
  FOREIGN KEY (item_id) REFERENCES items (id) ON DELETE CASCADE
) {{.Table}};
CREATE UNIQUE INDEX variants_sku ON variants (sku);
CREATE INDEX variants_item ON variants (item_id);

CREATE TABLE stock (
  variant_id {{.Key}},
  tracked BOOLEAN NOT NULL,
  on_hand BIGINT NOT NULL,
  held BIGINT NOT NULL CHECK (held >= 0),
  FOREIGN KEY (variant_id) REFERENCES variants (id) ON DELETE CASCADE
) {{.Table}};

CREATE TABLE stock_adjustments (
  id {{.Key}},
  variant_id BIGINT NOT NULL,
  delta BIGINT NOT NULL,
  on_hand_after BIGINT NOT NULL,
  reason VARCHAR(200) NOT NULL,
  actor_id BIGINT,
  created_at {{.Time}} NOT NULL,
  FOREIGN KEY (variant_id) REFERENCES variants (id) ON DELETE CASCADE
) {{.Table}};
CREATE INDEX stock_adjustments_variant ON stock_adjustments (variant_id, id);
