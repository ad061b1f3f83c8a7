package app

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/content"
	"github.com/pailou-shop/pailou/domain/engagement"
)

//go:embed demo_articles.json
var demoArticles []byte

// demoArticle is an entry of demo_articles.json.
type demoArticle struct {
	Kind                        content.Kind
	Title, Summary, Body, Cover string
	SKUs                        []string
	Pending                     bool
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
		{Title: "明前龙井 First flush Longjing", ImageURL: demoPicture("spring"), Kind: content.ToItem, TargetID: demo.variants["LONGJING-100"].ItemID},
		{Title: "茶具 Teaware", ImageURL: demoPicture("autumn"), Kind: content.ToCategory, TargetID: demo.categories["茶具 Teaware"]},
		{Title: "盖碗入门 Start with a gaiwan", ImageURL: demoPicture("mist"), Kind: content.ToArticle, TargetID: guide},
		{Title: "Try the API", ImageURL: demoPicture("summer"), Kind: content.ToLink, URL: "/playground"},
	} {
		banner.Position = i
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
		Title: &sample.Title, Summary: &sample.Summary, Body: &sample.Body, CoverURL: new(demoPicture(sample.Cover)), ItemIDs: &items,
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
