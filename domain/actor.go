package domain

import "slices"

// Role says what an account may do. Each role may do what the ones before it may.
type Role string

// The roles, weakest first.
const (
	Customer Role = "CUSTOMER"
	Staff    Role = "STAFF"
	Admin    Role = "ADMIN"
)

// Covers reports whether r may do what needed may. An unknown role covers nothing.
func (r Role) Covers(needed Role) bool {
	ranks := []Role{Customer, Staff, Admin}
	return slices.Contains(ranks, needed) && slices.Index(ranks, r) >= slices.Index(ranks, needed)
}

// Actor is who a use case runs for. The zero value is an anonymous visitor.
type Actor struct {
	ID ID
	// Role is what this credential allows, which can be less than the account's role.
	Role      Role
	SessionID ID
}

// SignedIn reports whether the actor has an account.
func (a Actor) SignedIn() bool { return a.ID != 0 }

// IsStaff reports whether the actor has staff powers.
func (a Actor) IsStaff() bool { return a.Role.Covers(Staff) }

// MaySee reports whether the actor may read what belongs to owner.
func (a Actor) MaySee(owner ID) bool { return a.SignedIn() && a.ID == owner || a.IsStaff() }
