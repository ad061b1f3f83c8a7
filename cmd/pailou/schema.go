package main

import (
	"regexp"
	"strings"

	"github.com/vektah/gqlparser/v2/formatter"

	"github.com/pailou-shop/pailou/app"
)

type schemaCommand struct{}

func (schemaCommand) Run(i *invocation) error {
	var text strings.Builder
	formatter.NewFormatter(&text, formatter.WithIndent("  ")).FormatSchema(app.Schema())
	// The served schema does not declare the code generator's directive.
	i.printf("%s", regexp.MustCompile(` @goField\(.*?\)`).ReplaceAllString(text.String(), ""))
	return nil
}
