package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

var unsafeInFileName = regexp.MustCompile(`\W+`)

// program runs Pailou's commands on the run's stores.
type program struct {
	*options
	environment []string
}

// measurePailou prints Pailou's rows, and returns the figures that fit no row.
func (o *options) measurePailou(ctx context.Context, folder string, goods *catalogue) (notes string, err error) {
	if o.Orders > 0 && o.DatabaseURL == "" {
		return "", errors.New("--orders needs --database-url")
	}
	if o.Pailou == "" {
		o.Pailou = filepath.Join(folder, "pailou.exe")
		if output, err := exec.CommandContext(ctx, "go", "build", "-o", o.Pailou, "./cmd/pailou").CombinedOutput(); err != nil {
			return "", fmt.Errorf("building ./cmd/pailou: %w\n%s", err, output)
		}
	}
	err = o.withStores(ctx, func(own stores) error {
		p := program{o, []string{
			"PAILOU_DATA_DIR=" + filepath.Join(folder, "data"), "PAILOU_DATABASE_URL=" + own.databaseURL,
			"PAILOU_REDIS_URL=" + o.RedisURL, "PAILOU_REDIS_PREFIX=" + own.name + ":",
			"PAILOU_SECRET=" + rand.Text() + rand.Text(), "PAILOU_RATE_LIMIT=off",
		}}
		imported, err := p.fill(ctx, own, goods)
		if err != nil {
			return err
		}
		if notes, err = p.runWorkloads(ctx, goods); err != nil {
			return err
		}
		notes = fmt.Sprintf("Pailou imported the catalogue in %.2f s.\n%s", imported.Seconds(), notes)
		if err := p.run(ctx, "", "audit"); err != nil {
			return err
		}
		notes += "Its books balance.\n"
		return nil
	})
	return notes, err
}

// fill returns how long the import took, from the command's start to its end.
func (p program) fill(ctx context.Context, own stores, goods *catalogue) (time.Duration, error) {
	if err := p.run(ctx, password, "user", "create", "--username=admin", "--role=admin", "--password-stdin"); err != nil {
		return 0, err
	}
	start := time.Now()
	err := p.run(ctx, "", "import", goods.file)
	imported := time.Since(start)
	if err == nil && p.Orders > 0 {
		err = own.storePastOrders(ctx, p.Orders)
	}
	if err == nil && own.databaseURL != "" {
		err = execute(ctx, own.databaseURL, "VACUUM ANALYZE", "CHECKPOINT")
	}
	return imported, err
}

// runWorkloads signs the buyers up on a node of its own, so that the memory that hashing their
// passwords takes is reported apart.
func (p program) runWorkloads(ctx context.Context, goods *catalogue) (notes string, err error) {
	var s *shop
	var sale workload
	var page []byte
	err = p.serving(ctx, "on", func(t target, _ time.Duration) error {
		admin, err := dial(ctx, t.address, t.path)
		if err != nil {
			return err
		}
		if s, err = survey(admin, goods); err != nil {
			return err
		}
		if sale, err = s.soldOutSale(admin); err != nil {
			return err
		}
		if page, err = admin.post(s.listQuestion(0)); err != nil {
			return err
		}
		s.buyers = make(chan string, buyingWorkloads*p.Connections)
		_, err = p.connect(ctx, t, s.signUp)
		notes = fmt.Sprintf("Listing every item and signing up %d buyers, %d at once, peaked at %d MB.\n", len(s.buyers), p.Connections, usageOf(t.pid).peakBytes/1e6)
		return err
	})
	if err != nil {
		return "", err
	}
	err = errors.Join(
		p.measureBare(ctx, s, page),
		p.serving(ctx, "on", func(t target, started time.Duration) error {
			notes += fmt.Sprintf("It gave its first answer %.3f s after it was started.\n", started.Seconds())
			return errors.Join(
				p.measure(ctx, t, "list", s.list()),
				p.measure(ctx, t, "detail", s.detail()),
				p.measure(ctx, t, "cart", s.cart),
				p.measure(ctx, t, "checkout", s.checkout),
				p.measure(ctx, t, "hot variant", s.hotVariant),
				p.measure(ctx, t, "sold out", sale),
			)
		}),
		p.serving(ctx, "off", func(t target, _ time.Duration) error {
			return errors.Join(p.measure(ctx, t, "list, no response cache", s.list()), p.measure(ctx, t, "detail, no response cache", s.detail()))
		}),
	)
	return notes, err
}

func (p program) command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, p.Pailou, args...)
	command.Env = p.environment
	return command
}

func (p program) run(ctx context.Context, input string, args ...string) error {
	command := p.command(ctx, args...)
	command.Stdin = strings.NewReader(input)
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("pailou %s: %w\n%.2000s", args[0], err, output)
	}
	return nil
}

func (p program) serving(ctx context.Context, responseCache string, use func(target, time.Duration) error) error {
	address, err := freeAddress(ctx)
	if err != nil {
		return err
	}
	t := target{name: "Pailou", address: address, path: "/graphql"}
	args := []string{"serve", "--addr=" + address, "--response-cache=" + responseCache}
	if p.Profiles != "" {
		metrics, err := freeAddress(ctx)
		if err != nil {
			return err
		}
		args = append(args, "--metrics-addr="+metrics)
		t.profile = func(ctx context.Context, workload string) error {
			url := fmt.Sprintf("http://%s/debug/pprof/profile?seconds=%.0f", metrics, max(1, p.Duration.Seconds()))
			return download(ctx, url, filepath.Join(p.Profiles, unsafeInFileName.ReplaceAllString(workload, "-")+".pprof"))
		}
	}
	return whileServing(ctx, p.command(ctx, args...), t, use)
}

func download(ctx context.Context, url, file string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		return errors.Join(fmt.Errorf("%s: %s", url, response.Status), err)
	}
	return os.WriteFile(file, body, 0o600)
}
