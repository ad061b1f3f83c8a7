package catalogfile

import (
	"bufio"
	"encoding/binary"
	"errors"
	"os"
)

// spool keeps rows in a temporary file, to be read back in any order.
type spool struct {
	file    *os.File
	writer  *bufio.Writer
	size    int64
	removed bool
}

type place struct {
	start, end int64
}

func newSpool() (*spool, error) {
	file, err := os.CreateTemp("", "pailou-import-")
	if err != nil {
		return nil, err
	}
	// Where an open file can be removed, even a killed process leaves nothing behind.
	return &spool{file: file, writer: bufio.NewWriterSize(file, 1<<16), removed: os.Remove(file.Name()) == nil}, nil
}

func (s *spool) add(r row) (place, error) {
	record := s.writer.AvailableBuffer()
	for _, n := range []int{r.number, r.width, len(r.cells)} {
		record = binary.AppendUvarint(record, uint64(n))
	}
	for _, cell := range r.cells {
		record = append(binary.AppendUvarint(record, uint64(len(cell))), cell...)
	}
	at := place{s.size, s.size + int64(len(record))}
	s.size = at.end
	_, err := s.writer.Write(record)
	return at, err
}

func (s *spool) finish() error { return s.writer.Flush() }

// read fetches each run of neighbouring rows in one call.
func (s *spool) read(places []place) ([]row, error) {
	rows := make([]row, 0, len(places))
	for len(places) > 0 {
		run := 1
		for run < len(places) && places[run].start == places[run-1].end {
			run++
		}
		records := make([]byte, places[run-1].end-places[0].start)
		if _, err := s.file.ReadAt(records, places[0].start); err != nil {
			return nil, err
		}
		rows, places = appendRows(rows, records), places[run:]
	}
	return rows, nil
}

func appendRows(rows []row, records []byte) []row {
	next := func() int {
		n, length := binary.Uvarint(records)
		records = records[length:]
		return int(n)
	}
	for len(records) > 0 {
		r := row{number: next(), width: next(), cells: make([]string, next())}
		for i := range r.cells {
			length := next()
			r.cells[i], records = string(records[:length]), records[length:]
		}
		rows = append(rows, r)
	}
	return rows
}

func (s *spool) close() error {
	if s.removed {
		return s.file.Close()
	}
	return errors.Join(s.file.Close(), os.Remove(s.file.Name()))
}
