package oidc

import (
	"context"

	"github.com/zitadel/oidc/v3/pkg/oidc"
	"github.com/zitadel/oidc/v3/pkg/op"

	"github.com/pailou-shop/pailou/auth/keys"
	"github.com/pailou-shop/pailou/auth/pages"
	"github.com/pailou-shop/pailou/auth/partner"
)

func (s *server) Discovery(context.Context, *op.Request[struct{}]) (*op.Response, error) {
	issuer := s.Partners.Issuer()
	withSecret := []oidc.AuthMethod{oidc.AuthMethodBasic, oidc.AuthMethodPost}
	anyClient := []oidc.AuthMethod{oidc.AuthMethodBasic, oidc.AuthMethodPost, oidc.AuthMethodNone}
	return op.NewResponse(struct {
		oidc.DiscoveryConfiguration
		AnswersNameIssuer bool `json:"authorization_response_iss_parameter_supported"`
	}{
		oidc.DiscoveryConfiguration{
			Issuer:                issuer,
			AuthorizationEndpoint: issuer + authorizePath,
			TokenEndpoint:         issuer + tokenPath,
			UserinfoEndpoint:      issuer + userInfoPath,
			IntrospectionEndpoint: issuer + introspectPath,
			RevocationEndpoint:    issuer + revokePath,
			EndSessionEndpoint:    issuer + logoutPath,
			JwksURI:               issuer + KeysPath,

			ScopesSupported:                  partner.AllScopes(),
			ResponseTypesSupported:           []string{string(oidc.ResponseTypeCode)},
			ResponseModesSupported:           []string{string(oidc.ResponseModeQuery)},
			GrantTypesSupported:              client{registered: &partner.Client{Confidential: true}}.GrantTypes(),
			CodeChallengeMethodsSupported:    []oidc.CodeChallengeMethod{oidc.CodeChallengeMethodS256},
			SubjectTypesSupported:            []string{"public"},
			IDTokenSigningAlgValuesSupported: []string{keys.Algorithm},
			UILocalesSupported:               oidc.ParseLocales([]string{string(pages.English), string(pages.Chinese)}),
			ClaimsSupported: []string{
				"iss", "sub", "aud", "exp", "iat", "auth_time", "nonce", "sid",
				"name", "preferred_username", "email", "email_verified", "phone_number", "phone_number_verified",
			},

			TokenEndpointAuthMethodsSupported:         anyClient,
			RevocationEndpointAuthMethodsSupported:    anyClient,
			IntrospectionEndpointAuthMethodsSupported: withSecret,
			BackChannelLogoutSupported:                true,
			BackChannelLogoutSessionSupported:         true,
		},
		true,
	}), nil
}

func (s *server) Keys(ctx context.Context, _ *op.Request[struct{}]) (*op.Response, error) {
	set, err := s.Ring.Public(ctx)
	return s.reply(ctx, set, err)
}
