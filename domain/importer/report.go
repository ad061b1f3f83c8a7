package importer

import "slices"

// MaxListed bounds each list of a report. Its counts cover everything.
const MaxListed = 1000

// Report says what a file holds and what importing it does. Its JSON is stored and printed.
type Report struct {
	// Items and Variants count what the file holds, imported or not.
	Items    int       `json:"items"`
	Variants int       `json:"variants"`
	Errors   []Problem `json:"errors"`
	Warnings []Problem `json:"warnings"`

	ErrorCount   int    `json:"errorCount"`
	WarningCount int    `json:"warningCount"`
	Layout       Layout `json:"layout,omitempty"`
	// Created, Updated, Unchanged and Skipped add up to Items.
	Created       int `json:"created"`
	Updated       int `json:"updated"`
	Unchanged     int `json:"unchanged"`
	Skipped       int `json:"skipped"`
	NewCategories int `json:"newCategories"`
	// Imported tells whether all this was done, or only found.
	Imported bool `json:"imported"`

	// NewItems and Changes are listed by a dry run only.
	NewItems []NewItem `json:"newItems,omitempty"`
	Changes  []Change  `json:"changes,omitempty"`
}

// NewItem is an item that the catalogue does not have yet, under its first SKU.
type NewItem struct {
	Row   int    `json:"row"`
	SKU   string `json:"sku"`
	Title string `json:"title"`
}

// Change is one value of an existing item that a file replaces. Long values are cut short.
type Change struct {
	Row   int    `json:"row"`
	SKU   string `json:"sku"`
	Field Field  `json:"field"`
	From  string `json:"from"`
	To    string `json:"to"`
}

// Refused returns the report of a file that cannot be used at all.
func Refused(reason Problem) *Report {
	report := newReport()
	report.fail(reason)
	return report
}

func newReport() *Report { return &Report{Errors: []Problem{}, Warnings: []Problem{}} }

func (r *Report) fail(problems ...Problem) {
	r.Errors, r.ErrorCount = listed(r.Errors, problems...), r.ErrorCount+len(problems)
}

func (r *Report) warn(problems ...Problem) {
	r.Warnings, r.WarningCount = listed(r.Warnings, problems...), r.WarningCount+len(problems)
}

// sort is needed because an item's rows may stand anywhere in the file.
func (r *Report) sort() {
	byRow := func(a, b Problem) int { return a.Row - b.Row }
	slices.SortStableFunc(r.Errors, byRow)
	slices.SortStableFunc(r.Warnings, byRow)
}

func listed[T any](list []T, more ...T) []T {
	return append(list, more[:min(len(more), MaxListed-len(list))]...)
}
