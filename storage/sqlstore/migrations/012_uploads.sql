CREATE TABLE catalog_imports (
  id {{.Key}},
  staff_id BIGINT NOT NULL,
  file_name VARCHAR(255) NOT NULL,
  encoding VARCHAR(40) NOT NULL,
  dry_run BOOLEAN NOT NULL,
  skip_bad_rows BOOLEAN NOT NULL,
  status VARCHAR(20) NOT NULL,
  done INTEGER NOT NULL,
  total INTEGER NOT NULL,
  report {{.Text}},
  claim BIGINT,
  claimed_until {{.Time}} NOT NULL,
  attempts INTEGER NOT NULL,
  created_at {{.Time}} NOT NULL,
  finished_at {{.Time}}
) {{.Table}};
CREATE INDEX catalog_imports_unfinished ON catalog_imports (finished_at, id);

CREATE TABLE image_uploads (
  id {{.Key}},
  owner_id BIGINT NOT NULL,
  name VARCHAR(80) NOT NULL,
  bytes INTEGER NOT NULL,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  created_at {{.Time}} NOT NULL
) {{.Table}};
CREATE UNIQUE INDEX image_uploads_name ON image_uploads (name, owner_id);
CREATE INDEX image_uploads_owner ON image_uploads (owner_id, id);
