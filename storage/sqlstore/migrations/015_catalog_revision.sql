CREATE TABLE catalog_revision (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  revision BIGINT NOT NULL
) {{.Table}};
INSERT INTO catalog_revision (id, revision) SELECT 1, 0 FROM (SELECT 1 AS one) once WHERE NOT EXISTS (SELECT 1 FROM catalog_revision);
