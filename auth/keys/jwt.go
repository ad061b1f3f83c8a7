package keys

import (
	"context"
	"errors"
	"fmt"

	"github.com/go-jose/go-jose/v4"
	"github.com/golang-jwt/jwt/v5"
)

// Algorithm is the only one that the ring signs with or accepts.
const Algorithm = "RS256"

// Kind is a token's "typ" header, which keeps one kind from passing as another.
type Kind string

// The kinds of token that the shop signs.
const (
	AccessToken Kind = "at+jwt"
	IDToken     Kind = "JWT"
	LogoutToken Kind = "logout+jwt"
)

// ErrBadToken means that the token is at fault, not the shop.
var ErrBadToken = errors.New("the token is not valid")

// Sign signs with the newest key whose time has come.
func (r *Ring) Sign(ctx context.Context, kind Kind, claims jwt.Claims) (string, error) {
	loaded, err := r.current(ctx)
	if err != nil {
		return "", err
	}
	signer := loaded.keys[0]
	for _, key := range loaded.keys {
		if !key.SignsFrom.After(r.rt.Now()) {
			signer = key
		}
	}
	token := jwt.NewWithClaims(jwt.GetSigningMethod(Algorithm), claims)
	token.Header["typ"], token.Header["kid"] = kind, signer.Name
	return token.SignedString(signer.private)
}

// Verify fills claims from an unexpired token of this kind that one of the keys signed.
func (r *Ring) Verify(ctx context.Context, kind Kind, token string, claims jwt.Claims, options ...jwt.ParserOption) error {
	loaded, err := r.current(ctx)
	if err != nil {
		return err
	}
	publicKey := func(token *jwt.Token) (any, error) {
		for _, key := range loaded.keys {
			if token.Header["kid"] == key.Name && token.Header["typ"] == string(kind) {
				return &key.private.PublicKey, nil
			}
		}
		return nil, errors.New("unknown key, or another kind of token")
	}
	options = append(options,
		jwt.WithValidMethods([]string{Algorithm}), jwt.WithExpirationRequired(), jwt.WithStrictDecoding(), jwt.WithTimeFunc(r.rt.Now))
	if _, err := jwt.ParseWithClaims(token, claims, publicKey, options...); err != nil {
		return fmt.Errorf("%w: %w", ErrBadToken, err)
	}
	return nil
}

// Public returns the announced, signing and retired keys, for partners to verify with.
func (r *Ring) Public(ctx context.Context) (jose.JSONWebKeySet, error) {
	loaded, err := r.current(ctx)
	var set jose.JSONWebKeySet
	if err != nil {
		return set, err
	}
	for _, key := range loaded.keys {
		set.Keys = append(set.Keys, jose.JSONWebKey{Key: &key.private.PublicKey, KeyID: key.Name, Algorithm: Algorithm, Use: "sig"})
	}
	return set, nil
}
