-- Terms are made in Go, of lower-case ASCII, so no database cuts or folds text in its own way.
{{if .SQLite}}
CREATE VIRTUAL TABLE item_search USING fts5(terms, content='', contentless_delete=1, detail=none, tokenize=ascii);
{{else if .Postgres}}
CREATE TABLE item_search (
  item_id {{.Key}},
  terms TSVECTOR NOT NULL
);
CREATE INDEX item_search_terms ON item_search USING GIN (terms);
{{else}}
CREATE TABLE item_search (
  item_id {{.Key}},
  terms {{.Text}} NOT NULL,
  FULLTEXT INDEX item_search_terms (terms)
) {{.Table}};
{{end}}
