package mail_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/mail"
	"github.com/pailou-shop/pailou/adapters/mail/mailtest"
)

func TestTextStaysText(t *testing.T) {
	t.Parallel()
	server := mailtest.Start(t)
	sender, err := mail.NewSMTP(server.URL, "牌楼 <shop@example.com>")
	require.NoError(t, err)
	subject, body := "重置密码\r\nBcc: other@example.com", "你好 🍵\r\n.\r\nhttps://shop.example/?token=a=b\r\n"

	require.NoError(t, sender.Send(t.Context(), "mei@example.com", subject, body))
	require.Error(t, sender.Send(t.Context(), "mei@example.com\r\nBcc: other@example.com", "Hello", "Hello"))

	require.Len(t, server.Received(), 1)
	got := server.Received()[0]
	require.Equal(t, []string{"mei@example.com"}, got.Recipients)
	require.Empty(t, got.Header.Get("Bcc"))
	require.Equal(t, subject, got.Subject)
	require.Equal(t, body, got.Body)
}

func TestMailThatWasNotTakenIsAnError(t *testing.T) {
	t.Parallel()
	server := mailtest.Start(t)
	for name, serverURL := range map[string]string{
		"wrong password":       strings.Replace(server.URL, "p%2Fss", "guess", 1),
		"server speaks no TLS": strings.Replace(server.URL, "smtp:", "smtps:", 1),
	} {
		sender, err := mail.NewSMTP(serverURL, "shop@example.com")
		require.NoError(t, err, name)
		require.Error(t, sender.Send(t.Context(), "mei@example.com", "Hello", "Hello"), name)
	}
	require.Empty(t, server.Received())
}

func TestBadSettingsAreRefusedWithoutRepeatingThePassword(t *testing.T) {
	t.Parallel()
	for _, serverURL := range []string{"", "localhost:25", "http://localhost", "smtp://u:hunter2@localhost:x", "smtp://u:hunter2@localhost:99999"} {
		_, err := mail.NewSMTP(serverURL, "shop@example.com")
		require.ErrorContains(t, err, "mail server's URL", serverURL)
		require.NotContains(t, err.Error(), "hunter2")
	}
	_, err := mail.NewSMTP("smtp://localhost", "the shop")
	require.ErrorContains(t, err, "sender")
}
