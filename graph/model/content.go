package model

import (
	"github.com/pailou-shop/pailou/domain/content"
	"github.com/pailou-shop/pailou/domain/engagement"
)

const (
	// ArticleNode and BannerNode are kinds of id; the schema has taken ArticleKind and BannerKind.
	ArticleNode Kind = "Article"
	BannerNode  Kind = "Banner"
)

type (
	ArticleKind       = content.Kind
	ArticleStatus     = content.Status
	ArticleSort       = content.Sort
	ArticleConnection = Connection[*Article]
	ArticleEdge       = Edge[*Article]
	BannerKind        = content.BannerKind
	BannerTarget      interface{ Node }
	BannerConnection  = Connection[*Banner]
	BannerEdge        = Edge[*Banner]
)

type Article struct {
	*content.Article
	Batch *Batch[*Article]
}

func Articles(articles []*content.Article) []*Article {
	return Batched(articles, func(article *content.Article, batch *Batch[*Article]) *Article { return &Article{article, batch} })
}

func (a *Article) ID() string        { return ArticleNode.ID(a.Article.ID) }
func (a *Article) CoverURL() *string { return Optional(a.Article.CoverURL) }

func (a *Article) Subject() engagement.Subject {
	return engagement.Subject{Kind: engagement.Article, ID: a.Article.ID}
}

type Banner struct {
	*content.Banner
	Batch *Batch[*Banner]
}

func Banners(banners []*content.Banner) []*Banner {
	return Batched(banners, func(banner *content.Banner, batch *Batch[*Banner]) *Banner { return &Banner{banner, batch} })
}

func (b *Banner) ID() string   { return BannerNode.ID(b.Banner.ID) }
func (b *Banner) URL() *string { return Optional(b.Banner.URL) }

// Home has a resolver for each field, so that a part that is not asked for costs nothing.
type Home struct{}
