package auth

import (
	"context"
	"net/http"
	"strings"
	"sync"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
)

// Gate reads the credentials of HTTP requests.
type Gate struct {
	Sessions *Sessions
	Origins  Origins
	Cookies  Cookies
	Partners Partners
}

// credential is what a caller presented: a bearer token, or else the tickets in cookies.
type credential struct {
	tickets  []string
	inCookie bool
}

// Caller is whoever sent a request. Signing in or out changes it for the rest of the request.
type Caller struct {
	gate    *Gate
	request *http.Request
	// response is nil on a WebSocket, which cannot set cookies.
	response http.ResponseWriter
	sender   sender
	// socket is the WebSocket that this caller's one operation runs on, or nil.
	socket *Caller

	mu         sync.RWMutex
	credential credential
	actor      domain.Actor
	// scopes is nil unless a partner acts for the actor.
	scopes []string
}

type callerKey struct{}

// Admit attaches a Caller to each request. Cookies on a request that another site caused are
// ignored, so that site acts as nobody.
func (g *Gate) Admit(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		caller := &Caller{gate: g, request: r, response: w, sender: g.Origins.senderOf(r)}
		if token, ok := bearer(r.Header.Get("Authorization")); ok {
			caller.credential = credential{tickets: []string{token}}
		} else if caller.sender != otherSite {
			caller.credential = credential{tickets: g.Cookies.tickets(r), inCookie: true}
		}
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), callerKey{}, caller)))
	})
}

// Anonymous reports whether a request presents no credential at all, valid or not.
func (g *Gate) Anonymous(r *http.Request) bool {
	return r.Header.Get("Authorization") == "" && len(g.Cookies.tickets(r)) == 0
}

func bearer(authorization string) (string, bool) {
	scheme, token, _ := strings.Cut(authorization, " ")
	return strings.TrimSpace(token), strings.EqualFold(scheme, "Bearer")
}

// CallerOf returns the caller of a request that passed Admit.
func CallerOf(ctx context.Context) *Caller {
	return ctx.Value(callerKey{}).(*Caller)
}

// ActorOf returns the actor as Identify last found it.
func ActorOf(ctx context.Context) domain.Actor {
	if ctx.Value(nobodyKey{}) != nil {
		return domain.Actor{}
	}
	caller := CallerOf(ctx)
	caller.mu.RLock()
	defer caller.mu.RUnlock()
	return caller.actor
}

// OnSocket tells the caller that it has become a WebSocket, whose first message may hold the
// Authorization value that browsers cannot send as a header.
func (c *Caller) OnSocket(authorization string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.response = nil
	if token, ok := bearer(authorization); ok {
		c.credential = credential{tickets: []string{token}}
	}
}

// ForOperation gives an operation on a WebSocket a Caller of its own. A socket's operations run
// at once, and one that signs in or out must not change whom another has been checked as.
func ForOperation(ctx context.Context) context.Context {
	c := CallerOf(ctx)
	c.mu.RLock()
	defer c.mu.RUnlock()
	if c.response != nil {
		return ctx
	}
	return context.WithValue(ctx, callerKey{}, &Caller{gate: c.gate, request: c.request, sender: c.sender, socket: c, credential: c.credential})
}

// Identify looks the credential up afresh. A credential that is not valid is nobody.
func (c *Caller) Identify(ctx context.Context) (domain.Actor, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	actor, scopes, err := c.gate.resolve(ctx, c.credential)
	if err != nil {
		return domain.Actor{}, err
	}
	// A fault in one of the shop's other sites must not reach a staff member's powers.
	if actor.SignedIn() && c.credential.inCookie && c.sender == trustedSite {
		actor.Role = domain.Customer
	}
	c.actor, c.scopes = actor, scopes
	return actor, nil
}

// CheckCookieDelivery refuses if this request cannot be answered with a session cookie.
func (c *Caller) CheckCookieDelivery() error {
	if c.sender == otherSite || c.response == nil {
		return domain.Refuse(domain.Forbidden, "A cookie is set only over HTTP, for the shop's own sites. Ask for delivery: TOKEN.")
	}
	return nil
}

// SignInWithToken starts a session and returns its ticket.
func (c *Caller) SignInWithToken(ctx context.Context, user *account.User) (string, error) {
	ticket, err := c.gate.Sessions.Start(ctx, user, false)
	if err != nil {
		return "", err
	}
	return ticket, c.become(ctx, credential{tickets: []string{ticket}})
}

// SignInWithCookie starts a session and sets its cookie. Only a customer's is ever shared.
func (c *Caller) SignInWithCookie(ctx context.Context, user *account.User) error {
	if err := c.CheckCookieDelivery(); err != nil {
		return err
	}
	renew, err := c.vacateCookie(ctx, user.ID)
	if err != nil {
		return err
	}
	shared := c.gate.Cookies.Domain != "" && user.Role == domain.Customer
	ticket, err := c.gate.Sessions.startOrRenew(ctx, user, shared, renew)
	if err != nil {
		return err
	}
	c.gate.Cookies.set(c.response, c.request, ticket, shared)
	return c.become(ctx, credential{tickets: []string{ticket}, inCookie: true})
}

// SignOut ends this sign-in, or all of the user's.
func (c *Caller) SignOut(ctx context.Context, everywhere bool) (err error) {
	if actor := ActorOf(ctx); everywhere {
		err = c.gate.Sessions.EndAll(ctx, actor.ID, 0)
	} else {
		err = c.gate.Sessions.End(ctx, actor.ID, actor.SessionID)
	}
	if err != nil {
		return err
	}
	if c.response != nil && c.credential.inCookie {
		c.gate.Cookies.clear(c.response, c.request)
	}
	return c.become(ctx, credential{})
}

func (c *Caller) become(ctx context.Context, next credential) error {
	c.present(next)
	if c.socket != nil {
		c.socket.present(next)
	}
	_, err := c.Identify(ctx)
	return err
}

func (c *Caller) present(next credential) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.credential = next
}
