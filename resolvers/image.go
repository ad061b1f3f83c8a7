package resolvers

import (
	"cmp"
	"context"
	"strings"

	"github.com/pailou-shop/pailou/auth"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/media"
	"github.com/pailou-shop/pailou/graph/generated"
	"github.com/pailou-shop/pailou/graph/model"
)

func (r query) ImageUploads(ctx context.Context, first *int, after, ownerID *string) (*model.ImageUploadConnection, error) {
	var in input
	viewer := auth.ActorOf(ctx)
	owner := cmp.Or(in.optionalID("ownerId", model.UserKind, ownerID), viewer.ID)
	return paged(&in, first, after, r.imageUploads, func(page domain.PageRequest) (domain.Page[*media.Upload], error) {
		return r.Merchandise.Images.Uploads(ctx, viewer, owner, page)
	})
}

func (r mutation) ImageUploadDelete(ctx context.Context, id string) (*generated.DeletePayload, error) {
	return deleting(model.ImageUploadKind, id, func(id domain.ID) error { return r.Merchandise.Images.Remove(ctx, auth.ActorOf(ctx), id) })
}

func (r itemResolver) Images(_ context.Context, item *model.Item) ([]*model.Image, error) {
	return model.Each(item.Images, r.image), nil
}

func (r itemResolver) Image(_ context.Context, item *model.Item) (*model.Image, error) {
	if len(item.Images) == 0 {
		return nil, nil
	}
	return r.image(item.Images[0]), nil
}

func (r *Resolver) image(address string) *model.Image {
	return model.NewImage(r.Merchandise.PublicURL, address)
}

func (r *Resolver) imageUploads(uploads []*media.Upload) []*model.ImageUpload {
	return model.Each(uploads, func(upload *media.Upload) *model.ImageUpload {
		return &model.ImageUpload{Upload: upload, Image: r.image(upload.Path())}
	})
}

// imageAddresses keeps an upload by its path, which stays right when the shop moves.
func (r *Resolver) imageAddresses(urls []string) []string {
	return model.Each(urls, func(url string) string {
		if path := strings.TrimPrefix(url, r.Merchandise.PublicURL); media.IsFile(path) {
			return path
		}
		return url
	})
}
