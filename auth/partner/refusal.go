package partner

import "fmt"

// Refusal is an OAuth error, which the partner is told.
type Refusal struct {
	// Code is the "error" of RFC 6749, 6750 or 8693, or of OpenID Connect.
	Code        string
	Description string
}

func (r *Refusal) Error() string { return r.Code + ": " + r.Description }

func refuse(code, format string, args ...any) error {
	return &Refusal{Code: code, Description: fmt.Sprintf(format, args...)}
}
