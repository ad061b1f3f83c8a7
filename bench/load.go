package main

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"
)

// step does one unit of work, and fails on a wrong answer.
type step func() error

// workload prepares one connection, untimed.
type workload func(c *client, random *rand.Rand) (step, error)

// target is a running server.
type target struct {
	name, address, path string
	// pid is zero if the process is unknown.
	pid int
	// profile, if set, runs beside each measurement.
	profile func(ctx context.Context, workload string) error
}

func (o *options) wants(workload string) bool {
	return len(o.Only) == 0 || slices.ContainsFunc(o.Only, func(prefix string) bool { return strings.HasPrefix(workload, prefix) })
}

// measure prints one row of the table. A single wrong answer fails the run.
func (o *options) measure(ctx context.Context, t target, name string, prepare workload) error {
	if !o.wants(name) {
		return nil
	}
	if err := o.printRow(ctx, t, name, prepare); err != nil {
		return fmt.Errorf("%s, %s: %w", t.name, name, err)
	}
	return nil
}

func (o *options) printRow(ctx context.Context, t target, name string, prepare workload) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	steps, err := o.connect(ctx, t, prepare)
	if err != nil {
		return err
	}
	if _, err := drive(steps, o.WarmUp); err != nil {
		return err
	}
	var profiling errgroup.Group
	if t.profile != nil {
		profiling.Go(func() error { return t.profile(ctx, name) })
	}
	before, stolen, start := usageOf(t.pid), stolenTime(), time.Now()
	times, err := drive(steps, o.Duration)
	if err != nil {
		return err
	}
	elapsed, after := time.Since(start), usageOf(t.pid)
	stolenShare := (stolenTime() - stolen).Seconds() / elapsed.Seconds() / float64(runtime.NumCPU())
	percentile := func(p int) float64 { return times[(len(times)*p+99)/100-1].Seconds() * 1000 }
	cpu, memory := "", ""
	if after.peakBytes > 0 {
		cpu, memory = fmt.Sprint((after.cpu-before.cpu).Microseconds()/int64(len(times))), fmt.Sprint(after.peakBytes/1e6)
	}
	fmt.Printf("| %s | %s | %.1f | %.1f | %.1f | %s | %s | %.0f |\n",
		t.name, name, float64(len(times))/elapsed.Seconds(), percentile(50), percentile(99), cpu, memory, 100*stolenShare)
	return profiling.Wait()
}

func (o *options) connect(ctx context.Context, t target, prepare workload) ([]step, error) {
	steps, clients := make([]step, o.Connections), make([]*client, o.Connections)
	var preparing errgroup.Group
	for i := range steps {
		preparing.Go(func() (err error) {
			if clients[i], err = dial(ctx, t.address, t.path); err == nil {
				steps[i], err = prepare(clients[i], rand.New(rand.NewPCG(7, uint64(i))))
			}
			return err
		})
	}
	err := preparing.Wait()
	// Node hangs up on a client that waits five seconds for the others to be ready.
	for i := 0; i < len(clients) && err == nil; i++ {
		err = clients[i].connect(ctx)
	}
	return steps, err
}

// drive repeats each step until the time is up, and returns how long each took, sorted.
func drive(steps []step, duration time.Duration) ([]time.Duration, error) {
	times := make([][]time.Duration, len(steps))
	end := time.Now().Add(duration)
	var group errgroup.Group
	for i, step := range steps {
		group.Go(func() error {
			for more := true; more; more = time.Now().Before(end) {
				sent := time.Now()
				if err := step(); err != nil {
					return err
				}
				times[i] = append(times[i], time.Since(sent))
			}
			return nil
		})
	}
	err := group.Wait()
	return slices.Sorted(slices.Values(slices.Concat(times...))), err
}

// reading asks one of count questions at random. An answer is checked in full unless it has the
// very bytes of one that passed.
func reading(count int, question func(i int) []byte, check func(i int, data gjson.Result) error) workload {
	questions, passed := make([][]byte, count), make([]atomic.Pointer[[]byte], count)
	for i := range questions {
		questions[i] = question(i)
	}
	return func(c *client, random *rand.Rand) (step, error) {
		return func() error {
			i := random.IntN(count)
			answer, err := c.post(questions[i])
			if known := passed[i].Load(); err != nil || known != nil && bytes.Equal(answer, *known) {
				return err
			}
			data, err := dataOf(answer)
			if err == nil {
				err = check(i, data)
			}
			if err == nil {
				passed[i].Store(new(bytes.Clone(answer)))
			}
			return err
		}, nil
	}
}
