package recovery

import (
	"context"
	"crypto/hmac"
	"fmt"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
)

// purpose is what one kind of link is for.
type purpose struct {
	path    string
	life    time.Duration
	applies func(*account.User) bool
}

func purposeOf(link kind) purpose {
	if link == resetPassword {
		return purpose{resetPath, 30 * time.Minute, (*account.User).Recoverable}
	}
	return purpose{verifyPath, 24 * time.Hour, (*account.User).AwaitsVerification}
}

// token signs the state that its link changes. So nothing is stored, and yet using the link,
// or changing the email or password, kills it and every link like it.
func (s *Service) token(ctx context.Context, link kind, user *account.User, expires int64) (string, error) {
	name := fmt.Sprintf("%d-%d-", user.ID, expires)
	mac, err := s.Ring.MAC(ctx, string(link)+" link", name+user.Email+"\x00"+user.PasswordHash)
	return fmt.Sprintf("%s%x", name, mac), err
}

// open returns the account that a token is good for, or NOT_FOUND.
func (s *Service) open(ctx context.Context, link kind, token string) (*account.User, error) {
	if err := s.Ring.Ready(ctx); err != nil {
		return nil, err
	}
	var id, expires int64
	if parsed, _ := fmt.Sscanf(token, "%d-%d-", &id, &expires); parsed != 2 || s.Now().Unix() >= expires {
		return nil, domain.Missing("link")
	}
	user, err := s.Accounts.User(ctx, domain.ID(id))
	if err != nil {
		return nil, err
	}
	genuine, err := s.token(ctx, link, user, expires)
	if err != nil {
		return nil, err
	}
	if !hmac.Equal([]byte(token), []byte(genuine)) || !purposeOf(link).applies(user) {
		return nil, domain.Missing("link")
	}
	return user, nil
}
