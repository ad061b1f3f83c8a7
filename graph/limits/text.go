package limits

import (
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/lexer"
	"github.com/vektah/gqlparser/v2/parser"
)

// checkText leaves a syntax error for the executor to report.
func checkText(query string) error {
	if len(query) > MaxQueryBytes {
		return tooCostly("A query may be at most %d bytes long. Send long values as variables.", MaxQueryBytes)
	}
	source := &ast.Source{Input: query}
	if countTokens(source) > MaxTokens {
		return tooCostly("A query may have at most %d tokens.", MaxTokens)
	}
	document, _ := parser.ParseQuery(source)
	if document == nil {
		return nil
	}
	repeats := map[string]int{}
	for _, operation := range document.Operations {
		countNames(operation.SelectionSet, repeats)
	}
	for _, fragment := range document.Fragments {
		countNames(fragment.SelectionSet, repeats)
	}
	for name, times := range repeats {
		if times > MaxRepeats {
			return tooCostly("A query may select one name at most %d times, and %s is there %d times.", MaxRepeats, name, times)
		}
	}
	return nil
}

func countTokens(source *ast.Source) int {
	tokens := lexer.New(source)
	for count := 0; ; count++ {
		if token, err := tokens.ReadToken(); err != nil || token.Kind == lexer.EOF {
			return count
		}
	}
}

func countNames(selections ast.SelectionSet, repeats map[string]int) {
	for _, selection := range selections {
		switch selection := selection.(type) {
		case *ast.Field:
			repeats[selection.Alias]++
			countNames(selection.SelectionSet, repeats)
		case *ast.InlineFragment:
			countNames(selection.SelectionSet, repeats)
		case *ast.FragmentSpread:
			repeats["..."+selection.Name]++
		}
	}
}
