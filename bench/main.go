// Command bench measures a shop under load, and Vendure beside it. docs/performance.md has the method.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type options struct {
	DatabaseURL string `placeholder:"URL" help:"A PostgreSQL server, on which the run makes and drops a database of its own. Without it, SQLite."`
	RedisURL    string `placeholder:"URL" help:"A Redis server, on which the run uses a key prefix of its own."`
	Catalogue   string `type:"existingfile" placeholder:"CSV" help:"Columns sku,title,category,price,stock,description. Without it, --items are made up."`
	Items       int    `default:"2000" help:"How many items to make up."`
	Orders      int    `help:"How many past orders to store first. Needs PostgreSQL."`

	Connections int           `default:"32" help:"Each waits for its answer before it asks again."`
	WarmUp      time.Duration `default:"5s" help:"Load before each measurement."`
	Duration    time.Duration `default:"15s" help:"The length of each measurement."`
	Only        []string      `placeholder:"WORKLOAD" help:"Run only the workloads whose names begin like this."`

	Pailou   string `type:"existingfile" placeholder:"PROGRAM" help:"The program to measure. Without it, ./cmd/pailou is built."`
	Profiles string `type:"existingdir" placeholder:"FOLDER" help:"Save a CPU profile of each of Pailou's workloads here."`

	Vendure          string `placeholder:"HOST:PORT" help:"A Vendure on loopback that was freshly loaded with the same catalogue."`
	VendurePid       int    `help:"Vendure's first process, to read the memory of it and its children."`
	VendureCustomers int    `default:"600" help:"Vendure needs a new customer for each checkout."`
}

func main() {
	if os.Getenv(bareAddressVariable) != "" {
		serveBare()
	}
	var given options
	command := kong.Parse(&given, kong.Name("bench"))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	command.FatalIfErrorf(given.run(ctx))
}

func (o *options) run(ctx context.Context) error {
	folder, err := os.MkdirTemp("", "pailou-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	goods, err := o.catalogue(folder)
	if err != nil {
		return err
	}
	fmt.Printf("%d items, %d past orders, %d connections, %s after %s of warm-up\n\n", len(goods.products), o.Orders, o.Connections, o.Duration, o.WarmUp)
	fmt.Println("| Shop | Workload | Per second | p50 ms | p99 ms | CPU µs each | Peak MB | Stolen % |\n|---|---|--:|--:|--:|--:|--:|--:|")
	notes, err := o.measurePailou(ctx, folder, goods)
	if err == nil && o.Vendure != "" {
		err = o.measureVendure(ctx, goods)
	}
	fmt.Print("\n", notes)
	return err
}
