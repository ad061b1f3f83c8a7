package main

import (
	"fmt"

	"github.com/pailou-shop/pailou/app"
)

type auditCommand struct{}

func (auditCommand) Run(i *invocation) error {
	return i.withApp(func(shop *app.App) error {
		discrepancies, err := shop.Audit(i.ctx)
		if err != nil {
			return err
		}
		for _, line := range discrepancies {
			i.printf("%s\n", line)
		}
		if len(discrepancies) > 0 {
			return fmt.Errorf("the books do not balance (discrepancies: %d)", len(discrepancies))
		}
		i.printf("The books balance.\n")
		return nil
	})
}
