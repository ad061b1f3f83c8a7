package limits

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/pailou-shop/pailou/domain"
)

// checkValue refuses what the validator lets through but the shop cannot use.
func (e *Extension) checkValue(value any, kind *ast.Type) error {
	if value == nil {
		return nil
	}
	if list := reflect.ValueOf(value); list.Kind() == reflect.Slice {
		return e.checkList(list, kind)
	}
	definition := e.schema.Types[kind.Name()]
	if object, ok := value.(map[string]any); ok {
		for _, field := range definition.Fields {
			if err := e.checkValue(object[field.Name], field.Type); err != nil {
				return domain.At(field.Name, err)
			}
		}
		return nil
	}
	switch text := fmt.Sprint(value); {
	case strings.ContainsRune(text, 0) || !utf8.ValidString(text):
		return badInput("Text must be UTF-8 and must not hold a NUL character.")
	case definition.Kind == ast.Enum && definition.EnumValues.ForName(text) == nil:
		return badInput("This is not a value of %s.", definition.Name)
	case definition.Name == "Int":
		if _, err := strconv.ParseInt(text, 10, 32); err != nil {
			return badInput("An Int must be a whole number that fits in 32 bits.")
		}
	}
	return nil
}

func (e *Extension) checkList(list reflect.Value, kind *ast.Type) error {
	if list.Len() > MaxListLength {
		return badInput("A list may have at most %d entries.", MaxListLength)
	}
	for i := range list.Len() {
		if err := e.checkValue(list.Index(i).Interface(), kind); err != nil {
			return domain.At(strconv.Itoa(i), err)
		}
	}
	return nil
}

func badInput(format string, args ...any) error {
	return domain.Refuse(domain.BadUserInput, format, args...)
}
