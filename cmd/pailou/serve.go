package main

import (
	"runtime"

	"github.com/pailou-shop/pailou/app"
)

type serveCommand struct{}

func (serveCommand) Run(i *invocation) error {
	defer runtime.KeepAlive(ballast())
	listener, err := i.config.Listen()
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	return i.withApp(func(shop *app.App) error {
		if err := shop.Prepare(i.ctx); err != nil {
			return err
		}
		i.printf("Pailou is listening on %s\n  Storefront  %[2]s/\n  Console     %[2]s/admin/\n  GraphiQL    %[2]s/playground\n  API         %[2]s/graphql\n", listener.Addr(), shop.PublicURL)
		if i.config.Demo {
			i.printf("This is a demo shop. Sign in as admin, staff or customer, with the password %s\n", app.DemoPassword)
			i.printf("The sample partner has the client id %s, and the same password as its secret.\n", app.DemoClientID)
		}
		return shop.Serve(i.ctx, listener)
	})
}
