package main

import (
	"fmt"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/pailou-shop/pailou/app"
)

const configurationIntroduction = `# Configuration

Generated from the flags by ` + "`go run ./docs/generate`. `pailou --help`" + ` lists the commands.

Every command takes these flags, migrates the database if needed, and may run beside a live server.
Each flag is also an environment variable: ` + "`--database-url` is `PAILOU_DATABASE_URL`" + `. Pass secrets
that way, since other users of a machine can read a command line.
`

func configurationReference() string {
	var groups []string
	rows := map[string]string{}
	for _, flag := range kong.Must(&app.Config{}).Model.Flags {
		if flag.Group == nil || flag.Hidden {
			continue
		}
		if rows[flag.Group.Title] == "" {
			groups = append(groups, flag.Group.Title)
		}
		byDefault := ""
		if flag.Default != "" {
			byDefault = "`" + flag.Default + "`"
		}
		rows[flag.Group.Title] += row("`--"+flag.Name+"`", byDefault, flag.Help)
	}

	var page strings.Builder
	page.WriteString(configurationIntroduction)
	for _, group := range groups {
		fmt.Fprintf(&page, "\n## %s\n\n| Flag | Default | Meaning |\n|---|---|---|\n%s", group, rows[group])
	}
	return page.String()
}
