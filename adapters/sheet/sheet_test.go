package sheet_test

import (
	"archive/zip"
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"github.com/pailou-shop/pailou/adapters/sheet"
	"github.com/pailou-shop/pailou/domain"
)

func read(file []byte, encoding string) ([]sheet.Row, error) {
	book, err := sheet.Open(bytes.NewReader(file), int64(len(file)), encoding)
	if err != nil {
		return nil, err
	}
	defer func() { _ = book.Close() }()
	var rows []sheet.Row
	for row, err := range book.Tables[0].Rows() {
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func write(format sheet.Format, rows ...[]any) ([]byte, error) {
	var file bytes.Buffer
	err := format.Write(&file, func(yield func([]any, error) bool) {
		for _, row := range rows {
			if !yield(row, nil) {
				return
			}
		}
	})
	return file.Bytes(), err
}

func TestRowsAreNumberedAsInASpreadsheet(t *testing.T) {
	t.Parallel()
	for _, end := range []string{"\n", "\r\n", "\r"} {
		text := strings.ReplaceAll("a\n\n\"two\nlines\"\n , \n55\" TV,\"x, y\"\n\n\nlast", "\n", end)

		rows, err := read([]byte(text), "")

		require.NoError(t, err)
		got := map[int][]string{}
		for _, row := range rows {
			got[row.Number] = row.Cells
		}
		require.Equal(t, map[int][]string{1: {"a"}, 3: {"two\nlines"}, 5: {`55" TV`, "x, y"}, 8: {"last"}}, got)
	}
}

func TestTextIsDecoded(t *testing.T) {
	t.Parallel()
	for text, encoding := range map[string]string{
		"手机": "", "\ufeff手机": "", "\xff\xfe\x4b\x62\x3a\x67": "", "\xca\xd6\xbb\xfa": "gb18030", "\ufeff\"手机\"": "gb18030",
	} {
		rows, err := read([]byte(text), encoding)
		require.NoError(t, err)
		require.Equal(t, []string{"手机"}, rows[0].Cells)
	}
}

func zipped(t *testing.T, name string, repeated string, times int) string {
	t.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	part, err := archive.Create(name)
	require.NoError(t, err)
	_, err = io.WriteString(part, strings.Repeat(repeated, times))
	require.NoError(t, err)
	require.NoError(t, archive.Close())
	return file.String()
}

func declaringSize(t *testing.T, size uint64) string {
	t.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/sharedStrings.xml", Method: zip.Deflate, UncompressedSize64: size})
	require.NoError(t, err)
	require.NoError(t, archive.Close())
	return file.String()
}

func TestUnreadableFilesAreExplained(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		file, encoding, says string
		row                  int
	}{
		"not UTF-8":        {"a\n\xca\xd6\xbb\xfa", "", "--encoding gb18030", 2},
		"not UTF-8, BOM":   {"\ufeffa\n\xca\xd6\xbb\xfa", "", "--encoding gb18030", 2},
		"wrong encoding":   {"a\n\xca\xd6\xbb\xfa", "utf-8", "not in the encoding given", 2},
		"unknown encoding": {"a", "klingon", "no encoding", 0},
		"unclosed quote":   {"a\n\"b\nc\nd\n", "", "quote", 2},
		"long row":         {"a\n" + strings.Repeat("b", 2*sheet.MaxRowBytes), "", "longer than 1 MB", 2},
		"wide row":         {strings.Repeat("a,", sheet.MaxColumns), "", "1000 columns", 1},
		"many rows":        {strings.Repeat("a\n", sheet.MaxRows+1), "", "250000 rows", 0},
		"many XLSX rows":   {zipped(t, "xl/worksheets/sheet1.xml", "<row><c><v>1</v></c></row>", sheet.MaxRows+2), "", "250000 rows", 0},
		"unpacks hugely":   {declaringSize(t, 1<<40), "", "unpacks to more than 300 MB", 0},
		"other zip":        {zipped(t, "notes.txt", "a", 1), "", "not a readable XLSX", 0},
		"cut-off zip":      {"PK\x03\x04abc", "", "not a readable XLSX", 0},
		"xls":              {"\xd0\xcf\x11\xe0abcd", "", "Save it as .xlsx", 0},
	} {
		_, err := read([]byte(c.file), c.encoding)

		var refusal *sheet.Error
		require.ErrorAs(t, err, &refusal, name)
		require.Contains(t, refusal.Message, c.says, name)
		require.Equal(t, c.row, refusal.Row, name)
	}
}

func TestALargeFileIsRefusedUnread(t *testing.T) {
	t.Parallel()
	_, err := sheet.Open(nil, sheet.MaxFileBytes+1, "")
	require.ErrorContains(t, err, "larger than 100 MB")
}

func TestFormulasStayText(t *testing.T) {
	t.Parallel()
	row := []any{"=1+1", "+1", "-1", "@a", "007", domain.Money(-150), 3, nil}

	text, err := write(sheet.CSV, row)
	require.NoError(t, err)
	require.Equal(t, "\ufeff'=1+1,'+1,'-1,'@a,007,-1.50,3,\n", string(text))

	file, err := write(sheet.XLSX, row)
	require.NoError(t, err)
	workbook, err := excelize.OpenReader(bytes.NewReader(file))
	require.NoError(t, err)
	formula, err := workbook.GetCellFormula("Sheet1", "A1")
	require.NoError(t, err)
	require.Empty(t, formula)
	rows, err := workbook.GetRows("Sheet1")
	require.NoError(t, err)
	require.Equal(t, [][]string{{"=1+1", "+1", "-1", "@a", "007", "-1.50", "3"}}, rows)
}

func TestXLSXRefusesToCutALongText(t *testing.T) {
	t.Parallel()
	_, err := write(sheet.XLSX, []any{strings.Repeat("a", 32768)})
	require.ErrorContains(t, err, "Export to .csv")
}

func TestWrittenTextReadsBack(t *testing.T) {
	t.Parallel()
	pieces := rapid.SampledFrom([]string{"'", "=", "-", "@", `"`, ",", ";", "a\nb", "a\tb", "0", "1e5", "_x0041_", "_x005F_", "<&>", "手", "😀", "a\u2028b"})
	texts := rapid.SliceOfN(rapid.SliceOfN(pieces, 1, 4), 500, 500).Example(1)
	for _, format := range []sheet.Format{sheet.CSV, sheet.XLSX} {
		var written [][]any
		for _, text := range texts {
			written = append(written, []any{strings.Join(text, "")})
		}
		file, err := write(format, written...)
		require.NoError(t, err)

		rows, err := read(file, "")

		require.NoError(t, err)
		require.Len(t, rows, len(written))
		for i, row := range rows {
			require.Equal(t, written[i][0], row.Cells[0], format)
		}
	}
}
