package domain

import "context"

// Tracer is told when a call to a store begins, and through done when it ends. It asks for the
// call's name only if it keeps the call. The name holds no value from the call.
type Tracer func(ctx context.Context, name func() string) (done func(failed bool))
