CREATE TABLE users (
  id {{.Key}},
  username VARCHAR(64) NOT NULL,
  email VARCHAR(254) NOT NULL,
  phone VARCHAR(32) NOT NULL,
  password_hash VARCHAR(200) NOT NULL,
  role VARCHAR(16) NOT NULL,
  disabled BOOLEAN NOT NULL,
  referral_code VARCHAR(16) NOT NULL,
  referrer_id BIGINT,
  created_at {{.Time}} NOT NULL
) {{.Table}};
CREATE UNIQUE INDEX users_referral_code ON users (referral_code);
CREATE INDEX users_referrer ON users (referrer_id, id);

CREATE TABLE logins (
  login_key VARCHAR(254) {{if .Postgres}}COLLATE "C"{{end}} PRIMARY KEY,
  user_id BIGINT NOT NULL,
  FOREIGN KEY (user_id) REFERENCES users (id)
) {{.Table}};
CREATE INDEX logins_user ON logins (user_id);

CREATE TABLE sessions (
  id {{.Key}},
  user_id BIGINT NOT NULL,
  ticket_hash VARCHAR(64) NOT NULL,
  shared BOOLEAN NOT NULL,
  user_agent VARCHAR(250) NOT NULL,
  ip_address VARCHAR(64) NOT NULL,
  created_at {{.Time}} NOT NULL,
  expires_at {{.Time}} NOT NULL,
  FOREIGN KEY (user_id) REFERENCES users (id)
) {{.Table}};
CREATE UNIQUE INDEX sessions_ticket ON sessions (ticket_hash);
CREATE INDEX sessions_user ON sessions (user_id);
CREATE INDEX sessions_expiry ON sessions (expires_at);

CREATE TABLE addresses (
  id {{.Key}},
  customer_id BIGINT NOT NULL,
  recipient VARCHAR(100) NOT NULL,
  phone VARCHAR(32) NOT NULL,
  province VARCHAR(100) NOT NULL,
  city VARCHAR(100) NOT NULL,
  district VARCHAR(100) NOT NULL,
  street VARCHAR(250) NOT NULL,
  is_default BOOLEAN NOT NULL,
  FOREIGN KEY (customer_id) REFERENCES users (id)
) {{.Table}};
CREATE INDEX addresses_customer ON addresses (customer_id);
