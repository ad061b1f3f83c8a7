// Package bucket keeps uploaded files in a folder, or in an S3-compatible store.
package bucket

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"mime"
	"net/http"
	"path"
	"strings"
	"time"

	"gocloud.dev/blob"
	"gocloud.dev/blob/fileblob"
	_ "gocloud.dev/blob/s3blob" // Registers s3:// URLs.
	"gocloud.dev/gcerrors"

	"github.com/pailou-shop/pailou/domain/media"
)

// forGood suits files that are never changed once written.
const forGood = "public, max-age=31536000, immutable"

// Bucket is a place for files.
type Bucket struct {
	blobs *blob.Bucket
}

// Open takes an s3:// URL, or the path of a folder, which it creates.
func Open(ctx context.Context, location string) (*Bucket, error) {
	var blobs *blob.Bucket
	var err error
	switch {
	case strings.HasPrefix(location, "s3://"):
		blobs, err = blob.OpenBucket(ctx, location)
	case strings.Contains(location, "://"):
		err = errors.New("must be a folder's path or an s3:// URL")
	default:
		// Plain files with nothing beside them, so that a web server can serve the folder.
		blobs, err = fileblob.OpenBucket(location, &fileblob.Options{CreateDir: true, NoTempDir: true, Metadata: fileblob.MetadataDontWrite})
	}
	if err != nil {
		return nil, fmt.Errorf("open the place for uploads: %w", err)
	}
	return &Bucket{blobs: blobs}, nil
}

// Close releases the bucket.
func (b *Bucket) Close() error { return b.blobs.Close() }

// Put stores the whole content under key, or nothing.
func (b *Bucket) Put(ctx context.Context, key string, content io.Reader) error {
	options := &blob.WriterOptions{ContentType: "application/octet-stream"}
	if media.IsFile("/" + key) {
		options.ContentType, options.CacheControl = mime.TypeByExtension(path.Ext(key)), forGood
	}
	return b.blobs.Upload(ctx, key, content, options)
}

// Get copies a file's content to out.
func (b *Bucket) Get(ctx context.Context, key string, out io.Writer) error {
	return b.blobs.Download(ctx, key, out, nil)
}

// Delete accepts a key that does not exist.
func (b *Bucket) Delete(ctx context.Context, key string) error {
	if err := b.blobs.Delete(ctx, key); gcerrors.Code(err) != gcerrors.NotFound {
		return err
	}
	return nil
}

// Images serves the images and their thumbnails, and nothing else that the bucket holds.
func (b *Bucket) Images(log *slog.Logger) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !media.IsFile(r.URL.Path) {
			http.NotFound(w, r)
			return
		}
		file, err := b.blobs.NewReader(r.Context(), r.URL.Path[1:], nil)
		if gcerrors.Code(err) == gcerrors.NotFound {
			http.NotFound(w, r)
			return
		} else if err != nil {
			log.ErrorContext(r.Context(), "cannot read an image", "path", r.URL.Path, "error", err)
			http.Error(w, "The image cannot be read just now.", http.StatusServiceUnavailable)
			return
		}
		defer func() { _ = file.Close() }()
		name := path.Base(r.URL.Path)
		w.Header().Set("Cache-Control", forGood)
		w.Header().Set("ETag", `"`+name+`"`)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Content-Security-Policy", "default-src 'none'; sandbox")
		http.ServeContent(w, r, name, time.Time{}, file)
	})
}
