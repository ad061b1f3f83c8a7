package oidc

import (
	"context"
	"slices"

	"github.com/zitadel/oidc/v3/pkg/oidc"
	"github.com/zitadel/oidc/v3/pkg/op"

	"github.com/pailou-shop/pailou/auth/partner"
)

// ticketType is the subject_token_type of a sign-on ticket.
const ticketType = "urn:pailou:token-type:ticket"

// server answers the requests that the library has parsed. Grants left out are unsupported.
type server struct {
	op.UnimplementedServer
	*Provider
}

// client is a registration as the library sees it. Of op.Client, the routes that we mount use
// only the two methods below; the others serve its own authorization endpoint and tokens.
type client struct {
	op.Client
	registered *partner.Client
}

func (c client) GetID() string { return c.registered.ClientID }

func (c client) GrantTypes() []oidc.GrantType {
	if c.registered.Confidential {
		return []oidc.GrantType{oidc.GrantTypeCode, oidc.GrantTypeRefreshToken, oidc.GrantTypeTokenExchange}
	}
	return []oidc.GrantType{oidc.GrantTypeCode, oidc.GrantTypeRefreshToken}
}

func registered(verified op.Client) *partner.Client { return verified.(client).registered }

func (s *server) VerifyClient(ctx context.Context, r *op.Request[op.ClientCredentials]) (op.Client, error) {
	found, err := s.Partners.AuthenticateClient(ctx, r.Data.ClientID, r.Data.ClientSecret)
	if err != nil {
		return nil, s.statusError(ctx, err)
	}
	return client{registered: found}, nil
}

func (s *server) CodeExchange(ctx context.Context, r *op.ClientRequest[oidc.AccessTokenRequest]) (*op.Response, error) {
	tokens, err := s.Partners.RedeemCode(ctx, registered(r.Client), r.Data.Code, r.Data.RedirectURI, r.Data.CodeVerifier)
	return s.replyTokens(ctx, tokens, "", err)
}

func (s *server) RefreshToken(ctx context.Context, r *op.ClientRequest[oidc.RefreshTokenRequest]) (*op.Response, error) {
	tokens, err := s.Partners.Refresh(ctx, registered(r.Client), r.Data.RefreshToken, partner.ParseScopes(r.Data.Scopes.String()))
	return s.replyTokens(ctx, tokens, "", err)
}

func (s *server) TokenExchange(ctx context.Context, r *op.ClientRequest[oidc.TokenExchangeRequest]) (*op.Response, error) {
	tokens, err := s.exchange(ctx, registered(r.Client), r.PostForm.Get("subject_token_type"), r.Data)
	return s.replyTokens(ctx, tokens, oidc.AccessTokenType, err)
}

func (s *server) exchange(ctx context.Context, by *partner.Client, subjectType string, asked *oidc.TokenExchangeRequest) (*partner.Tokens, error) {
	request := partner.ExchangeRequest{Audiences: slices.Concat([]string(asked.Audience), asked.Resource), Scopes: partner.ParseScopes(asked.Scopes.String())}
	switch {
	case asked.ActorToken != "" || asked.ActorTokenType != "":
		return nil, refusal("invalid_request", "An actor_token is not supported.")
	case asked.RequestedTokenType != "" && asked.RequestedTokenType != oidc.AccessTokenType:
		return nil, refusal("invalid_request", "Only an access token can be requested.")
	case subjectType == string(oidc.AccessTokenType):
		return s.Partners.Exchange(ctx, by, asked.SubjectToken, request)
	case subjectType == ticketType:
		return s.Partners.ExchangeTicket(ctx, by, asked.SubjectToken, request)
	default:
		return nil, refusal("invalid_request", "The subject_token must be an access token or a sign-on ticket.")
	}
}

func (s *server) UserInfo(ctx context.Context, r *op.Request[oidc.UserInfoRequest]) (*op.Response, error) {
	info, err := s.Partners.UserInfo(ctx, r.Data.AccessToken)
	return s.reply(ctx, info, err)
}

func (s *server) Introspect(ctx context.Context, r *op.Request[op.IntrospectionRequest]) (*op.Response, error) {
	asker, err := s.Partners.AuthenticateClient(ctx, r.Data.ClientID, r.Data.ClientSecret)
	if err == nil && !asker.Confidential {
		err = refusal("invalid_client", "A public client cannot introspect tokens.")
	}
	if err != nil {
		return nil, s.statusError(ctx, err)
	}
	answer, err := s.Partners.Introspect(ctx, asker, r.Data.Token)
	return s.reply(ctx, answer, err)
}

func (s *server) Revocation(ctx context.Context, r *op.ClientRequest[oidc.RevocationRequest]) (*op.Response, error) {
	return s.reply(ctx, nil, s.Partners.Revoke(ctx, registered(r.Client), r.Data.Token))
}

func (s *server) replyTokens(ctx context.Context, tokens *partner.Tokens, issued oidc.TokenType, err error) (*op.Response, error) {
	if err != nil {
		return nil, s.statusError(ctx, err)
	}
	return op.NewResponse(struct {
		oidc.AccessTokenResponse
		IssuedTokenType oidc.TokenType `json:"issued_token_type,omitempty"`
	}{
		oidc.AccessTokenResponse{
			AccessToken: tokens.Access, TokenType: oidc.BearerToken, RefreshToken: tokens.Refresh, IDToken: tokens.ID,
			ExpiresIn: uint64(tokens.ExpiresIn.Seconds()), Scope: oidc.SpaceDelimitedArray(tokens.Scopes),
		},
		issued,
	}), nil
}

func (s *server) reply(ctx context.Context, data any, err error) (*op.Response, error) {
	if err != nil {
		return nil, s.statusError(ctx, err)
	}
	return op.NewResponse(data), nil
}

func (s *server) statusError(ctx context.Context, err error) error {
	status, answer := s.explain(ctx, err)
	return op.NewStatusError(answer, status)
}
