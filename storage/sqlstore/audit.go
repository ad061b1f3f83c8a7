package sqlstore

import (
	"context"
	"fmt"
)

// rule is a query for the rows that break one rule of the books, and a format that
// describes such a row by one %s for each column.
type rule struct {
	format string
	query  string
}

func (db *DB) audit(ctx context.Context, rules ...rule) ([]string, error) {
	var found []string
	for _, rule := range rules {
		lines, err := db.breaches(ctx, rule)
		if err != nil {
			return nil, fmt.Errorf("auditing %q: %w", rule.format, err)
		}
		found = append(found, lines...)
	}
	return found, nil
}

func (db *DB) breaches(ctx context.Context, rule rule) ([]string, error) {
	rows, err := db.read(ctx).QueryContext(ctx, rule.query)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	columns, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	var lines []string
	for rows.Next() {
		texts, values := make([][]byte, len(columns)), make([]any, len(columns))
		for i := range values {
			values[i] = &texts[i]
		}
		if err := rows.Scan(values...); err != nil {
			return nil, err
		}
		for i, text := range texts {
			values[i] = text
		}
		lines = append(lines, fmt.Sprintf(rule.format, values...))
	}
	return lines, rows.Err()
}
