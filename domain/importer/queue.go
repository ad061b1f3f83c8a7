package importer

import (
	"context"
	"errors"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

const (
	pollEvery = 2 * time.Second
	// ClaimSpan is how long an upload waits for a node that died before another takes over.
	ClaimSpan = 15 * time.Second
	// maxRuns keeps a file that kills its node, or always fails, from blocking the queue for good.
	maxRuns = 5
)

var errClaimLost = errors.New("another node has taken over the import")

// Run imports uploads until ctx ends.
func (q *Queue) Run(ctx context.Context) error {
	for {
		worked, err := q.runNext(ctx)
		if ctx.Err() != nil {
			return nil //nolint:nilerr // Stopping is no failure: the upload is taken up again later.
		}
		if err != nil {
			q.Log.Error("an import was interrupted", "error", err)
		} else if worked {
			continue
		}
		select {
		case <-ctx.Done():
		case <-q.Wake:
		case <-time.After(pollEvery):
		}
	}
}

func (q *Queue) runNext(ctx context.Context) (worked bool, err error) {
	waiting, err := q.Store.Unfinished(ctx, 1)
	if err != nil || len(waiting) == 0 || waiting[0].ClaimedUntil.After(q.Now()) {
		return false, err
	}
	id, claim := waiting[0].ID, q.NewID()
	// A claim that is made is always handed back, so stopping does not cut in here.
	lasting := context.WithoutCancel(ctx)
	if claimed, err := q.Store.Claim(lasting, id, claim, q.Now(), q.Now().Add(ClaimSpan)); err != nil || !claimed {
		return false, err
	}
	failure := q.whileClaimed(ctx, id, claim)

	// What is stored is the truth, whatever became of the last transaction.
	upload, err := q.Store.Upload(lasting, id)
	if err != nil || upload.Claim != claim {
		return true, err
	}
	switch {
	case upload.FinishedAt != nil:
		return true, q.Files.Delete(lasting, upload.key())
	case ctx.Err() != nil:
		upload.Attempts--
		upload.ClaimedUntil = q.Now()
		return true, held(q.Store.Save(lasting, upload))
	default:
		return true, failure
	}
}

// whileClaimed works on an upload, and renews the claim meanwhile.
func (q *Queue) whileClaimed(ctx context.Context, id, claim domain.ID) error {
	upload, err := q.Store.Upload(ctx, id)
	if err != nil {
		return err
	}
	upload.Claim = claim
	done := make(chan error, 1)
	go func() { done <- q.work(ctx, upload) }()
	for {
		select {
		case err := <-done:
			return err
		case <-time.After(ClaimSpan / 3):
			// If the claim is lost, the work finds out at its next write.
			if _, err := q.Store.Renew(ctx, id, claim, q.Now().Add(ClaimSpan)); err != nil && ctx.Err() == nil {
				q.Log.Warn("cannot renew the claim on an import", "error", err)
			}
		}
	}
}

func held(kept bool, err error) error {
	if err == nil && !kept {
		return errClaimLost
	}
	return err
}
