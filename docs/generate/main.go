// Command generate writes the manual's two reference pages from the code. Run it from the top
// of the repository: go run ./docs/generate
package main

import (
	"errors"
	"log"
	"os"
	"strings"
)

func main() {
	err := errors.Join(
		os.WriteFile("docs/api.md", []byte(apiReference()), 0o644),
		os.WriteFile("docs/configuration.md", []byte(configurationReference()), 0o644),
	)
	if err != nil {
		log.Fatal(err)
	}
}

// row returns a line of a Markdown table.
func row(cells ...string) string {
	escape := strings.NewReplacer("|", `\|`, "\n", " ")
	for i, cell := range cells {
		cells[i] = escape.Replace(cell)
	}
	return "| " + strings.Join(cells, " | ") + " |\n"
}
