package importer

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"strconv"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

const (
	maxFileNameLength = 255
	maxEncodingLength = 40
	// MaxWaiting bounds the files that are kept until their turn.
	MaxWaiting = 20
)

// Upload is a file that staff handed in, to be imported in the background.
type Upload struct {
	ID          domain.ID
	StaffID     domain.ID
	FileName    string
	Encoding    string
	DryRun      bool
	SkipBadRows bool
	Progress
	// Report is nil until the file has been checked.
	Report *Report
	// Claim marks the run that works on the upload, until ClaimedUntil unless it renews that.
	Claim        domain.ID
	ClaimedUntil time.Time
	// Attempts counts the runs that have claimed it and not handed it back.
	Attempts   int
	CreatedAt  time.Time
	FinishedAt *time.Time
}

func (u *Upload) key() string { return "imports/" + strconv.FormatInt(int64(u.ID), 10) }

// UploadStore keeps uploads. A lookup that finds nothing returns NOT_FOUND.
type UploadStore interface {
	Create(ctx context.Context, upload *Upload) error
	Upload(ctx context.Context, id domain.ID) (*Upload, error)
	// Uploads lists them, newest first.
	Uploads(ctx context.Context, page domain.PageRequest) (domain.Page[*Upload], error)
	// Unfinished lists up to limit, oldest first.
	Unfinished(ctx context.Context, limit int) ([]*Upload, error)
	// Claim takes an unfinished upload whose claim has lapsed by now, and counts an attempt.
	Claim(ctx context.Context, id, claim domain.ID, now, until time.Time) (bool, error)
	// Renew, SaveProgress and Save report false, and write nothing, if the claim has passed to another.
	Renew(ctx context.Context, id, claim domain.ID, until time.Time) (bool, error)
	SaveProgress(ctx context.Context, id, claim domain.ID, progress Progress) (bool, error)
	Save(ctx context.Context, upload *Upload) (bool, error)
}

// Files keeps uploaded files where every node can read them.
type Files interface {
	Put(ctx context.Context, key string, content io.Reader) error
	Get(ctx context.Context, key string, out io.Writer) error
	// Delete accepts a key that does not exist.
	Delete(ctx context.Context, key string) error
}

// Opener reads a catalogue file. If the file cannot be used at all, the error is a *Problem.
type Opener func(content io.ReaderAt, size int64, encoding string) (File, error)

// Queue imports uploads one at a time, in the order in which they came.
type Queue struct {
	domain.Runtime
	Importer *Service
	Store    UploadStore
	Files    Files
	Open     Opener
	Log      *slog.Logger
	// Wake has room for one signal, which spares an upload to this node the wait for a poll.
	Wake chan struct{}
}

// Add keeps a file for its turn, and fills in the rest of upload.
func (q *Queue) Add(ctx context.Context, upload *Upload, content io.Reader) error {
	var check domain.Check
	upload.FileName = check.Line("file", upload.FileName, 0, maxFileNameLength)
	upload.Encoding = check.Line("encoding", upload.Encoding, 0, maxEncodingLength)
	if err := check.Err(); err != nil {
		return err
	}
	waiting, err := q.Store.Unfinished(ctx, MaxWaiting)
	if err != nil {
		return err
	}
	if len(waiting) == MaxWaiting {
		return domain.Refuse(domain.LimitReached, "%d files are waiting to be imported. Try again when they are done.", MaxWaiting)
	}
	upload.ID, upload.Status, upload.CreatedAt, upload.ClaimedUntil = q.NewID(), Queued, q.Now(), q.Now()
	if err := q.Files.Put(ctx, upload.key(), content); err != nil {
		return err
	}
	if err := q.Store.Create(ctx, upload); err != nil {
		return errors.Join(err, q.Files.Delete(context.WithoutCancel(ctx), upload.key()))
	}
	select {
	case q.Wake <- struct{}{}:
	default:
	}
	return nil
}

// Upload returns one upload.
func (q *Queue) Upload(ctx context.Context, id domain.ID) (*Upload, error) {
	return q.Store.Upload(ctx, id)
}

// Uploads lists uploads, newest first.
func (q *Queue) Uploads(ctx context.Context, page domain.PageRequest) (domain.Page[*Upload], error) {
	return q.Store.Uploads(ctx, page)
}
