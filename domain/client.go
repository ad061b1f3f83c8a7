package domain

import (
	"context"
	"net/netip"
)

// Client is the device that a request came from.
type Client struct {
	Address   netip.Addr
	UserAgent string
	// RequestID names the request in logs and in its response.
	RequestID string
}

type clientKey struct{}

// WithClient attaches the client to a request's context.
func WithClient(ctx context.Context, client Client) context.Context {
	return context.WithValue(ctx, clientKey{}, client)
}

// ClientOf returns the request's client, or the zero value outside a request.
func ClientOf(ctx context.Context) Client {
	client, _ := ctx.Value(clientKey{}).(Client)
	return client
}

// Network names the client for counting. One IPv6 subscriber holds a whole /64.
func (c Client) Network() string {
	if c.Address.Is6() {
		return netip.PrefixFrom(c.Address, 64).Masked().String()
	}
	return c.Address.String()
}
