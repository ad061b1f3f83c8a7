package domain

import (
	"database/sql"
	"database/sql/driver"
)

// ID identifies a stored thing. Later things have larger ids. Zero means none, and is stored as NULL.
type ID int64

// IDs issues ids that no other node issues.
type IDs interface {
	NewID() ID
}

// Value implements driver.Valuer.
func (id ID) Value() (driver.Value, error) {
	return sql.NullInt64{Int64: int64(id), Valid: id != 0}.Value()
}

// Scan implements sql.Scanner.
func (id *ID) Scan(src any) error {
	var stored sql.NullInt64
	err := stored.Scan(src)
	*id = ID(stored.Int64)
	return err
}
