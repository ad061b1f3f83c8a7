CREATE TABLE coupons (
  id {{.Key}},
  title VARCHAR(100) NOT NULL,
  kind VARCHAR(16) NOT NULL,
  amount BIGINT NOT NULL,
  basis_points_off INTEGER NOT NULL,
  max_discount BIGINT NOT NULL,
  min_spend BIGINT NOT NULL,
  quantity INTEGER NOT NULL,
  valid_days INTEGER NOT NULL,
  claim_from {{.Time}},
  claim_until {{.Time}},
  category_id BIGINT,
  usable_on VARCHAR(16) NOT NULL,
  points_price INTEGER NOT NULL,
  status VARCHAR(20) NOT NULL,
  revision INTEGER NOT NULL,
  claimed INTEGER NOT NULL,
  created_at {{.Time}} NOT NULL,
  CHECK (quantity = 0 OR claimed <= quantity),
  FOREIGN KEY (category_id) REFERENCES categories (id)
) {{.Table}};
CREATE INDEX coupons_open ON coupons (status, kind, id);

CREATE TABLE user_coupons (
  id {{.Key}},
  customer_id BIGINT NOT NULL,
  coupon_id BIGINT NOT NULL,
  status VARCHAR(16) NOT NULL,
  order_id BIGINT,
  top_up_id BIGINT,
  created_at {{.Time}} NOT NULL,
  expires_at {{.Time}} NOT NULL
) {{.Table}};
CREATE UNIQUE INDEX user_coupons_one_each ON user_coupons (customer_id, coupon_id);
CREATE INDEX user_coupons_coupon ON user_coupons (coupon_id, customer_id);
CREATE INDEX user_coupons_expiry ON user_coupons (status, expires_at);

CREATE TABLE coupon_log (
  id {{.Key}},
  coupon_id BIGINT NOT NULL,
  customer_id BIGINT,
  actor_id BIGINT,
  action VARCHAR(16) NOT NULL,
  note {{.Text}} NOT NULL,
  created_at {{.Time}} NOT NULL
) {{.Table}};
CREATE INDEX coupon_log_coupon ON coupon_log (coupon_id, id);
CREATE INDEX coupon_log_customer ON coupon_log (customer_id, id);

CREATE TABLE flash_sales (
  id {{.Key}},
  variant_id BIGINT NOT NULL,
  price BIGINT NOT NULL,
  quantity INTEGER NOT NULL,
  per_user_limit INTEGER NOT NULL,
  sold INTEGER NOT NULL,
  starts_at {{.Time}} NOT NULL,
  starts_at_ms BIGINT NOT NULL,
  ends_at {{.Time}} NOT NULL,
  created_at {{.Time}} NOT NULL,
  CHECK (sold BETWEEN 0 AND quantity),
  FOREIGN KEY (variant_id) REFERENCES variants (id)
) {{.Table}};
CREATE INDEX flash_sales_end ON flash_sales (ends_at);
CREATE INDEX flash_sales_variant ON flash_sales (variant_id);

CREATE TABLE flash_purchases (
  order_id {{.Key}},
  flash_sale_id BIGINT NOT NULL,
  customer_id BIGINT NOT NULL,
  idempotency_key VARCHAR(64) NOT NULL,
  quantity INTEGER NOT NULL
) {{.Table}};
CREATE INDEX flash_purchases_buyer ON flash_purchases (flash_sale_id, customer_id);
