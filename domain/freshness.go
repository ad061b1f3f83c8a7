package domain

import "context"

type (
	allowLagKey    struct{}
	readPrimaryKey struct{}
)

// AllowLag lets the item lists read under ctx come from a replica, and so be up to a second old.
// Money, stock and identity are read from the primary all the same.
func AllowLag(ctx context.Context) context.Context {
	return context.WithValue(ctx, allowLagKey{}, true)
}

// ReadPrimary overrules AllowLag, whichever comes first. It is for reads that fill a cache.
func ReadPrimary(ctx context.Context) context.Context {
	return context.WithValue(ctx, readPrimaryKey{}, true)
}

// MayLag reports whether reads under ctx may be slightly out of date.
func MayLag(ctx context.Context) bool {
	return ctx.Value(allowLagKey{}) != nil && ctx.Value(readPrimaryKey{}) == nil
}
