package files

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/pailou-shop/pailou/adapters/sheet"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/activity"
	"github.com/pailou-shop/pailou/domain/importer"
	"github.com/pailou-shop/pailou/domain/media"
	"github.com/pailou-shop/pailou/graph/model"
)

const (
	// formBytes is room for the form around a file.
	formBytes = 64 << 10
	// memoryBytes is how much of a file waits in memory. A larger one waits in a temporary file.
	memoryBytes = 1 << 20
)

var errTooLarge = errors.New("the body is too large")

func (f *Routes) uploadImage(w http.ResponseWriter, r *http.Request, owner domain.Actor) error {
	return withFile(w, r, media.MaxBytes, nil, func(_ string, content io.Reader) error {
		upload, err := f.Images.Add(r.Context(), owner, content)
		if err != nil {
			return err
		}
		image := model.NewImage(f.PublicURL, upload.Path())
		answer(w, http.StatusCreated, object{
			"id": model.ImageUploadKind.ID(upload.ID), "url": image.URL(), "thumbnailUrl": image.ThumbnailURL(model.SmallThumbnail),
			"width": upload.Width, "height": upload.Height, "bytes": upload.Bytes,
		})
		return nil
	})
}

func (f *Routes) uploadCatalog(w http.ResponseWriter, r *http.Request, staff domain.Actor) error {
	return withFile(w, r, sheet.MaxFileBytes, []string{"dryRun", "skipBadRows", "encoding"}, func(name string, content io.Reader) error {
		var check domain.Check
		flag := func(field string) bool {
			yes, err := strconv.ParseBool(r.Form.Get(field))
			check.That(err == nil || !r.Form.Has(field), field, "Must be true or false.")
			return yes
		}
		upload := &importer.Upload{
			StaffID: staff.ID, FileName: name, Encoding: r.Form.Get("encoding"), DryRun: flag("dryRun"), SkipBadRows: flag("skipBadRows"),
		}
		if err := check.Err(); err != nil {
			return err
		}
		if err := f.queueImport(r.Context(), staff, upload, content); err != nil {
			return err
		}
		answer(w, http.StatusAccepted, object{"id": model.CatalogImportKind.ID(upload.ID)})
		return nil
	})
}

// queueImport records an import in the activity log first, unless it is a dry run.
func (f *Routes) queueImport(ctx context.Context, staff domain.Actor, upload *importer.Upload, content io.Reader) error {
	if upload.DryRun {
		return f.Imports.Add(ctx, upload, content)
	}
	entry, err := f.Activity.Begin(ctx, staff, "catalogImport", "", object{"file": upload.FileName, "skipBadRows": upload.SkipBadRows})
	if err != nil {
		return err
	}
	err = f.Imports.Add(ctx, upload, content)
	if entry.Outcome = activity.OutcomeOf(err); err == nil {
		entry.Subject = model.CatalogImportKind.ID(upload.ID)
	}
	if err := f.Activity.Conclude(ctx, entry); err != nil {
		f.Log.ErrorContext(ctx, "the outcome of an upload was not recorded", "error", err)
	}
	return err
}

// withFile reads a multipart form of one file and the named options, and hands the file to use.
func withFile(w http.ResponseWriter, r *http.Request, maxBytes int64, options []string, use func(name string, content io.Reader) error) error {
	tooLarge := errors.Join(errTooLarge, domain.RefuseField(domain.Invalid, "file", "Must be at most %d MB.", maxBytes>>20))
	if r.ContentLength > maxBytes+formBytes {
		return tooLarge
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxBytes+formBytes)
	err := r.ParseMultipartForm(memoryBytes)
	if r.MultipartForm != nil {
		defer func() { _ = r.MultipartForm.RemoveAll() }()
	}
	if _, cut := errors.AsType[*http.MaxBytesError](err); cut {
		return tooLarge
	} else if _, ours := errors.AsType[*fs.PathError](err); ours {
		return err
	} else if err != nil || len(r.MultipartForm.File) != 1 || len(r.MultipartForm.File["file"]) != 1 {
		return domain.Refuse(domain.Invalid, `Send multipart/form-data with one file, in the field "file".`)
	}
	header := r.MultipartForm.File["file"][0]
	if header.Size > maxBytes {
		return tooLarge
	}
	if err := checkOptions(r.Form, options); err != nil {
		return err
	}
	content, err := header.Open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	return use(header.Filename, content)
}

// checkOptions keeps a misspelt dryRun from becoming a real import.
func checkOptions(given url.Values, known []string) error {
	for name, values := range given {
		if !slices.Contains(known, name) {
			return domain.Refuse(domain.Invalid, "There is no option %.40q here. The options are %q.", name, known)
		}
		if len(values) > 1 {
			return domain.RefuseField(domain.Invalid, name, "Must be given once.")
		}
	}
	return nil
}
