package picture_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/picture"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/media"
)

func transparentPNG(t *testing.T, width, height int) []byte {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewNRGBA(image.Rect(0, 0, width, height))))
	return file.Bytes()
}

func TestThumbnailsKeepTheShapeAndNeverGrow(t *testing.T) {
	t.Parallel()
	for full, want := range map[image.Point]image.Point{{960, 480}: {240, 120}, {30, 40}: {30, 40}, {1, 2000}: {1, 240}} {
		content := transparentPNG(t, full.X, full.Y)

		developed, err := picture.NewDeveloper().Develop(t.Context(), content, media.Small)

		require.NoError(t, err)
		require.Equal(t, content, developed.Content)
		require.Equal(t, full, image.Pt(developed.Width, developed.Height))
		thumbnail, err := jpeg.Decode(bytes.NewReader(developed.Thumbnails[media.Small]))
		require.NoError(t, err)
		require.Equal(t, want, thumbnail.Bounds().Size())
		require.Equal(t, color.Gray{Y: 255}, color.GrayModel.Convert(thumbnail.At(0, 0)))
	}
}

func TestWebP(t *testing.T) {
	t.Parallel()
	onePixel, err := base64.StdEncoding.DecodeString("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==")
	require.NoError(t, err)
	developed, err := picture.NewDeveloper().Develop(t.Context(), onePixel, media.Small)
	require.NoError(t, err)
	require.Equal(t, ".webp", developed.Extension)
}

func TestAPhotoIsTurnedUprightAndLosesItsExif(t *testing.T) {
	t.Parallel()
	var plain bytes.Buffer
	require.NoError(t, jpeg.Encode(&plain, image.NewGray(image.Rect(0, 0, 40, 20)), nil))
	turnRight := "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	photo := slices.Concat(plain.Bytes()[:2], []byte{0xff, 0xe1, 0, byte(len(turnRight) + 2)}, []byte(turnRight), plain.Bytes()[2:])

	developed, err := picture.NewDeveloper().Develop(t.Context(), photo)

	require.NoError(t, err)
	require.NotContains(t, string(developed.Content), "Exif")
	stored, err := jpeg.DecodeConfig(bytes.NewReader(developed.Content))
	require.NoError(t, err)
	require.Equal(t, []int{20, 40, 20, 40}, []int{stored.Width, stored.Height, developed.Width, developed.Height})
}

func TestWhatIsNoSoundImageIsRefused(t *testing.T) {
	t.Parallel()
	var huge bytes.Buffer
	require.NoError(t, gif.Encode(&huge, image.NewGray(image.Rect(0, 0, 1, 1)), nil))
	copy(huge.Bytes()[6:], "\x10\x27\x10\x27")
	whole := transparentPNG(t, 100, 100)
	for content, says := range map[string]string{
		"": "Must be a JPEG",
		`<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>`: "Must be a JPEG",
		"GIF89a":                     "damaged",
		string(whole[:len(whole)/2]): "damaged",
		huge.String():                "10000 by 10000 pixels",
	} {
		_, err := picture.NewDeveloper().Develop(t.Context(), []byte(content), media.Small)
		require.True(t, domain.Is(err, domain.Invalid), err)
		require.ErrorContains(t, err, says)
	}
}
