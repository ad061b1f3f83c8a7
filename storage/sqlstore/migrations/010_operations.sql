CREATE TABLE job_states (
  name VARCHAR(100) PRIMARY KEY,
  schedule VARCHAR(200) NOT NULL,
  paused BOOLEAN NOT NULL,
  ticked_until {{.Time}} NOT NULL
) {{.Table}};

CREATE TABLE job_runs (
  id {{.Key}},
  job VARCHAR(100) NOT NULL,
  triggered_by VARCHAR(16) NOT NULL,
  tick {{.Time}},
  status VARCHAR(16) NOT NULL,
  scheduled_at {{.Time}} NOT NULL,
  started_at {{.Time}},
  finished_at {{.Time}},
  idle BOOLEAN NOT NULL,
  shares {{.Text}}
) {{.Table}};
CREATE UNIQUE INDEX job_runs_tick ON job_runs (job, tick);
CREATE INDEX job_runs_job ON job_runs (job, id);
CREATE INDEX job_runs_status ON job_runs (status, id);

CREATE TABLE job_days (
  job VARCHAR(100) NOT NULL,
  day VARCHAR(10) NOT NULL,
  succeeded INTEGER NOT NULL,
  failed INTEGER NOT NULL,
  skipped INTEGER NOT NULL,
  PRIMARY KEY (job, day)
) {{.Table}};

CREATE TABLE nodes (
  id {{.Key}},
  name VARCHAR(100) NOT NULL,
  serves_api BOOLEAN NOT NULL,
  runs_jobs BOOLEAN NOT NULL,
  started_at {{.Time}} NOT NULL,
  seen_at {{.Time}} NOT NULL
) {{.Table}};

CREATE TABLE webhooks (
  id {{.Key}},
  url VARCHAR(2000) NOT NULL,
  description VARCHAR(200) NOT NULL,
  events {{.Text}} NOT NULL,
  paused BOOLEAN NOT NULL,
  seed VARCHAR(64) NOT NULL,
  old_seed VARCHAR(64) NOT NULL,
  old_seed_until {{.Time}},
  created_at {{.Time}} NOT NULL
) {{.Table}};

-- No foreign key, so that deleting a webhook can never fail the order that is writing to it.
CREATE TABLE webhook_deliveries (
  id {{.Key}},
  webhook_id BIGINT NOT NULL,
  event VARCHAR(50) NOT NULL,
  body {{.Text}} NOT NULL,
  status VARCHAR(16) NOT NULL,
  failures INTEGER NOT NULL,
  attempts {{.Text}},
  claim BIGINT,
  due_at {{.Time}},
  created_at {{.Time}} NOT NULL,
  updated_at {{.Time}} NOT NULL
) {{.Table}};
CREATE INDEX webhook_deliveries_due ON webhook_deliveries (webhook_id, due_at);
CREATE INDEX webhook_deliveries_log ON webhook_deliveries (webhook_id, id);
CREATE INDEX webhook_deliveries_age ON webhook_deliveries (updated_at);

CREATE TABLE activities (
  id {{.Key}},
  actor_id BIGINT NOT NULL,
  actor_role VARCHAR(16) NOT NULL,
  ip_address VARCHAR(64) NOT NULL,
  action VARCHAR(100) NOT NULL,
  arguments {{.Text}} NOT NULL,
  subject VARCHAR(100) NOT NULL,
  outcome VARCHAR(16) NOT NULL,
  created_at {{.Time}} NOT NULL
) {{.Table}};
CREATE INDEX activities_actor ON activities (actor_id, id);
CREATE INDEX activities_action ON activities (action, id);
CREATE INDEX activities_subject ON activities (subject, id);
CREATE INDEX activities_created ON activities (created_at);
