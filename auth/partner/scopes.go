package partner

import (
	"slices"
	"strings"
)

// The scopes that a partner can ask for.
const (
	ScopeOpenID    = "openid"
	ScopeProfile   = "profile"
	ScopeEmail     = "email"
	ScopePhone     = "phone"
	ScopeOffline   = "offline_access"
	ScopeShopRead  = "shop:read"
	ScopeShopWrite = "shop:write"
)

// Scopes is a set of scopes.
type Scopes []string

// AllScopes lists every scope, in the order that the consent page shows them.
func AllScopes() Scopes {
	return Scopes{ScopeOpenID, ScopeProfile, ScopeEmail, ScopePhone, ScopeShopRead, ScopeShopWrite, ScopeOffline}
}

// ParseScopes reads OAuth's space-separated form.
func ParseScopes(text string) Scopes { return strings.Fields(text) }

func (s Scopes) String() string { return strings.Join(s, " ") }

// Has reports whether scope is in the set.
func (s Scopes) Has(scope string) bool { return slices.Contains(s, scope) }

// Covers reports whether every one of others is in the set.
func (s Scopes) Covers(others Scopes) bool { return len(others.Within(s)) == len(others) }

// Within returns those of s that are also in limit.
func (s Scopes) Within(limit Scopes) Scopes {
	return slices.DeleteFunc(slices.Clone(s), func(scope string) bool { return !limit.Has(scope) })
}

func (s Scopes) without(scope string) Scopes {
	return slices.DeleteFunc(slices.Clone(s), func(other string) bool { return other == scope })
}

// narrow returns the scopes asked for, or all of s if none were. Scopes never widen.
func (s Scopes) narrow(asked Scopes) (Scopes, error) {
	switch {
	case !s.Covers(asked) || len(s) == 0:
		return nil, refuse("invalid_scope", "Only these scopes are available: %s.", s)
	case len(asked) == 0:
		return s, nil
	default:
		return s.Within(asked), nil
	}
}
