package sheet

import (
	"archive/zip"
	"bufio"
	"errors"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Larger parts of a workbook are unpacked to temporary files instead of memory.
const partMemoryBytes = 4 << 20

func notAWorkbook() error {
	return refuse(0, "The file is not a readable XLSX workbook. Save it again as .xlsx or .csv.")
}

func openXLSX(file io.ReaderAt, size int64) (*Book, error) {
	if err := measure(file, size); err != nil {
		return nil, err
	}
	workbook, err := excelize.OpenReader(io.NewSectionReader(file, 0, size),
		excelize.Options{UnzipSizeLimit: MaxUnpackedBytes, UnzipXMLSizeLimit: partMemoryBytes})
	if workbook == nil {
		return nil, notAWorkbook()
	}
	book := &Book{close: workbook.Close}
	for _, name := range workbook.GetSheetList() {
		if visible, _ := workbook.GetSheetVisible(name); visible {
			book.Tables = append(book.Tables, Table{
				Name: name,
				rows: func(yield func(Row, error) bool) {
					if readWorksheet(workbook, name, yield) != nil {
						yield(Row{}, notAWorkbook())
					}
				},
			})
		}
	}
	if err != nil || len(book.Tables) == 0 {
		return nil, errors.Join(notAWorkbook(), book.Close())
	}
	return book, nil
}

// measure refuses a workbook that is past the limits without parsing it, which is far slower.
// The zip reader fails on a part that unpacks to more than it declares.
func measure(file io.ReaderAt, size int64) error {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return notAWorkbook()
	}
	var unpacked uint64
	for _, part := range archive.File {
		if unpacked += min(part.UncompressedSize64, MaxUnpackedBytes+1); unpacked > MaxUnpackedBytes {
			return refuse(0, "The workbook unpacks to more than %d MB. Split it into several.", MaxUnpackedBytes>>20)
		}
	}
	for _, part := range archive.File {
		if strings.HasPrefix(part.Name, "xl/worksheets/") {
			if err := countRows(part); err != nil {
				return err
			}
		}
	}
	return nil
}

func countRows(part *zip.File) error {
	xml, err := part.Open()
	if err != nil {
		return notAWorkbook()
	}
	defer func() { _ = xml.Close() }()
	tags := bufio.NewReaderSize(xml, MaxRowBytes)
	for rows, filled := 0, false; rows <= MaxRows; {
		tag, err := tags.ReadSlice('<')
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, bufio.ErrBufferFull):
			return refuse(0, "A cell is longer than %d MB.", MaxRowBytes>>20)
		case err != nil:
			return notAWorkbook()
		case string(tag) == "/v><" || string(tag) == "/is><":
			filled = true
		case string(tag) == "/row><" && filled:
			rows, filled = rows+1, false
		}
	}
	return tooManyRows()
}

// readWorksheet goes through a worksheet that has number formats twice in step, because the
// library gives either what cells show or what they hold.
func readWorksheet(workbook *excelize.File, name string, yield func(Row, error) bool) error {
	held, err := workbook.Rows(name)
	if err != nil {
		return err
	}
	defer func() { _ = held.Close() }()
	var shown *excelize.Rows
	if formatsNumbers(workbook) {
		if shown, err = workbook.Rows(name); err != nil {
			return err
		}
		defer func() { _ = shown.Close() }()
	}
	for number := 1; held.Next(); number++ {
		values, err := held.Columns(excelize.Options{RawCellValue: true})
		cells := values
		if err == nil && shown != nil && shown.Next() {
			cells, err = shown.Columns()
		}
		if err != nil {
			return err
		}
		if !yield(Row{Number: number, Cells: trim(cells), Values: trim(values)}, nil) {
			return nil
		}
	}
	return held.Error()
}

func formatsNumbers(workbook *excelize.File) bool {
	const general, text = 0, 49
	for id := 0; ; id++ {
		style, err := workbook.GetStyle(id)
		if err != nil {
			return false
		}
		custom := style.CustomNumFmt != nil && !strings.EqualFold(*style.CustomNumFmt, "General")
		if custom || style.NumFmt != general && style.NumFmt != text {
			return true
		}
	}
}
