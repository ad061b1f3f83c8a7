package resolvers

import (
	"fmt"
	"strings"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

// input turns arguments into domain values, and gathers what is wrong with them.
type input struct{ domain.Check }

func (in *input) id(field string, kind model.Kind, text string) domain.ID {
	actual, id := model.ParseID(text)
	in.That(actual == kind, field, "Must be an id of the type %s.", kind)
	return id
}

func (in *input) optionalID(field string, kind model.Kind, text *string) domain.ID {
	if text == nil {
		return 0
	}
	return in.id(field, kind, *text)
}

func (in *input) money(field, text string) domain.Money {
	amount, err := domain.ParseMoney(text)
	in.Add(field, err)
	return amount
}

func (in *input) optionalMoney(field string, text *string) *domain.Money {
	if text == nil {
		return nil
	}
	return new(in.money(field, *text))
}

// lines keeps a list that was left out apart from an empty one.
func (in *input) lines(lines []*generated.LineInput) []domain.Units {
	if lines == nil {
		return nil
	}
	units := make([]domain.Units, len(lines))
	for i, line := range lines {
		variant := in.id(fmt.Sprintf("lines.%d.variantId", i), model.VariantKind, line.VariantID)
		units[i] = domain.Units{VariantID: variant, Quantity: line.Quantity}
	}
	return units
}

// attempt runs a mutation's use case if its input is sound, and sorts the outcome into a result,
// user errors or a top-level error.
func attempt[T any](in *input, useCase func() (T, error)) (T, []*model.UserError, error) {
	var result, none T
	err := in.Err()
	if err == nil {
		if result, err = useCase(); err == nil {
			return result, nil, nil
		}
	}
	refusals, err := userErrors(err)
	return none, refusals, err
}

// userErrors lists the refusals in err, or returns err if it is more than that.
func userErrors(err error) ([]*model.UserError, error) {
	var list []*model.UserError
	for _, refusal := range domain.Refusals(err) {
		if refusal.Code.ConcernsRequest() {
			return nil, refusal
		}
		list = append(list, &model.UserError{
			Code: refusal.Code, Message: refusal.Message,
			Field: fieldPath(refusal.Field),
		})
	}
	if list == nil {
		return nil, err
	}
	return list, nil
}

func fieldPath(dotted string) []string {
	if dotted == "" {
		return nil
	}
	return strings.Split(dotted, ".")
}

// deleting is the whole of a mutation that deletes one thing.
func deleting(kind model.Kind, text string, remove func(domain.ID) error) (*generated.DeletePayload, error) {
	var in input
	id := in.id("id", kind, text)
	deleted, refusals, err := attempt(&in, func() (*string, error) { return &text, remove(id) })
	return &generated.DeletePayload{DeletedID: deleted, UserErrors: refusals}, err
}

// lookUp is the whole of a query for one thing. What the caller may not see is null.
func lookUp[R, T any](kind model.Kind, text string, wrapAll func([]*R) []*T, fetch func(domain.ID) (*R, error)) (*T, error) {
	var in input
	id := in.id("id", kind, text)
	if err := in.Err(); err != nil {
		return nil, err
	}
	row, err := orNull(fetch(id))
	return model.One(wrapAll, row), err
}

// paged is the end of a query for a page. The size was checked with the query's other limits.
func paged[R, T any](in *input, first *int, after *string, wrapAll func([]R) []T, list func(domain.PageRequest) (domain.Page[R], error)) (*model.Connection[T], error) {
	if err := in.Err(); err != nil {
		return nil, err
	}
	request := domain.PageRequest{First: domain.DefaultPageSize, After: orZero(after)}
	assign(&request.First, first)
	page, err := list(request)
	if err != nil {
		return nil, err
	}
	return model.Connect(page, wrapAll), nil
}

func orNull[T any](found T, err error) (none T, _ error) {
	if domain.Is(err, domain.NotFound) {
		return none, nil
	}
	return found, err
}

func orZero[T any](optional *T) (value T) {
	assign(&value, optional)
	return value
}

// assign sets a field unless its input was left out.
func assign[T any](field, optional *T) {
	if optional != nil {
		*field = *optional
	}
}
