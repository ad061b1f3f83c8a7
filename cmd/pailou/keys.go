package main

import "github.com/pailou-shop/pailou/app"

type keysCommand struct {
	Replace keysReplaceCommand `cmd:"" help:"Drop every signing key for a new one under this node's secret, after a secret has leaked or been lost."`
}

type keysReplaceCommand struct {
	Yes bool `required:"" help:"Confirm that the tokens which partners hold may stop working."`
}

func (keysReplaceCommand) Run(i *invocation) error {
	return i.withApp(func(shop *app.App) error {
		if err := shop.API.SignOn.Keys.Replace(i.ctx); err != nil {
			return err
		}
		i.printf("Replaced the signing keys. Every node now needs this secret.\n")
		return nil
	})
}
