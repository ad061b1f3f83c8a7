package main

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"net/url"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
)

// signIn sends the browser to the shop. The cookies tie the answer to this browser.
func (s *site) signIn(w http.ResponseWriter, r *http.Request) {
	state, nonce, verifier := rand.Text(), rand.Text(), oauth2.GenerateVerifier()
	s.setCookie(w, "state", state)
	s.setCookie(w, "nonce", nonce)
	s.setCookie(w, "verifier", verifier)
	http.Redirect(w, r, s.oauth.AuthCodeURL(state, oidc.Nonce(nonce), oauth2.S256ChallengeOption(verifier)), http.StatusSeeOther)
}

func (s *site) callback(w http.ResponseWriter, r *http.Request) {
	who, err := s.identify(r)
	if err != nil {
		http.Error(w, "Signing in did not work: "+err.Error(), http.StatusBadRequest)
		return
	}
	session := rand.Text()
	s.visitors.Store(session, who)
	s.setCookie(w, "session", session)
	s.setCookie(w, "state", "")
	http.Redirect(w, r, "/", http.StatusSeeOther)
}

func (s *site) identify(r *http.Request) (*visitor, error) {
	ctx, answer := r.Context(), r.URL.Query()
	if state := answer.Get("state"); state == "" || state != s.cookie(r, "state") {
		return nil, errors.New("it was not started in this browser")
	}
	if answer.Has("error") {
		return nil, errors.New(answer.Get("error"))
	}
	tokens, err := s.oauth.Exchange(ctx, answer.Get("code"), oauth2.VerifierOption(s.cookie(r, "verifier")))
	if err != nil {
		return nil, err
	}
	// The token source outlives this request: it refreshes the access token whenever that expires.
	who := &visitor{tokens: s.oauth.TokenSource(context.WithoutCancel(ctx), tokens)}
	who.idToken, _ = tokens.Extra("id_token").(string)
	idToken, err := s.verifier.Verify(ctx, who.idToken)
	if err != nil {
		return nil, err
	}
	if idToken.Nonce != s.cookie(r, "nonce") {
		return nil, errors.New("the ID token belongs to another sign-in")
	}
	return who, idToken.Claims(who)
}

// signOut ends the visit here, then has the shop end it everywhere else.
func (s *site) signOut(w http.ResponseWriter, r *http.Request) {
	next := "/"
	if found, ok := s.visitors.LoadAndDelete(s.cookie(r, "session")); ok {
		next = s.logoutURL + "?" + url.Values{
			"id_token_hint": {found.(*visitor).idToken}, "post_logout_redirect_uri": {s.url + "/"},
		}.Encode()
	}
	http.Redirect(w, r, next, http.StatusSeeOther)
}

// backchannelLogout is how the shop tells us that someone signed out somewhere else.
func (s *site) backchannelLogout(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, 16<<10)
	notice, err := s.verifier.VerifyLogout(r.Context(), r.PostFormValue("logout_token"))
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	for session, who := range s.visitors.Range {
		if who.(*visitor).ShopSession == notice.SessionID {
			s.visitors.Delete(session)
		}
	}
}
