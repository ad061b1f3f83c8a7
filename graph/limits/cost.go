package limits

import (
	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/pailou-shop/pailou/domain"
)

// assumedListLength stands for the length of a list that has no page size.
const assumedListLength = 5

// estimator adds up how many fields an operation will resolve. Every step adds to the cost, so
// its own work is bounded too, however fragments multiply.
type estimator struct {
	limits        *Extension
	variables     map[string]any
	cost, aliases int
	checked       map[*ast.Argument]bool
}

// scope is where a selection stands.
type scope struct {
	// times is how often it will run.
	times, depth int
	// pageSize is set directly inside a connection.
	pageSize int
}

func (e *estimator) add(selections ast.SelectionSet, at scope) error {
	for _, selection := range selections {
		if e.cost++; e.cost > MaxCost {
			break
		}
		var err error
		switch selection := selection.(type) {
		case *ast.Field:
			err = e.addField(selection, at)
		case *ast.InlineFragment:
			err = e.add(selection.SelectionSet, at)
		case *ast.FragmentSpread:
			err = e.add(selection.Definition.SelectionSet, at)
		}
		if err != nil {
			return err
		}
	}
	if e.cost > MaxCost {
		return tooCostly("This query costs more than %d. Ask for smaller pages or fewer fields.", MaxCost)
	}
	return nil
}

func (e *estimator) addField(field *ast.Field, at scope) error {
	e.cost += at.times - 1
	if field.Alias != field.Name {
		e.aliases++
	}
	switch {
	case at.depth > MaxDepth:
		return tooCostly("A query may be at most %d fields deep.", MaxDepth)
	case e.aliases > MaxAliases:
		return tooCostly("A query may use at most %d aliases.", MaxAliases)
	}
	if err := e.checkArguments(field); err != nil {
		return err
	}
	size, err := e.pageSize(field)
	if err != nil {
		return err
	}
	inner := scope{times: at.times, depth: at.depth + 1}
	switch {
	case field.Definition.Type.Elem == nil:
		inner.pageSize = size
	case size > 0:
		inner.times *= size
	case at.pageSize > 0:
		inner.times *= at.pageSize
	default:
		inner.times *= assumedListLength
	}
	return e.add(field.SelectionSet, inner)
}

// checkArguments checks the values written in the query, each once.
func (e *estimator) checkArguments(field *ast.Field) error {
	for _, argument := range field.Arguments {
		if argument.Value.Kind == ast.Variable || e.checked[argument] {
			continue
		}
		if e.checked == nil {
			e.checked = map[*ast.Argument]bool{}
		}
		e.checked[argument] = true
		value, err := argument.Value.Value(nil)
		if err != nil {
			err = badInput("This number is too large.")
		} else {
			err = e.limits.checkValue(value, field.Definition.Arguments.ForName(argument.Name).Type)
		}
		if err != nil {
			return domain.At(argument.Name, err)
		}
	}
	return nil
}

// pageSize returns zero for a field that takes no page size.
func (e *estimator) pageSize(field *ast.Field) (int, error) {
	if field.Definition.Arguments.ForName("first") == nil {
		return 0, nil
	}
	first := field.ArgumentMap(e.variables)["first"]
	if first == nil {
		return domain.DefaultPageSize, nil
	}
	size, err := graphql.UnmarshalInt(first)
	if err != nil || size < 0 || size > domain.MaxPageSize {
		return 0, domain.At("first", badInput("Must be from 0 to %d.", domain.MaxPageSize))
	}
	return max(size, 1), nil
}
