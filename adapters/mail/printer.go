package mail

import (
	"context"
	"fmt"
	"io"
)

// Printer shows mail instead of sending it. Mail holds links that reset passwords, so this is
// for the demo only.
type Printer struct {
	Out io.Writer
}

// Send prints the mail.
func (p Printer) Send(_ context.Context, to, subject, body string) error {
	_, err := fmt.Fprintf(p.Out, "\nMail to %s (not sent)\nSubject: %s\n\n%s\n", to, subject, body)
	return err
}
