package resolvers

import (
	"context"
	"reflect"
	"regexp"

	"github.com/99designs/gqlgen/graphql"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain/activity"
	"github.com/pailou-shop/pailou/graph/model"
)

// ownAffairs are the mutations in which staff are just shoppers. Any other is recorded, so a new
// one cannot be forgotten.
var ownAffairs = regexp.MustCompile(`^(signIn$|cart|address|like|favorite|checkIn$|viewRecord|shareRecord)`)

// Recorder is the gqlgen extension that writes staff's mutations to the activity log.
type Recorder struct{ *Resolver }

// ExtensionName implements graphql.HandlerExtension.
func (Recorder) ExtensionName() string { return "ActivityRecorder" }

// Validate implements graphql.HandlerExtension.
func (Recorder) Validate(graphql.ExecutableSchema) error { return nil }

// InterceptField does not let a mutation run unless it can be recorded.
func (r Recorder) InterceptField(ctx context.Context, next graphql.Resolver) (any, error) {
	field := graphql.GetFieldContext(ctx)
	if field.Object != "Mutation" {
		return next(ctx)
	}
	actor := auth.ActorOf(ctx)
	if !actor.IsStaff() || ownAffairs.MatchString(field.Field.Name) {
		return next(ctx)
	}
	arguments := field.Field.ArgumentMap(graphql.GetOperationContext(ctx).Variables)
	subject, _ := arguments["id"].(string)
	entry, err := r.Operations.Activity.Begin(ctx, actor, field.Field.Name, subject, arguments)
	if err != nil {
		return nil, err
	}
	// A panic leaves this outcome.
	entry.Outcome = activity.Failed
	defer func() {
		if err := r.Operations.Activity.Conclude(ctx, entry); err != nil {
			r.Log.ErrorContext(ctx, "the outcome of a staff action was not recorded", "action", entry.Action, "error", err)
		}
	}()
	payload, err := next(ctx)
	if entry.Outcome = activity.OutcomeOf(err); err == nil {
		readPayload(payload, entry)
	}
	return payload, err
}

// readPayload takes the outcome from a payload's user errors and, if the entry has no subject,
// takes the payload's first node for it.
func readPayload(payload any, entry *activity.Entry) {
	fields := reflect.Indirect(reflect.ValueOf(payload))
	if fields.Kind() != reflect.Struct {
		return
	}
	for _, field := range fields.Fields() {
		if !field.CanInterface() || field.IsZero() {
			continue
		}
		switch value := field.Interface().(type) {
		case []*model.UserError:
			if len(value) > 0 {
				entry.Outcome = activity.Refused
			}
		case model.Node:
			if entry.Subject == "" {
				entry.Subject = value.ID()
			}
		}
	}
}
