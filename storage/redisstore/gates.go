package redisstore

import (
	"context"
	"crypto/rand"
	_ "embed"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/pailou-shop/pailou/domain/admission"
)

// Gates implements admission.Gates.
type Gates struct{ *Client }

//go:embed gates.lua
var gateSource string

var gateScript = redis.NewScript(gateSource)

// gateKeys share a hash tag, so that a cluster keeps them together.
func (s Gates) gateKeys(gate string) []string {
	return []string{s.key("gate", "{"+gate+"}"), s.key("gate", "{"+gate+"}", "pending")}
}

func (s Gates) runGate(ctx context.Context, gate, verb string, args ...any) *redis.Cmd {
	return gateScript.Run(ctx, s.redis, s.gateKeys(gate), append([]any{verb, admission.Life.Milliseconds()}, args...)...)
}

func ticketArgs(ticket admission.Ticket) []any {
	return []any{int64(ticket.UserID), ticket.Key, ticket.Quantity}
}

func (s Gates) Admit(ctx context.Context, gate string, ticket admission.Ticket, now time.Time) (admission.Verdict, string, error) {
	args := append(ticketArgs(ticket), now.UnixMilli(), now.Add(admission.Patience).UnixMilli(), rand.Text())
	answer, err := s.runGate(ctx, gate, "admit", args...).StringSlice()
	if err != nil {
		return "", "", err
	}
	return admission.Verdict(answer[0]), answer[1], nil
}

func (s Gates) Load(ctx context.Context, gate, epoch string, record *admission.Record) error {
	args := []any{epoch, record.Quantity, record.PerUser, record.From.UnixMilli(), record.Until.UnixMilli()}
	for _, ticket := range record.Tickets {
		args = append(args, ticketArgs(ticket)...)
	}
	return s.runGate(ctx, gate, "load", args...).Err()
}

func (s Gates) Confirm(ctx context.Context, gate string, ticket admission.Ticket) error {
	return s.runGate(ctx, gate, "confirm", ticketArgs(ticket)...).Err()
}

func (s Gates) Abandon(ctx context.Context, gate string, ticket admission.Ticket) error {
	return s.runGate(ctx, gate, "abandon", ticketArgs(ticket)...).Err()
}

func (s Gates) Release(ctx context.Context, gate string, ticket admission.Ticket) error {
	return s.runGate(ctx, gate, "release", ticketArgs(ticket)...).Err()
}

func (s Gates) Reset(ctx context.Context, gate string) error {
	return s.redis.Unlink(ctx, s.gateKeys(gate)...).Err()
}
