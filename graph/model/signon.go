package model

import (
	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/auth/partner"
)

const (
	DeviceKind    Kind = "Device"
	SsoClientKind Kind = "SsoClient"
	SsoGrantKind  Kind = "SsoGrant"
)

type (
	DeviceConnection    = Connection[*Device]
	DeviceEdge          = Edge[*Device]
	SsoClientConnection = Connection[*SsoClient]
	SsoClientEdge       = Edge[*SsoClient]
	SsoGrantConnection  = Connection[*SsoGrant]
	SsoGrantEdge        = Edge[*SsoGrant]
)

type Device struct{ *auth.Session }

func Devices(sessions []*auth.Session) []*Device {
	return Each(sessions, func(session *auth.Session) *Device { return &Device{session} })
}

func (d *Device) ID() string { return DeviceKind.ID(d.Session.ID) }

type SsoClient struct{ *partner.Client }

func SsoClients(clients []*partner.Client) []*SsoClient {
	return Each(clients, func(client *partner.Client) *SsoClient { return &SsoClient{client} })
}

func (c *SsoClient) ID() string                    { return SsoClientKind.ID(c.Client.ID) }
func (c *SsoClient) Scopes() []string              { return c.Client.Scopes }
func (c *SsoClient) BackchannelLogoutURI() *string { return Optional(c.Client.BackchannelLogoutURI) }

type SsoGrant struct {
	*partner.Grant
	Batch *Batch[*SsoGrant]
}

func SsoGrants(grants []*partner.Grant) []*SsoGrant {
	return Batched(grants, func(grant *partner.Grant, batch *Batch[*SsoGrant]) *SsoGrant { return &SsoGrant{grant, batch} })
}

func (g *SsoGrant) ID() string       { return SsoGrantKind.ID(g.Grant.ID) }
func (g *SsoGrant) Scopes() []string { return g.Grant.Scopes }
