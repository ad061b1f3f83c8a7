# Run `go generate ./graph/generated` after changing graph/schema or graph/model.
# There is no resolver block, so nothing is ever written into resolvers/.
schema:
  - graph/schema/*.graphqls

exec:
  package: generated
  layout: follow-schema
  dir: graph/generated

# Inputs and payloads are generated. A type of the same name in graph/model is used instead.
model:
  package: generated
  filename: graph/generated/models.go
autobind:
  - github.com/pailou-shop/pailou/graph/model

omit_complexity: true
omit_getters: true
omit_root_models: true
skip_mod_tidy: true
skip_validation: true

directives:
  cacheable:
    skip_runtime: true

models:
  ID:
    model: github.com/99designs/gqlgen/graphql.ID
  Int:
    model: github.com/99designs/gqlgen/graphql.Int
  Date:
    model: github.com/pailou-shop/pailou/graph/scalar.Date
  DateTime:
    model: github.com/pailou-shop/pailou/graph/scalar.DateTime
  Decimal:
    model: github.com/pailou-shop/pailou/graph/scalar.Decimal
  Money:
    model: github.com/pailou-shop/pailou/domain.Money
    fields:
      amount:
        fieldName: String
