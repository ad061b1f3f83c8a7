package resolvers

import (
	"context"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/checkin"
	"github.com/pailou-shop/pailou/domain/content"
	"github.com/pailou-shop/pailou/domain/engagement"
	"github.com/pailou-shop/pailou/domain/ledger"
	"github.com/pailou-shop/pailou/domain/reward"
	"github.com/pailou-shop/pailou/graph/model"
)

// Community holds the services of check-ins, articles, engagement and the home page.
type Community struct {
	CheckIns   *checkin.Service
	Rewards    *reward.Service
	Points     *ledger.Service
	Content    *content.Service
	Engagement *engagement.Service
}

func (r *Resolver) communityNodes() nodeRules {
	return nodeRules{
		model.ArticleNode: nodeBy(r.Community.Content.Article, model.Articles),
		model.BannerNode:  nodeBy(r.Community.Content.Banner, model.Banners),
		model.CommentKind: func(ctx context.Context, viewer domain.Actor, id domain.ID) (model.Node, error) {
			return nodeBy(r.Community.Engagement.Comment, model.CommentsFor(viewer))(ctx, viewer, id)
		},
	}
}
