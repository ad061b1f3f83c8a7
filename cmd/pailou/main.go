// Command pailou runs and looks after a shop.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/pailou-shop/pailou/app"
	"github.com/pailou-shop/pailou/domain"
)

type commandLine struct {
	app.Config `embed:""`

	Serve   serveCommand   `cmd:"" help:"Run the API, the web pages and the jobs."`
	Import  importCommand  `cmd:"" help:"Load a catalogue from a CSV or XLSX file. Exit status 1 if it has errors."`
	Export  exportCommand  `cmd:"" help:"Write the catalogue, or orders, to a CSV or XLSX file."`
	User    userCommand    `cmd:"" help:"Manage accounts."`
	Audit   auditCommand   `cmd:"" help:"Check the books. Exit status 1 and one line for each discrepancy."`
	Doctor  doctorCommand  `cmd:"" help:"Check the set-up. Exit status 1 if a part of it fails."`
	Backup  backupCommand  `cmd:"" help:"Copy a shop on SQLite, even while it serves, into a new folder."`
	Keys    keysCommand    `cmd:"" help:"Manage the keys that sign tokens."`
	Schema  schemaCommand  `cmd:"" help:"Print the GraphQL schema."`
	Version versionCommand `cmd:"" help:"Print the version."`
}

// invocation is what a command runs with.
type invocation struct {
	ctx            context.Context
	config         app.Config
	stdin          io.Reader
	stdout, stderr io.Writer
}

// withApp opens the shop for the length of work.
func (i *invocation) withApp(work func(*app.App) error) error {
	log := slog.New(slog.NewTextHandler(i.stderr, nil))
	if i.config.Telemetry.LogFormat == "json" {
		log = slog.New(slog.NewJSONHandler(i.stderr, nil))
	}
	shop, err := app.Open(i.ctx, i.config, app.Options{Log: log})
	if err != nil {
		return err
	}
	return errors.Join(work(shop), shop.Close())
}

func (i *invocation) printf(format string, args ...any) {
	_, _ = fmt.Fprintf(i.stdout, format, args...)
}

func main() {
	// Only libraries use the default logger. zitadel/oidc would note every request that it refuses.
	slog.SetDefault(slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelError})))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)
	os.Exit(run(&invocation{ctx: ctx, stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}, os.Args[1:]))
}

// run returns the exit status: 1 if the command failed, and 2 if it was not understood.
func run(i *invocation, args []string) int {
	var line commandLine
	parser := kong.Must(&line, kong.Name("pailou"), kong.Description("An online shop's back end and sign-on provider."),
		kong.DefaultEnvars("PAILOU"), kong.Writers(i.stdout, i.stderr))
	command, err := parser.Parse(args)
	if err != nil {
		parser.Errorf("%s; see pailou --help", err)
		return 2
	}
	i.config = line.Config
	if err := command.Run(i); err != nil {
		refusals := domain.Refusals(err)
		if refusals == nil {
			parser.Errorf("%s", err)
		}
		for _, refusal := range refusals {
			parser.Errorf("%s", refusal.Describe())
		}
		return 1
	}
	return 0
}
