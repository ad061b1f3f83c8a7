// Package mailtest runs a real SMTP server on loopback for tests.
package mailtest

import (
	"errors"
	"io"
	"mime"
	"mime/quotedprintable"
	"net"
	"net/mail"
	"slices"
	"sync"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
	"github.com/stretchr/testify/require"
)

// Mail is one received mail, decoded.
type Mail struct {
	Recipients    []string
	Header        mail.Header
	Subject, Body string
}

// Server takes mail from whoever signs in with the account in URL.
type Server struct {
	URL string

	mu       sync.Mutex
	received []Mail
}

// Start runs a server until the test ends.
func Start(t testing.TB) *Server {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	inbox := &Server{URL: "smtp://shop%40example.com:p%2Fss@" + listener.Addr().String()}
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return &session{inbox: inbox}, nil }))
	server.AllowInsecureAuth = true
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _ = server.Close() })
	return inbox
}

// Received lists the mail so far, oldest first.
func (s *Server) Received() []Mail {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.received)
}

type session struct {
	inbox      *Server
	signedIn   bool
	recipients []string
}

func (s *session) AuthMechanisms() []string { return []string{sasl.Plain} }

func (s *session) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, username, password string) error {
		if s.signedIn = username == "shop@example.com" && password == "p/ss"; !s.signedIn {
			return smtp.ErrAuthFailed
		}
		return nil
	}), nil
}

func (s *session) Mail(string, *smtp.MailOptions) error {
	if !s.signedIn {
		return smtp.ErrAuthRequired
	}
	return nil
}

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.recipients = append(s.recipients, to)
	return nil
}

func (s *session) Data(r io.Reader) error {
	message, err := mail.ReadMessage(r)
	if err != nil {
		return err
	}
	subject, subjectErr := new(mime.WordDecoder).DecodeHeader(message.Header.Get("Subject"))
	body, bodyErr := io.ReadAll(quotedprintable.NewReader(message.Body))
	s.inbox.mu.Lock()
	defer s.inbox.mu.Unlock()
	s.inbox.received = append(s.inbox.received, Mail{s.recipients, message.Header, subject, string(body)})
	return errors.Join(subjectErr, bodyErr)
}

func (s *session) Reset()        { s.recipients = nil }
func (s *session) Logout() error { return nil }
