package main

import (
	"errors"
	"slices"

	"github.com/pailou-shop/pailou/app"
)

type doctorCommand struct{}

func (doctorCommand) Run(i *invocation) error {
	return i.withApp(func(shop *app.App) error {
		findings := shop.Doctor(i.ctx)
		for _, finding := range findings {
			i.printf("%-4s  %-12s  %s\n", finding.Verdict, finding.Part, finding.Detail)
		}
		if slices.ContainsFunc(findings, func(finding app.Finding) bool { return finding.Verdict == app.Failing }) {
			return errors.New("the set-up has faults")
		}
		return nil
	})
}
