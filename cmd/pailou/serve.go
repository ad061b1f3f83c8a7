package main

import "github.com/pailou-shop/pailou/app"

type serveCommand struct{}

func (serveCommand) Run(i *invocation) error {
	listener, err := i.config.Listen()
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	return i.withApp(func(shop *app.App) error {
		if err := shop.Prepare(i.ctx); err != nil {
			return err
		}
		i.printf("Pailou is listening on %s\n  API       %[2]s/graphql\n  GraphiQL  %[2]s/playground\n", listener.Addr(), shop.PublicURL)
		if i.config.Demo {
			i.printf("This is a demo shop. Sign in as admin, staff or customer, with the password %s\n", app.DemoPassword)
		}
		return shop.Serve(i.ctx, listener)
	})
}
