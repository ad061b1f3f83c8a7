package oidc

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/zitadel/oidc/v3/pkg/oidc"

	"github.com/pailou-shop/pailou/auth/partner"
)

const (
	maxNonceLength = 255
	maxStateLength = 2048
)

var challengePattern = regexp.MustCompile(`^[A-Za-z0-9_-]{43}$`)

// request is a checked authorization request.
type request struct {
	partner.CodeRequest
	params  url.Values
	prompts []string
	// maxAge is nil if a sign-in of any age will do.
	maxAge *time.Duration
	// hint is nil if any customer will do.
	hint *partner.SignInClaims
}

// withRequest checks the authorization request before step. A refusal goes back to the partner,
// but only once the address is known to be the partner's own.
func (p *Provider) withRequest(step func(http.ResponseWriter, *http.Request, *request) error) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		req, err := p.identify(r.Context(), partnerParams(r))
		if refused, ok := errors.AsType[*partner.Refusal](err); ok {
			p.Pages.Reject(w, r, refused.Description)
			return nil
		}
		if err == nil {
			err = p.check(r.Context(), req)
		}
		if err == nil {
			err = step(w, r, req)
		}
		if refused, ok := errors.AsType[*partner.Refusal](err); ok {
			return p.answer(w, r, req, url.Values{"error": {refused.Code}, "error_description": {refused.Description}})
		}
		return err
	}
}

func (p *Provider) identify(ctx context.Context, params url.Values) (*request, error) {
	if err := p.Ring.Ready(ctx); err != nil {
		return nil, err
	}
	if err := checkParams(params); err != nil {
		return nil, err
	}
	client, err := p.Partners.ActiveClient(ctx, params.Get("client_id"))
	if err != nil {
		return nil, err
	}
	if !client.MayReturnTo(params.Get("redirect_uri")) {
		return nil, refusal("invalid_request", "The redirect_uri is not exactly one that this client registered.")
	}
	if len(params.Get("state")) > maxStateLength {
		return nil, refusal("invalid_request", "The state is longer than 2048 bytes.")
	}
	return &request{
		CodeRequest: partner.CodeRequest{
			Client: client, RedirectURI: params.Get("redirect_uri"), Challenge: params.Get("code_challenge"), Nonce: params.Get("nonce"),
			// OpenID Connect asks a provider to ignore the scopes that it does not know.
			Scopes: partner.AllScopes().Within(partner.ParseScopes(params.Get("scope"))),
		},
		params: params, prompts: strings.Fields(params.Get("prompt")),
	}, nil
}

func (p *Provider) check(ctx context.Context, req *request) (err error) {
	get := req.params.Get
	switch {
	case get("request") != "":
		return refusal("request_not_supported", "Send the parameters in the query.")
	case get("request_uri") != "":
		return refusal("request_uri_not_supported", "Send the parameters in the query.")
	case get("response_type") == "":
		return refusal("invalid_request", "The response_type is missing.")
	case get("response_type") != string(oidc.ResponseTypeCode):
		return refusal("unsupported_response_type", "The response_type must be code.")
	case get("response_mode") != "" && get("response_mode") != string(oidc.ResponseModeQuery):
		return refusal("invalid_request", "The response_mode must be query.")
	case get("code_challenge_method") != string(oidc.CodeChallengeMethodS256) || !challengePattern.MatchString(req.Challenge):
		return refusal("invalid_request", "PKCE is required: send a code_challenge with code_challenge_method S256.")
	case len(req.Scopes) == 0 || !req.Client.Scopes.Covers(req.Scopes):
		return refusal("invalid_scope", "This client may ask for: "+req.Client.Scopes.String()+".")
	case len(req.Nonce) > maxNonceLength:
		return refusal("invalid_request", "The nonce is longer than 255 bytes.")
	case req.asks(oidc.PromptNone) && len(req.prompts) > 1:
		return refusal("invalid_request", "The prompt none goes with no other.")
	}
	if get("max_age") != "" {
		seconds, err := strconv.ParseUint(get("max_age"), 10, 32)
		if err != nil {
			return refusal("invalid_request", "The max_age must be a number of seconds.")
		}
		req.maxAge = new(time.Duration(seconds) * time.Second)
	}
	if get("id_token_hint") != "" {
		req.hint, err = p.Partners.ReadHint(ctx, get("id_token_hint"))
	}
	return err
}

func (req *request) asks(prompt string) bool { return slices.Contains(req.prompts, prompt) }

// afterSignIn is the request without its demands for a sign-in, which are now met.
func (req *request) afterSignIn() url.Values {
	params := maps.Clone(req.params)
	params.Del("max_age")
	params.Del("id_token_hint")
	params.Del("prompt")
	if req.asks(oidc.PromptConsent) {
		params.Set("prompt", oidc.PromptConsent)
	}
	return params
}

// answer sends the browser back to the partner. "iss" tells it which provider speaks (RFC 9207).
func (p *Provider) answer(w http.ResponseWriter, r *http.Request, req *request, params url.Values) error {
	params.Set("iss", p.Partners.Issuer())
	if state := req.params.Get("state"); state != "" {
		params.Set("state", state)
	}
	return redirect(w, r, req.RedirectURI, params)
}
