package sheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"strings"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"

	"github.com/pailou-shop/pailou/domain"
)

// Format is a kind of file that can be written, named by its extension.
type Format string

// The formats.
const (
	CSV  Format = "csv"
	XLSX Format = "xlsx"
)

// FormatOf returns the format that a file's name asks for.
func FormatOf(name string) (Format, error) {
	format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(name), ".")))
	if format != CSV && format != XLSX {
		return "", domain.Refuse(domain.Invalid, "The file's name must end in .csv or .xlsx.")
	}
	return format, nil
}

// ContentType returns the format's media type.
func (f Format) ContentType() string {
	if f == XLSX {
		return "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
	}
	return "text/csv; charset=utf-8"
}

// Write streams rows of string, int, domain.Money and nil cells. A string stays text in a
// spreadsheet, whatever it begins with.
func (f Format) Write(out io.Writer, rows iter.Seq2[[]any, error]) error {
	if f == XLSX {
		return writeXLSX(out, rows)
	}
	return writeCSV(out, rows)
}

func writeCSV(out io.Writer, rows iter.Seq2[[]any, error]) error {
	// Without a byte-order mark, Excel reads the text in the system's own encoding.
	if _, err := io.WriteString(out, "\ufeff"); err != nil {
		return err
	}
	records := csv.NewWriter(out)
	for row, err := range rows {
		if err != nil {
			return err
		}
		record := make([]string, len(row))
		for i, cell := range row {
			if text, ok := cell.(string); ok {
				record[i] = guard(text)
			} else if cell != nil {
				record[i] = fmt.Sprint(cell)
			}
		}
		if err := records.Write(record); err != nil {
			return err
		}
	}
	records.Flush()
	return records.Error()
}

// guard puts an apostrophe before text that a spreadsheet would run as a formula. Text that
// already looks guarded gets one more, so that unguard always restores the original.
func guard(text string) string {
	if looksLikeFormula(text) {
		return "'" + text
	}
	return text
}

func unguard(text string) string {
	if rest, ok := strings.CutPrefix(text, "'"); ok && looksLikeFormula(rest) {
		return rest
	}
	return text
}

func looksLikeFormula(text string) bool {
	return strings.IndexAny(strings.TrimLeft(text, "'"), "=+-@\t\r") == 0
}

func writeXLSX(out io.Writer, rows iter.Seq2[[]any, error]) (err error) {
	const twoDecimals, asText = 2, 49
	workbook := excelize.NewFile()
	defer func() { err = errors.Join(err, workbook.Close()) }()
	moneyStyle, moneyErr := workbook.NewStyle(&excelize.Style{NumFmt: twoDecimals})
	textStyle, textErr := workbook.NewStyle(&excelize.Style{NumFmt: asText})
	worksheet, err := workbook.NewStreamWriter(workbook.GetSheetName(0))
	if err := errors.Join(err, moneyErr, textErr); err != nil {
		return err
	}
	number := 0
	for row, err := range rows {
		if err != nil {
			return err
		}
		if number++; number > excelize.TotalRows {
			return domain.Refuse(domain.LimitReached, "There are more rows than XLSX holds. Export to .csv instead.")
		}
		cells := make([]any, len(row))
		for i, cell := range row {
			switch cell := cell.(type) {
			case domain.Money:
				cells[i] = excelize.Cell{StyleID: moneyStyle, Value: float64(cell) / 100}
			case string:
				if len(cell) > excelize.TotalCellChars && len(utf16.Encode([]rune(cell))) > excelize.TotalCellChars {
					return domain.Refuse(domain.LimitReached, "Row %d has a text longer than the %d characters that an XLSX cell holds. Export to .csv instead.", number, excelize.TotalCellChars)
				}
				if cell != "" {
					cells[i] = excelize.Cell{StyleID: textStyle, Value: cell}
				}
			default:
				cells[i] = cell
			}
		}
		if err := worksheet.SetRow(fmt.Sprint("A", number), cells); err != nil {
			return err
		}
	}
	if err := worksheet.Flush(); err != nil {
		return err
	}
	return workbook.Write(out)
}
