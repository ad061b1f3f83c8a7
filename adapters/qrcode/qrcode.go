// Package qrcode draws QR codes for pages to show.
package qrcode

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"
)

const (
	modulePixels = 8
	// quietZone is the blank border that scanners need.
	quietZone = 4 * modulePixels
)

// DataURL returns the code for text as a PNG image.
func DataURL(text string) (string, error) {
	code, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return "", err
	}
	side := code.Bounds().Dx() * modulePixels
	if code, err = barcode.Scale(code, side, side); err != nil {
		return "", err
	}
	canvas := image.NewPaletted(code.Bounds().Inset(-quietZone), color.Palette{color.White, color.Black})
	draw.Draw(canvas, code.Bounds(), code, image.Point{}, draw.Src)
	var encoded bytes.Buffer
	err = png.Encode(&encoded, canvas)
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(encoded.Bytes()), err
}
