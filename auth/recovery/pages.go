package recovery

import (
	"net/http"

	"github.com/pailou-shop/pailou/auth/pages"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/account"
)

const (
	forgotPath = "/account/forgot-password"
	resetPath  = "/account/reset-password"
	verifyPath = "/account/verify-email"
)

// ForgotURL is where a forgotten password is reset, or empty if the shop sends no mail.
func (s *Service) ForgotURL() string {
	if s.Mailer == nil {
		return ""
	}
	return s.PublicURL + forgotPath
}

// Mount adds the pages. A GET changes nothing, because mail scanners open links.
func (s *Service) Mount(mux *http.ServeMux) {
	for path, serve := range map[string]func(http.ResponseWriter, *http.Request) error{
		forgotPath: s.forgot, resetPath: s.withLink(resetPassword, s.reset), verifyPath: s.withLink(verifyEmail, s.verify),
	} {
		mux.Handle("GET "+path, s.Pages.Handle(serve))
		mux.Handle("POST "+path, s.Pages.HandleForm(serve))
	}
}

func (s *Service) forgot(w http.ResponseWriter, r *http.Request) error {
	if s.Mailer == nil {
		return sendsNoMail()
	}
	page := pages.Page{Template: "forgot-password", Title: "forgotTitle", Message: "forgot"}
	if r.Method == http.MethodPost {
		switch err := s.RequestReset(r.Context(), r.PostForm.Get("email"), pages.LanguageOf(r)); {
		case domain.Is(err, domain.Invalid):
			page.Status, page.Problem = http.StatusUnprocessableEntity, "badEmail"
		case err != nil:
			return err
		default:
			page = pages.Page{Title: "sentTitle", Message: "sent"}
		}
	}
	s.Pages.Show(w, r, page)
	return nil
}

func (s *Service) withLink(link kind, step func(*http.Request, *account.User) (pages.Page, error)) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		var page pages.Page
		user, err := s.open(r.Context(), link, r.Form.Get("token"))
		if err == nil {
			page, err = step(r, user)
			page.Username, page.Hidden = user.Username, map[string]string{"token": r.Form.Get("token")}
		}
		if domain.Is(err, domain.NotFound) {
			page = pages.Page{Status: http.StatusGone, Title: "deadLinkTitle", Message: "deadLink"}
		} else if err != nil {
			return err
		}
		page.Link = s.PublicURL + "/"
		s.Pages.Show(w, r, page)
		return nil
	}
}

func (s *Service) verify(r *http.Request, user *account.User) (pages.Page, error) {
	if r.Method != http.MethodPost {
		return pages.Page{Template: "verify-email", Title: "verifyTitle"}, nil
	}
	return pages.Page{Title: "verifiedTitle", Message: "verified"}, s.Accounts.VerifyEmail(r.Context(), user)
}

func (s *Service) reset(r *http.Request, user *account.User) (pages.Page, error) {
	form := pages.Page{Template: "reset-password", Title: "resetTitle"}
	if r.Method != http.MethodPost {
		return form, nil
	}
	err := s.Accounts.ResetPassword(r.Context(), user, r.PostForm.Get("password"))
	if domain.Is(err, domain.Invalid) {
		form.Status, form.Problem = http.StatusUnprocessableEntity, "badPassword"
		return form, nil
	}
	return pages.Page{Title: "resetDoneTitle", Message: "resetDone"}, err
}
