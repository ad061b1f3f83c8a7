package auth

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
)

// BrowserSession returns the sign-in of the request's cookie, or nil. Unlike Identify it honours
// the cookie whichever site sent the browser here, so it is only for pages made for that.
func (c *Caller) BrowserSession(ctx context.Context) (*Session, error) {
	actor, _, err := c.gate.resolve(ctx, credential{tickets: c.gate.Cookies.tickets(c.request), inCookie: true})
	if err != nil || !actor.SignedIn() {
		return nil, err
	}
	session, err := c.gate.Sessions.Session(ctx, actor.ID, actor.SessionID)
	if domain.Is(err, domain.NotFound) {
		return nil, nil
	}
	return session, err
}

// SignOutBrowser ends the session that BrowserSession returned, and removes its cookie.
func (c *Caller) SignOutBrowser(ctx context.Context, session *Session) error {
	if err := c.gate.Sessions.End(ctx, session.UserID, session.ID); err != nil {
		return err
	}
	c.gate.Cookies.clear(c.response, c.request)
	return nil
}

// vacateCookie deals with the sign-in whose cookie is about to be replaced, which could then
// never be signed out of its partner sites. The user's own is returned, to be renewed;
// another's is ended.
func (c *Caller) vacateCookie(ctx context.Context, user domain.ID) (renew domain.ID, err error) {
	session, err := c.BrowserSession(ctx)
	switch {
	case session == nil:
		return 0, err
	case session.UserID == user:
		return session.ID, nil
	default:
		return 0, c.gate.Sessions.End(ctx, session.UserID, session.ID)
	}
}

// Languages returns the request's Accept-Language list.
func (c *Caller) Languages() string { return c.request.Header.Get("Accept-Language") }
