package main

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"
)

type order struct {
	Number, Status string
	Total          struct{ Amount, Currency string }
}

// orders asks the shop's API for the visitor's latest orders.
func (s *site) orders(ctx context.Context, who *visitor) ([]order, error) {
	token, err := s.exchange(ctx, who)
	if err != nil {
		return nil, err
	}
	const query = `{"query": "{ orders(first: 5) { nodes { number status total { amount currency } } } }"}`
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.shopURL+"/graphql", strings.NewReader(query))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	token.SetAuthHeader(request)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct {
		Data   struct{ Orders struct{ Nodes []order } }
		Errors []struct{ Message string }
	}
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, err
	}
	if len(answer.Errors) > 0 {
		return nil, errors.New(answer.Errors[0].Message)
	}
	return answer.Data.Orders.Nodes, nil
}

// exchange trades the visitor's access token for a short-lived one that only the shop's API
// takes, and only for reading (RFC 8693). Package clientcredentials can send any grant type.
func (s *site) exchange(ctx context.Context, who *visitor) (*oauth2.Token, error) {
	subject, err := who.tokens.Token()
	if err != nil {
		return nil, err
	}
	exchange := clientcredentials.Config{
		ClientID: s.oauth.ClientID, ClientSecret: s.oauth.ClientSecret, TokenURL: s.oauth.Endpoint.TokenURL,
		Scopes: []string{"shop:read"},
		EndpointParams: url.Values{
			"grant_type":         {"urn:ietf:params:oauth:grant-type:token-exchange"},
			"subject_token":      {subject.AccessToken},
			"subject_token_type": {"urn:ietf:params:oauth:token-type:access_token"},
			"audience":           {s.shopURL},
		},
	}
	return exchange.Token(ctx)
}
