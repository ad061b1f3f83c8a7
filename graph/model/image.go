package model

import (
	"strings"

	"github.com/pailou-shop/pailou/domain/media"
)

const ImageUploadKind Kind = "ImageUpload"

type (
	ImageUploadConnection = Connection[*ImageUpload]
	ImageUploadEdge       = Edge[*ImageUpload]
)

type ThumbnailSize string

const (
	SmallThumbnail  ThumbnailSize = "SMALL"
	MediumThumbnail ThumbnailSize = "MEDIUM"
)

// Image is a link, or an upload's path together with the shop's public URL.
type Image struct{ base, address string }

func NewImage(publicURL, address string) *Image {
	if !strings.HasPrefix(address, "/") {
		return &Image{address: address}
	}
	return &Image{base: publicURL, address: address}
}

func (i *Image) URL() string { return i.base + i.address }

func (i *Image) ThumbnailURL(size ThumbnailSize) string {
	if size == MediumThumbnail {
		return i.base + media.Thumbnail(i.address, media.Medium)
	}
	return i.base + media.Thumbnail(i.address, media.Small)
}

type ImageUpload struct {
	*media.Upload
	*Image
}

func (u *ImageUpload) ID() string { return ImageUploadKind.ID(u.Upload.ID) }
