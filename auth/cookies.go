package auth

import (
	"net/http"
	"time"
)

// Cookies carries tickets in two HttpOnly cookies: one for this host, and one that the
// sites under Domain share.
type Cookies struct {
	// Domain is empty if nothing is shared.
	Domain string
	Secure bool
}

// cookie returns one of the two. Over HTTPS the prefixes keep other sites from planting them.
func (c Cookies) cookie(shared bool) *http.Cookie {
	cookie := &http.Cookie{Name: "pailou_session", Path: "/", HttpOnly: true, Secure: c.Secure, SameSite: http.SameSiteLaxMode}
	prefix := "__Host-"
	if shared {
		cookie.Name, cookie.Domain, prefix = "pailou_shared_session", c.Domain, "__Secure-"
	}
	if c.Secure {
		cookie.Name = prefix + cookie.Name
	}
	return cookie
}

// tickets returns the request's tickets, this host's own first.
func (c Cookies) tickets(r *http.Request) []string {
	var tickets []string
	for _, shared := range []bool{false, true} {
		if sent, err := r.Cookie(c.cookie(shared).Name); err == nil {
			tickets = append(tickets, sent.Value)
		}
	}
	return tickets
}

// set stores the ticket in one cookie, and removes the other if the browser has it.
func (c Cookies) set(w http.ResponseWriter, r *http.Request, ticket string, shared bool) {
	cookie := c.cookie(shared)
	cookie.Value, cookie.MaxAge = ticket, int(TicketLife/time.Second)
	http.SetCookie(w, cookie)
	c.remove(w, r, !shared)
}

func (c Cookies) clear(w http.ResponseWriter, r *http.Request) {
	c.remove(w, r, false)
	c.remove(w, r, true)
}

func (c Cookies) remove(w http.ResponseWriter, r *http.Request, shared bool) {
	cookie := c.cookie(shared)
	if _, err := r.Cookie(cookie.Name); err == nil {
		cookie.MaxAge = -1
		http.SetCookie(w, cookie)
	}
}
