package oidc

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/auth/partner"
)

const noticeTimeout = 5 * time.Second

// DeliverLogout posts one back-channel logout notice. It returns an error only if trying again
// could help, and follows no redirect.
func (p *Provider) DeliverLogout(ctx context.Context, notice partner.LogoutNotice) error {
	address, token, err := p.Partners.LogoutToken(ctx, notice)
	if err != nil || address == "" {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, strings.NewReader(url.Values{"logout_token": {token}}.Encode()))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	client := http.Client{Timeout: noticeTimeout, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	_ = response.Body.Close()
	switch status := response.StatusCode; {
	case status >= http.StatusInternalServerError, status == http.StatusRequestTimeout, status == http.StatusTooManyRequests:
		return fmt.Errorf("%s answered a logout notice with status %d", address, status)
	case status >= http.StatusMultipleChoices:
		p.Log.WarnContext(ctx, "a partner refused a logout notice", "address", address, "status", status)
	}
	return nil
}
