package app

import (
	"bytes"
	"context"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math"

	"github.com/pailou-shop/pailou/domain/catalog"
)

// demoImages uploads a drawing for each item, so that the demo needs no outside request.
func (a *App) demoImages(ctx context.Context, demo *demoShop) error {
	all, err := a.API.Core.Catalog.GoodsAfter(ctx, 0, 100)
	if err != nil {
		return err
	}
	glazes := []color.RGBA{{122, 158, 126, 255}, {158, 74, 58, 255}, {62, 92, 128, 255}, {196, 154, 74, 255}, {88, 70, 62, 255}}
	paths := make([]string, len(glazes))
	for i, glaze := range glazes {
		var file bytes.Buffer
		if err := png.Encode(&file, teaBowl(glaze)); err != nil {
			return err
		}
		upload, err := a.API.Merchandise.Images.Add(ctx, demo.staff, &file)
		if err != nil {
			return err
		}
		paths[i] = upload.Path()
	}
	for _, goods := range all {
		_, err := a.API.Core.Catalog.UpdateItem(ctx, goods.ID, nil, func(item *catalog.Item) error {
			item.Images = []string{paths[int(crc32.ChecksumIEEE([]byte(item.Title))>>1)%len(paths)]}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// teaBowl draws a bowl of tea on a saucer, seen from above.
func teaBowl(glaze color.RGBA) image.Image {
	const side = 360
	paper, tea := color.RGBA{246, 241, 231, 255}, color.RGBA{214, 178, 102, 255}
	drawing := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{tea, paper, glaze})
	rings := []struct {
		radius float64
		colour uint8
	}{{76, 0}, {84, 1}, {104, 2}, {108, 1}, {144, 2}, {side, 1}}
	for i := range drawing.Pix {
		distance := math.Hypot(float64(i%side-side/2), float64(i/side-side/2))
		for _, ring := range rings {
			if distance < ring.radius {
				drawing.Pix[i] = ring.colour
				break
			}
		}
	}
	return drawing
}
