package importer

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/pailou-shop/pailou/domain"
)

// work takes a claimed upload to its end, from wherever an earlier run stopped.
func (q *Queue) work(ctx context.Context, upload *Upload) error {
	if upload.Attempts > maxRuns {
		return q.fail(ctx, upload, Problem{Message: fmt.Sprintf("The import was interrupted %d times, and given up. The server's log says why.", maxRuns)})
	}
	file, err := q.fetch(ctx, upload)
	if problem, ok := errors.AsType[*Problem](err); ok {
		return q.fail(ctx, upload, *problem)
	} else if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	err = q.resume(ctx, upload, file)
	if refusal, ok := errors.AsType[*domain.Error](err); ok {
		return q.fail(ctx, upload, Problem{Message: refusal.Message})
	}
	return err
}

func (q *Queue) fetch(ctx context.Context, upload *Upload) (file File, err error) {
	local, err := os.CreateTemp("", "pailou-upload-")
	if err != nil {
		return nil, err
	}
	defer func() {
		_, _ = local.Close(), os.Remove(local.Name())
		// A damaged workbook that trips up its parser must not take the shop down.
		if cause := recover(); cause != nil {
			q.Log.Error("reading an upload panicked", "cause", cause, "stack", string(debug.Stack()))
			err = &Problem{Message: "The file is damaged. Save it again as .xlsx or .csv."}
		}
	}()
	if err := q.Files.Get(ctx, upload.key(), local); err != nil {
		return nil, err
	}
	stat, err := local.Stat()
	if err != nil {
		return nil, err
	}
	return q.Open(local, stat.Size(), upload.Encoding)
}

// resume checks the file again after an interruption, to learn which rows to leave out, but
// keeps the first report: by now the file's own items would count as unchanged.
func (q *Queue) resume(ctx context.Context, upload *Upload, file File) error {
	resumed := upload.Status == Importing
	watch := func(ctx context.Context, progress Progress) error {
		if resumed && progress.Status == Checking {
			return nil
		}
		saved := held(q.Store.SaveProgress(ctx, upload.ID, upload.Claim, progress))
		q.AfterCommit(ctx, func(context.Context) { upload.Progress = progress })
		return saved
	}
	plan, err := q.Importer.check(ctx, file, Settings{DryRun: upload.DryRun, SkipBadRows: upload.SkipBadRows, Staff: upload.StaffID}, watch)
	if err != nil {
		return err
	}
	if !resumed || !plan.accepted() {
		upload.Report = plan.report
	}
	switch {
	case !plan.accepted():
		return q.finish(ctx, upload, Failed)
	case !plan.loads():
		return q.finish(ctx, upload, Succeeded)
	case !resumed:
		upload.Progress, upload.ClaimedUntil = Progress{Status: Importing, Total: file.Len()}, q.Now().Add(ClaimSpan)
		if err := held(q.Store.Save(ctx, upload)); err != nil {
			return err
		}
	}
	if err := q.Importer.load(ctx, plan, upload.Done, watch); err != nil {
		return err
	}
	upload.Report.Imported = true
	return q.finish(ctx, upload, Succeeded)
}

func (q *Queue) fail(ctx context.Context, upload *Upload, reason Problem) error {
	if upload.Report == nil {
		upload.Report = newReport()
	}
	upload.Report.fail(reason)
	return q.finish(ctx, upload, Failed)
}

func (q *Queue) finish(ctx context.Context, upload *Upload, status Status) error {
	upload.Status, upload.FinishedAt = status, new(q.Now())
	return held(q.Store.Save(ctx, upload))
}
