package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/pailou-shop/pailou/app"
)

const apiIntroduction = `# API reference

Generated from ` + "`graph/schema` by `go run ./docs/generate`. `pailou schema`" + ` prints the same as SDL, and
the [storefront guide](storefront.md) explains the conventions.

A type named ` + "`…Connection` is a page of a list, with `nodes`, `edges`, `pageInfo` and `totalCount`" + `. Its field
takes ` + "`first` (20 by default, at most 100) and `after`" + `, which are not repeated below.
`

type apiPage struct {
	strings.Builder
	schema *ast.Schema
}

func apiReference() string {
	page := &apiPage{schema: app.Schema()}
	page.WriteString(apiIntroduction)
	roots := []string{"Query", "Mutation", "Subscription"}
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(page.schema.Types)), func(name string) bool {
		return page.schema.Types[name].BuiltIn || slices.Contains(roots, name) || isPaging(name)
	})
	for _, name := range append(roots, others...) {
		page.describe(page.schema.Types[name], slices.Contains(roots, name))
	}
	return page.String()
}

func isPaging(name string) bool {
	return strings.HasSuffix(name, "Connection") || strings.HasSuffix(name, "Edge")
}

func (p *apiPage) describe(kind *ast.Definition, sorted bool) {
	fmt.Fprintf(&p.Builder, "\n## %s\n\n%s\n", kind.Name, kind.Description)
	if len(kind.Types) > 0 {
		fmt.Fprintf(&p.Builder, "\nOne of %s.\n", strings.Join(kind.Types, ", "))
	}
	if len(kind.EnumValues) > 0 {
		p.WriteString("\n| Value | Meaning |\n|---|---|\n")
	}
	for _, value := range kind.EnumValues {
		p.WriteString(row("`"+value.Name+"`", value.Description))
	}

	fields := slices.DeleteFunc(slices.Clone(kind.Fields), func(field *ast.FieldDefinition) bool { return strings.HasPrefix(field.Name, "__") })
	if sorted {
		slices.SortFunc(fields, func(a, b *ast.FieldDefinition) int { return cmp.Compare(a.Name, b.Name) })
	}
	if len(fields) > 0 {
		p.WriteString("\n| Field | Type | Meaning |\n|---|---|---|\n")
	}
	for _, field := range fields {
		p.WriteString(row("`"+field.Name+"`", p.typeOf(field.Type, field.DefaultValue), p.meaning(field)))
	}
}

func (p *apiPage) meaning(field *ast.FieldDefinition) string {
	text := field.Description
	if guard := field.Directives.ForName("auth"); guard != nil {
		if role := guard.Arguments.ForName("role"); role != nil {
			text += " **Needs " + role.Value.Raw + ".**"
		} else {
			text += " **Needs sign-in.**"
		}
	}
	for _, argument := range field.Arguments {
		if !isPaging(field.Type.Name()) || argument.Name != "first" && argument.Name != "after" {
			text += fmt.Sprintf("<br>`%s` (%s): %s", argument.Name, p.typeOf(argument.Type, argument.DefaultValue), argument.Description)
		}
	}
	return text
}

func (p *apiPage) typeOf(kind *ast.Type, byDefault *ast.Value) string {
	text := "`" + kind.String() + "`"
	if !p.schema.Types[kind.Name()].BuiltIn {
		text = fmt.Sprintf("[%s](#%s)", text, strings.ToLower(strings.TrimSuffix(kind.Name(), "Connection")))
	}
	if byDefault != nil {
		text += " = `" + byDefault.String() + "`"
	}
	return text
}
