// Package picture checks uploaded images and makes their thumbnails.
package picture

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/jpeg"
	"net/http"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // Registers the decoder.
	"golang.org/x/sync/semaphore"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/media"
)

// Developer implements media.Developer.
type Developer struct {
	// pixels bounds memory: at once it decodes one image of the largest size, or many small ones.
	pixels *semaphore.Weighted
}

// NewDeveloper returns a Developer.
func NewDeveloper() *Developer {
	return &Developer{pixels: semaphore.NewWeighted(media.MaxPixels)}
}

// Develop judges by the content alone, and counts the pixels before it decodes any.
func (d *Developer) Develop(ctx context.Context, content []byte, sizes ...media.Size) (*media.Picture, error) {
	extensions := map[string]string{"image/jpeg": ".jpg", "image/png": ".png", "image/gif": ".gif", "image/webp": ".webp"}
	extension, ok := extensions[http.DetectContentType(content)]
	if !ok {
		return nil, domain.Refuse(domain.Invalid, "Must be a JPEG, PNG, GIF or WebP image.")
	}
	damaged := domain.Refuse(domain.Invalid, "The image is damaged, or of a kind that cannot be read.")
	declared, _, err := image.DecodeConfig(bytes.NewReader(content))
	if err != nil || declared.Width < 1 || declared.Height < 1 {
		return nil, damaged
	}
	pixels := int64(declared.Width) * int64(declared.Height)
	if pixels > media.MaxPixels || max(declared.Width, declared.Height) > media.MaxSide {
		return nil, domain.Refuse(domain.Invalid, "The image is %d by %d pixels. The most is %d million pixels, and %d on a side.",
			declared.Width, declared.Height, media.MaxPixels/1_000_000, media.MaxSide)
	}
	if err := d.pixels.Acquire(ctx, pixels); err != nil {
		return nil, err
	}
	defer d.pixels.Release(pixels)

	upright, err := imaging.Decode(bytes.NewReader(content), imaging.AutoOrientation(true))
	if err != nil || upright.Bounds().Empty() {
		return nil, damaged
	}
	picture := &media.Picture{
		Content: content, Extension: extension, Width: upright.Bounds().Dx(), Height: upright.Bounds().Dy(),
		Thumbnails: map[media.Size][]byte{},
	}
	// A camera's Exif block tells where the photo was taken. Encoding it again leaves that out.
	if extension == ".jpg" && bytes.Contains(content, []byte("Exif\x00\x00")) {
		if picture.Content, err = encode(upright, 90); err != nil {
			return nil, err
		}
	}
	for _, size := range sizes {
		if picture.Thumbnails[size], err = encode(shrink(upright, int(size)), 82); err != nil {
			return nil, err
		}
	}
	return picture, nil
}

// shrink never enlarges, and puts white behind what is transparent.
func shrink(full image.Image, side int) image.Image {
	width, height := full.Bounds().Dx(), full.Bounds().Dy()
	if longer := max(width, height); longer > side {
		width, height = max(1, width*side/longer), max(1, height*side/longer)
	}
	return imaging.Overlay(imaging.New(width, height, color.White), imaging.Resize(full, width, height, imaging.CatmullRom), image.Point{}, 1)
}

func encode(picture image.Image, quality int) ([]byte, error) {
	var file bytes.Buffer
	err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality})
	return file.Bytes(), err
}
