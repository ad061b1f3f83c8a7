package files

import (
	"bufio"
	"mime"
	"net/http"
	"os"
	"path"
	"strings"
	"time"

	"github.com/pailou-shop/pailou/adapters/sheet"
	"github.com/pailou-shop/pailou/domain"
)

// export makes the whole file before it sends any, so a failure never looks like a short list.
func (f *Routes) export(w http.ResponseWriter, r *http.Request, staff domain.Actor) error {
	name, options := r.PathValue("file"), r.URL.Query()
	format, err := sheet.FormatOf(name)
	if err != nil {
		return err
	}
	if err := checkOptions(options, []string{"from", "to"}); err != nil {
		return err
	}
	file, err := os.CreateTemp("", "pailou-export-")
	if err != nil {
		return err
	}
	defer func() { _, _ = file.Close(), os.Remove(file.Name()) }()
	out := bufio.NewWriter(file)
	export := Export{Table: strings.TrimSuffix(name, path.Ext(name)), Format: format, From: options.Get("from"), To: options.Get("to")}
	if err := f.Exporter.Write(r.Context(), out, export); err != nil {
		return err
	}
	if err := out.Flush(); err != nil {
		return err
	}
	f.Log.InfoContext(r.Context(), "a table was exported", "file", name, "staff", staff.ID)
	w.Header().Set("Content-Type", format.ContentType())
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	r.Header.Del("Range") // Each request makes another file, so parts of two would not fit together.
	http.ServeContent(w, r, name, time.Time{}, file)
	return nil
}
