package app

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/content"
	"github.com/pailou-shop/pailou/domain/engagement"
)

//go:embed demo_articles.json
var demoArticles []byte

// demoArticle is an entry of demo_articles.json.
type demoArticle struct {
	Kind                           content.Kind
	Title, Summary, Body, CoverURL string
	SKUs                           []string
	Pending                        bool
}

func (a *App) demoCommunity(ctx context.Context, demo *demoShop) error {
	var samples []demoArticle
	if err := json.Unmarshal(demoArticles, &samples); err != nil {
		return err
	}
	var guide domain.ID
	for _, sample := range samples {
		article, err := a.demoArticle(ctx, demo, sample)
		if err != nil {
			return err
		}
		if guide == 0 {
			guide = article.ID
		}
	}
	if _, err := a.API.Community.Content.Recommend(ctx, demo.staff, guide, true); err != nil {
		return err
	}
	for i, banner := range []*content.Banner{
		{Title: "明前龙井 First flush Longjing", Kind: content.ToItem, TargetID: demo.variants["LONGJING-100"].ItemID},
		{Title: "茶具 Teaware", Kind: content.ToCategory, TargetID: demo.categories["茶具 Teaware"]},
		{Title: "盖碗入门 Start with a gaiwan", Kind: content.ToArticle, TargetID: guide},
		{Title: "Try the API", Kind: content.ToLink, URL: "/playground"},
	} {
		banner.Position, banner.ImageURL = i, "/demo/scenery/"+strconv.Itoa(110+70*i)
		if _, err := a.API.Community.Content.CreateBanner(ctx, banner); err != nil {
			return err
		}
	}
	return errors.Join(a.demoEngagement(ctx, demo, guide), a.demoCheckIns(ctx, demo))
}

func (a *App) demoArticle(ctx context.Context, demo *demoShop, sample demoArticle) (*content.Article, error) {
	items := make([]domain.ID, len(sample.SKUs))
	for i, sku := range sample.SKUs {
		items[i] = demo.variants[sku].ItemID
	}
	author := demo.staff
	if sample.Kind == content.Note {
		author = demo.customer
	}
	article, err := a.API.Community.Content.CreateArticle(ctx, author, sample.Kind, content.Edit{
		Title: &sample.Title, Summary: &sample.Summary, Body: &sample.Body, CoverURL: &sample.CoverURL, ItemIDs: &items,
	})
	if err != nil || sample.Kind == content.Guide || sample.Pending {
		return article, err
	}
	return a.API.Community.Content.ReviewNote(ctx, demo.staff, article.ID, content.Review{Approve: true})
}

func (a *App) demoEngagement(ctx context.Context, demo *demoShop, guide domain.ID) error {
	service := a.API.Community.Engagement
	tea := engagement.Subject{Kind: engagement.Item, ID: demo.variants["LONGJING-100"].ItemID}
	gaiwan := engagement.Subject{Kind: engagement.Item, ID: demo.variants["GAIWAN-110"].ItemID}
	for i, subject := range []engagement.Subject{tea, {Kind: engagement.Article, ID: guide}, gaiwan} {
		for _, fan := range []domain.Actor{demo.customer, demo.staff, demo.admin}[:3-i] {
			service.Counters.Visit(ctx, fan, subject.ID, engagement.View)
			for _, kind := range []engagement.ReactionKind{engagement.Like, engagement.Favorite} {
				if err := service.React(ctx, fan.ID, subject, kind, true); err != nil {
					return err
				}
			}
		}
	}
	review, err := service.CreateComment(ctx, demo.customer.ID, engagement.NewComment{
		Subject: tea, Rating: new(5), Body: "豆香很足。Sweet and nutty. How should I keep it?",
	})
	if err != nil {
		return err
	}
	_, err = service.CreateComment(ctx, demo.staff.ID, engagement.NewComment{
		Subject: tea, ReplyTo: review.ID, Body: "密封冷藏。Sealed, in the fridge.",
	})
	if err != nil {
		return err
	}
	_, err = service.Counters.Flush(ctx, domain.Shard{})
	return err
}

// demoCheckIns leaves the customer one check-in short of the bonus for three days running.
func (a *App) demoCheckIns(ctx context.Context, demo *demoShop) error {
	past, rewards, points := *a.API.Community.CheckIns, *a.API.Community.Rewards, *a.API.Community.Points
	past.Rewards, rewards.Ledger = &rewards, &points
	for _, daysAgo := range []int{2, 1} {
		past.Now = func() time.Time { return a.Runtime.Now().In(a.Runtime.Zone).AddDate(0, 0, -daysAgo).UTC() }
		points.Now = past.Now
		if _, err := past.CheckIn(ctx, demo.customer.ID); err != nil {
			return err
		}
	}
	return nil
}

// serveDemoScenery draws hills in a hue, so that the demo's pictures need no outside request.
func serveDemoScenery(w http.ResponseWriter, r *http.Request) {
	hue, err := strconv.Atoi(r.PathValue("hue"))
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	w.Header().Set("Cache-Control", "public, max-age=86400")
	_, _ = fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 480">
<rect width="1200" height="480" fill="hsl(%[1]d,35%%,90%%)"/><circle cx="930" cy="130" r="60" fill="#fdf6e3"/>
<path d="M0 320Q220 120 480 290T1200 230V480H0Z" fill="hsl(%[1]d,28%%,68%%)"/>
<path d="M0 400Q330 260 680 380T1200 350V480H0Z" fill="hsl(%[1]d,32%%,42%%)"/></svg>`, hue)
}
