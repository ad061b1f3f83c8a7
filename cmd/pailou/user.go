package main

import (
	"bufio"
	"strings"

	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
)

type userCommand struct {
	Create userCreateCommand `cmd:"" help:"Create an account."`
}

type userCreateCommand struct {
	Username      string `required:"" help:"The name to sign in with."`
	Email         string `help:"The account's email address."`
	Role          string `default:"customer" enum:"customer,staff,admin" help:"customer, staff or admin."`
	PasswordStdin bool   `required:"" help:"Read the password from the first line of standard input."`
}

func (c userCreateCommand) Run(i *invocation) error {
	lines := bufio.NewScanner(i.stdin)
	if lines.Scan(); lines.Err() != nil {
		return lines.Err()
	}
	return i.withApp(func(shop *app.App) error {
		registration := account.Registration{Username: c.Username, Email: c.Email, Password: lines.Text()}
		user, err := shop.API.Core.Accounts.Register(i.ctx, registration, domain.Role(strings.ToUpper(c.Role)))
		if err == nil {
			i.printf("Created the %s account %s.\n", c.Role, user.Username)
		}
		return err
	})
}
