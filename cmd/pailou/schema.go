package main

import (
	"github.com/vektah/gqlparser/v2/formatter"

	"github.com/pailou-shop/pailou/app"
)

type schemaCommand struct{}

func (schemaCommand) Run(i *invocation) error {
	formatter.NewFormatter(i.stdout, formatter.WithIndent("  ")).FormatSchema(app.Schema())
	return nil
}
