package model

import "github.com/pailou-shop/pailou/domain/account"

const UserKind Kind = "User"

type (
	UserConnection = Connection[*User]
	UserEdge       = Edge[*User]
)

// User is only ever built for the account's owner or for staff.
type User struct {
	*account.User
	Batch *Batch[*User]
}

func Users(users []*account.User) []*User {
	return Batched(users, func(user *account.User, batch *Batch[*User]) *User { return &User{user, batch} })
}

func (u *User) ID() string     { return UserKind.ID(u.User.ID) }
func (u *User) Email() *string { return Optional(u.User.Email) }
func (u *User) Phone() *string { return Optional(u.User.Phone) }
