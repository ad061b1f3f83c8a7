-- Each node that has read replicas keeps writing its own clock here, in Unix microseconds.
CREATE TABLE heartbeats (
  node {{.Key}},
  beat BIGINT NOT NULL
) {{.Table}};
