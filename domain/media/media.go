// Package media keeps uploaded images.
package media

import (
	"context"
	"io"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

// Limits of an image, and of what one customer may keep.
const (
	MaxBytes       = 10 << 20
	MaxPixels      = 25_000_000
	MaxSide        = 20_000
	CustomerImages = 100
	CustomerBytes  = 100 << 20
)

// Folder opens every image's key in the bucket and, after a slash, its path on the server.
const Folder = "images/"

// Size is the longer side of a thumbnail, in pixels.
type Size int

// The sizes of thumbnails.
const (
	Small  Size = 240
	Medium Size = 720
)

// Upload is one account's claim on an image. Accounts that upload the same content share its files.
type Upload struct {
	ID      domain.ID
	OwnerID domain.ID
	// Name is the SHA-256 of the content, with the extension of its type.
	Name      string
	Bytes     int
	Width     int
	Height    int
	CreatedAt time.Time
}

// Path returns where the server offers the image.
func (u *Upload) Path() string { return "/" + Folder + u.Name }

var filePath = regexp.MustCompile(`^/` + Folder + `([0-9a-f]{64})(-[0-9]+)?\.(jpg|png|gif|webp)$`)

// IsFile reports whether path has the form of an uploaded image's or of a thumbnail's.
func IsFile(path string) bool { return filePath.MatchString(path) }

// Thumbnail returns the path of an uploaded image's thumbnail, and any other address unchanged.
func Thumbnail(address string, size Size) string {
	parts := filePath.FindStringSubmatch(address)
	if parts == nil {
		return address
	}
	return "/" + Folder + parts[1] + "-" + strconv.Itoa(int(size)) + ".jpg"
}

func key(path string) string { return strings.TrimPrefix(path, "/") }

// Picture is an image that has been decoded and found sound.
type Picture struct {
	Content       []byte
	Extension     string
	Width, Height int
	// Thumbnails holds JPEGs.
	Thumbnails map[Size][]byte
}

// Developer turns what was uploaded into a Picture, or refuses it as INVALID.
type Developer interface {
	Develop(ctx context.Context, content []byte, sizes ...Size) (*Picture, error)
}

// Files keeps the images' content.
type Files interface {
	Put(ctx context.Context, key string, content io.Reader) error
	// Delete accepts a key that does not exist.
	Delete(ctx context.Context, key string) error
}

// Usage is what an account keeps.
type Usage struct {
	Images int
	Bytes  int64
}

// Store keeps uploads. A lookup that finds nothing returns NOT_FOUND.
type Store interface {
	// LockOwner makes the account's other uploads wait for this transaction.
	LockOwner(ctx context.Context, owner domain.ID) error
	Usage(ctx context.Context, owner domain.ID) (Usage, error)
	Create(ctx context.Context, upload *Upload) error
	Delete(ctx context.Context, id domain.ID) error
	Upload(ctx context.Context, id domain.ID) (*Upload, error)
	UploadByName(ctx context.Context, owner domain.ID, name string) (*Upload, error)
	// Claimed reports whether any account keeps the image.
	Claimed(ctx context.Context, name string) (bool, error)
	// Uploads lists an account's uploads, newest first.
	Uploads(ctx context.Context, owner domain.ID, page domain.PageRequest) (domain.Page[*Upload], error)
}

// Service holds the use cases of images.
type Service struct {
	domain.Runtime
	Store     Store
	Files     Files
	Developer Developer
}
