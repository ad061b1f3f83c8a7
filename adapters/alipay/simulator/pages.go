package simulator

import (
	_ "embed"
	"errors"
	"html/template"
	"net/http"
	"slices"
	"strconv"

	"github.com/pailou-shop/pailou/adapters/alipay/wire"
)

//go:embed pages.html
var pagesHTML string

var pages = template.Must(template.New("").Funcs(template.FuncMap{"time": wire.FormatTime}).Parse(pagesHTML))

func (s *Simulator) tradeURL(number string) string { return s.config.URL + "/trades/" + number }

func (s *Simulator) showTrades(w http.ResponseWriter, _ *http.Request) {
	render(w, "trades", map[string]any{"Root": s.config.URL, "Trades": s.Trades()})
}

// showTrade is what a QR code leads to, so a visit counts as the scan.
func (s *Simulator) showTrade(w http.ResponseWriter, r *http.Request) {
	payable := s.Scan(r.PathValue("number")) == nil
	t := s.Trade(r.PathValue("number"))
	if t.Number == "" {
		http.NotFound(w, r)
		return
	}
	render(w, "trade", map[string]any{"Root": s.config.URL, "Trade": t, "Payable": payable})
}

func (s *Simulator) pressPay(w http.ResponseWriter, r *http.Request) {
	number, delivery := r.PathValue("number"), Delivery(r.FormValue("delivery"))
	if !slices.Contains([]Delivery{"", AtOnce, Delayed, Repeated, Dropped}, delivery) {
		http.Error(w, "There is no such delivery.", http.StatusBadRequest)
		return
	}
	next := s.tradeURL(number)
	err := s.pay(number, delivery)
	if err == nil {
		err = s.SendDue(r.Context())
		if back := s.Trade(number).ReturnURL; back != "" {
			next = back
		}
	}
	leave(w, r, next, err)
}

func (s *Simulator) pressSend(w http.ResponseWriter, r *http.Request) {
	t := s.Trade(r.PathValue("number"))
	index, err := strconv.Atoi(r.PathValue("index"))
	if err != nil || index < 0 || index >= len(t.Notifications) {
		http.NotFound(w, r)
		return
	}
	leave(w, r, s.tradeURL(t.Number), s.deliver(r.Context(), t.Number, index, t.Notifications[index]))
}

// leave sends the browser on. A trade that could not be paid explains itself on its page.
func leave(w http.ResponseWriter, r *http.Request, next string, err error) {
	if err != nil && !errors.Is(err, ErrNotPayable) {
		http.Error(w, "The simulator could not save its books.", http.StatusInternalServerError)
		return
	}
	http.Redirect(w, r, next, http.StatusSeeOther)
}

func render(w http.ResponseWriter, page string, data any) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:")
	w.Header().Set("Cache-Control", "no-store")
	_ = pages.ExecuteTemplate(w, page, data)
}
