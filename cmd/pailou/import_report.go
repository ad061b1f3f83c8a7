package main

import (
	"fmt"
	"strconv"

	"github.com/pailou-shop/pailou/domain/importer"
)

// printReport quotes what comes from the file, which may hold anything.
func printReport(i *invocation, report *importer.Report) {
	for _, item := range report.NewItems {
		i.printf("row %d: create %q, %q\n", item.Row, item.SKU, item.Title)
	}
	for _, change := range report.Changes {
		if change.Field == importer.SKU {
			i.printf("row %d: add the variant %q\n", change.Row, change.SKU)
		} else {
			i.printf("row %d: change %s of %q from %q to %q\n", change.Row, change.Field, change.SKU, change.From, change.To)
		}
	}
	if len(report.NewItems) == importer.MaxListed || len(report.Changes) == importer.MaxListed {
		i.printf("At most %d new items and %[1]d changes are listed.\n", importer.MaxListed)
	}
	printProblems(i, "warning", report.Warnings, report.WarningCount)
	printProblems(i, "error", report.Errors, report.ErrorCount)

	outcome := "Would import"
	if report.Imported {
		outcome = "Imported"
	}
	switch {
	case report.ErrorCount > 0 && !report.Imported && report.NewItems == nil && report.Changes == nil:
	case report.Layout == importer.CategoryList:
		i.printf("%s a category list. New categories: %d.\n", outcome, report.NewCategories)
	default:
		i.printf("%s %s with %s: %d new, %d updated, %d unchanged, %d skipped. New categories: %d.\n",
			outcome, counted(report.Items, "item"), counted(report.Variants, "variant"),
			report.Created, report.Updated, report.Unchanged, report.Skipped, report.NewCategories)
	}
}

func printProblems(i *invocation, kind string, problems []importer.Problem, count int) {
	for _, problem := range problems {
		place := kind
		if problem.Row > 0 {
			place += fmt.Sprintf(" in row %d", problem.Row)
		}
		if problem.Column != "" {
			place += fmt.Sprintf(", column %q", problem.Column)
		}
		i.printf("%s: %s\n", place, problem.Message)
	}
	if count > len(problems) {
		i.printf("and %s\n", counted(count-len(problems), "more "+kind))
	}
}

func counted(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return strconv.Itoa(n) + " " + thing + "s"
}
