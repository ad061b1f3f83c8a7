ALTER TABLE users ADD COLUMN email_verified BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE sessions ADD COLUMN authenticated_at {{.Time}};
UPDATE sessions SET authenticated_at = created_at;

CREATE TABLE signing_keys (
  serial INTEGER PRIMARY KEY,
  name VARCHAR(64) NOT NULL,
  sealed {{.Text}} NOT NULL,
  signs_from {{.Time}} NOT NULL
) {{.Table}};

CREATE TABLE sso_clients (
  id {{.Key}},
  client_id VARCHAR(64) NOT NULL,
  confidential BOOLEAN NOT NULL,
  name VARCHAR(100) NOT NULL,
  trusted BOOLEAN NOT NULL,
  disabled BOOLEAN NOT NULL,
  redirect_uris {{.Text}},
  post_logout_redirect_uris {{.Text}},
  backchannel_logout_uri VARCHAR(500) NOT NULL,
  scopes {{.Text}},
  exchange_audiences {{.Text}},
  secret_hash VARCHAR(64) NOT NULL,
  old_secret_hash VARCHAR(64) NOT NULL,
  old_secret_until {{.Time}} NOT NULL,
  created_at {{.Time}} NOT NULL
) {{.Table}};
CREATE UNIQUE INDEX sso_clients_name ON sso_clients (client_id);

CREATE TABLE sso_grants (
  id {{.Key}},
  user_id BIGINT NOT NULL,
  client_id BIGINT NOT NULL,
  scopes {{.Text}} NOT NULL,
  created_at {{.Time}} NOT NULL,
  last_used_at {{.Time}} NOT NULL,
  FOREIGN KEY (user_id) REFERENCES users (id),
  FOREIGN KEY (client_id) REFERENCES sso_clients (id)
) {{.Table}};
CREATE UNIQUE INDEX sso_grants_pair ON sso_grants (user_id, client_id);

CREATE TABLE sso_authorizations (
  id {{.Key}},
  user_id BIGINT NOT NULL,
  client_id BIGINT NOT NULL,
  session_id BIGINT NOT NULL,
  scopes {{.Text}} NOT NULL,
  offline BOOLEAN NOT NULL,
  authenticated_at {{.Time}} NOT NULL,
  code_hash VARCHAR(64) NOT NULL,
  redirect_uri VARCHAR(500) NOT NULL,
  challenge VARCHAR(64) NOT NULL,
  nonce VARCHAR(255) NOT NULL,
  generation INTEGER NOT NULL,
  advanced_at {{.Time}} NOT NULL,
  revoked BOOLEAN NOT NULL,
  created_at {{.Time}} NOT NULL,
  expires_at {{.Time}} NOT NULL,
  FOREIGN KEY (user_id) REFERENCES users (id),
  FOREIGN KEY (client_id) REFERENCES sso_clients (id)
) {{.Table}};
CREATE UNIQUE INDEX sso_authorizations_code ON sso_authorizations (code_hash);
CREATE INDEX sso_authorizations_user ON sso_authorizations (user_id, session_id);
CREATE INDEX sso_authorizations_client ON sso_authorizations (client_id);
CREATE INDEX sso_authorizations_expiry ON sso_authorizations (expires_at);

CREATE TABLE sso_revoked_tokens (
  id VARCHAR(64) PRIMARY KEY,
  expires_at {{.Time}} NOT NULL
) {{.Table}};
CREATE INDEX sso_revoked_tokens_expiry ON sso_revoked_tokens (expires_at);
