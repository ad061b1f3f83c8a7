// Package mail sends plain-text mail.
package mail

import (
	"context"
	"errors"
	"fmt"
	netmail "net/mail"
	"net/netip"
	"net/url"
	"strconv"
	"time"

	gomail "github.com/wneessen/go-mail"
)

const sendTimeout = 15 * time.Second

// SMTP sends through one mail server.
type SMTP struct {
	client *gomail.Client
	from   string
}

// NewSMTP takes smtp://user:password@host:587 for STARTTLS, or smtps://user:password@host:465
// for TLS from the start. Only smtp:// to a loopback address goes unencrypted.
func NewSMTP(serverURL, from string) (*SMTP, error) {
	server, err := url.Parse(serverURL)
	if err != nil || server.Hostname() == "" || server.Scheme != "smtp" && server.Scheme != "smtps" {
		// The parser's own error would repeat the password.
		return nil, errors.New("the mail server's URL must look like smtp://user:password@host:587 or smtps://user:password@host:465")
	}
	if _, err := netmail.ParseAddress(from); err != nil {
		return nil, fmt.Errorf("the sender %q must be an address such as \"Shop <shop@example.com>\"", from)
	}
	port, login := gomail.DefaultPortTLS, gomail.SMTPAuthAutoDiscover
	options := []gomail.Option{gomail.WithTimeout(sendTimeout)}
	switch address, _ := netip.ParseAddr(server.Hostname()); {
	case server.Scheme == "smtps":
		port, options = gomail.DefaultPortSSL, append(options, gomail.WithSSL())
	case address.IsLoopback() || server.Hostname() == "localhost":
		login, options = gomail.SMTPAuthPlain, append(options, gomail.WithTLSPolicy(gomail.NoTLS))
	}
	if server.Port() != "" {
		port, _ = strconv.Atoi(server.Port())
	}
	if server.User != nil {
		password, _ := server.User.Password()
		options = append(options, gomail.WithSMTPAuth(login), gomail.WithUsername(server.User.Username()), gomail.WithPassword(password))
	}
	client, err := gomail.NewClient(server.Hostname(), append(options, gomail.WithPort(port))...)
	if err != nil {
		return nil, fmt.Errorf("the mail server's URL: %w", err)
	}
	return &SMTP{client: client, from: from}, nil
}

// Check connects and signs in, and sends nothing.
func (s *SMTP) Check(ctx context.Context) error {
	connection, err := s.client.DialToSMTPClientWithContext(ctx)
	if err != nil {
		return err
	}
	return s.client.CloseWithSMTPClient(connection)
}

// Send returns nil once the server has taken the mail.
func (s *SMTP) Send(ctx context.Context, to, subject, body string) error {
	message := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	if err := errors.Join(message.From(s.from), message.To(to)); err != nil {
		return err
	}
	message.Subject(subject)
	message.SetBodyString(gomail.TypeTextPlain, body)
	return s.client.DialAndSendWithContext(ctx, message)
}
