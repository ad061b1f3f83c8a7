package media

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"

	"github.com/pailou-shop/pailou/domain"
)

// Add stores an image and its thumbnails. The same content again returns the first upload,
// and counts once against a customer's quota.
func (s *Service) Add(ctx context.Context, owner domain.Actor, file io.Reader) (*Upload, error) {
	content, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(content) > MaxBytes {
		return nil, domain.RefuseField(domain.Invalid, "file", "An image has at most %d MB.", MaxBytes>>20)
	}
	picture, err := s.Developer.Develop(ctx, content, Small, Medium)
	if err != nil {
		return nil, domain.At("file", err)
	}
	fresh := &Upload{
		ID: s.NewID(), OwnerID: owner.ID, Name: fmt.Sprintf("%x%s", sha256.Sum256(picture.Content), picture.Extension),
		Bytes: len(picture.Content), Width: picture.Width, Height: picture.Height, CreatedAt: s.Now(),
	}
	// The claim comes first, so that nothing past the quota is ever written.
	upload, err := s.claim(ctx, owner, fresh)
	if err != nil {
		return nil, err
	}
	if err := s.write(ctx, upload, picture); err != nil {
		if upload == fresh {
			err = errors.Join(err, s.Store.Delete(context.WithoutCancel(ctx), fresh.ID))
		}
		return nil, err
	}
	return upload, nil
}

func (s *Service) claim(ctx context.Context, owner domain.Actor, fresh *Upload) (*Upload, error) {
	return domain.InTx(ctx, s, func(ctx context.Context) (*Upload, error) {
		if err := s.Store.LockOwner(ctx, owner.ID); err != nil {
			return nil, err
		}
		if first, err := s.Store.UploadByName(ctx, owner.ID, fresh.Name); !domain.Is(err, domain.NotFound) {
			return first, err
		}
		if !owner.IsStaff() {
			used, err := s.Store.Usage(ctx, owner.ID)
			if err != nil {
				return nil, err
			}
			if used.Images >= CustomerImages || used.Bytes+int64(fresh.Bytes) > CustomerBytes {
				return nil, domain.RefuseField(domain.LimitReached, "file",
					"You can keep %d images, of %d MB in all. Delete one first.", CustomerImages, CustomerBytes>>20)
			}
		}
		return fresh, s.Store.Create(ctx, fresh)
	})
}

func (s *Service) write(ctx context.Context, upload *Upload, picture *Picture) error {
	for size, thumbnail := range picture.Thumbnails {
		if err := s.Files.Put(ctx, key(Thumbnail(upload.Path(), size)), bytes.NewReader(thumbnail)); err != nil {
			return err
		}
	}
	return s.Files.Put(ctx, key(upload.Path()), bytes.NewReader(picture.Content))
}

// Upload returns an upload to its owner and to staff.
func (s *Service) Upload(ctx context.Context, viewer domain.Actor, id domain.ID) (*Upload, error) {
	upload, err := s.Store.Upload(ctx, id)
	if err == nil && !viewer.MaySee(upload.OwnerID) {
		return nil, domain.Missing("upload")
	}
	return upload, err
}

// Uploads lists an account's uploads, for that account or for staff.
func (s *Service) Uploads(ctx context.Context, viewer domain.Actor, owner domain.ID, page domain.PageRequest) (domain.Page[*Upload], error) {
	if !viewer.MaySee(owner) {
		return domain.Page[*Upload]{}, domain.Refuse(domain.Forbidden, "Only staff may list another account's images.")
	}
	return s.Store.Uploads(ctx, owner, page)
}

// Remove gives up an upload. The files go with the last claim on them.
func (s *Service) Remove(ctx context.Context, viewer domain.Actor, id domain.ID) error {
	upload, err := s.Upload(ctx, viewer, id)
	if err != nil {
		return err
	}
	if err := s.Store.Delete(ctx, id); err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx) // Or hanging up now would free the quota and keep the files.
	if claimed, err := s.Store.Claimed(ctx, upload.Name); err != nil || claimed {
		return err
	}
	path := upload.Path()
	return errors.Join(s.Files.Delete(ctx, key(path)), s.Files.Delete(ctx, key(Thumbnail(path, Small))), s.Files.Delete(ctx, key(Thumbnail(path, Medium))))
}
