package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// tick is the unit of the times in /proc.
const tick = 10 * time.Millisecond

var peakLine = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

type usage struct {
	cpu       time.Duration
	peakBytes int
}

// usageOf adds up a process and its descendants. It is zero where there is no /proc.
func usageOf(pid int) (sum usage) {
	read := func(name string) string {
		text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, name))
		return string(text)
	}
	number := func(text string) int {
		n, _ := strconv.Atoi(text)
		return n
	}
	_, stat, _ := strings.Cut(read("stat"), ") ")
	fields, peak := strings.Fields(stat), peakLine.FindStringSubmatch(read("status"))
	if len(fields) < 13 || peak == nil {
		return sum
	}
	sum = usage{time.Duration(number(fields[11])+number(fields[12])) * tick, number(peak[1]) << 10}
	for child := range strings.FieldsSeq(read(fmt.Sprintf("task/%d/children", pid))) {
		more := usageOf(number(child))
		sum = usage{sum.cpu + more.cpu, sum.peakBytes + more.peakBytes}
	}
	return sum
}

// stolenTime is how long the host has kept this virtual machine's cores waiting, all added up.
func stolenTime() time.Duration {
	text, _ := os.ReadFile("/proc/stat")
	var ticks int
	if fields := strings.Fields(string(text)); len(fields) > 8 {
		ticks, _ = strconv.Atoi(fields[8])
	}
	return time.Duration(ticks) * tick
}

func freeAddress(ctx context.Context) (string, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

// whileServing starts a server, and calls use with how long its first answer took.
func whileServing(ctx context.Context, server *exec.Cmd, t target, use func(target, time.Duration) error) error {
	server.Stderr = os.Stderr
	start := time.Now()
	if err := server.Start(); err != nil {
		return err
	}
	t.pid = server.Process.Pid
	ctx, exited := context.WithCancelCause(ctx)
	go func() { exited(errors.Join(errors.New("the server ended"), server.Wait())) }()
	defer func() {
		if server.Process.Signal(os.Interrupt) != nil {
			_ = server.Process.Kill()
		}
		<-ctx.Done()
	}()

	for {
		c, err := dial(ctx, t.address, t.path)
		if err == nil {
			if _, err := c.ask("{ items(first: 1) { nodes { title } } }"); err != nil {
				return err
			}
			return use(t, time.Since(start))
		}
		if ctx.Err() != nil || time.Since(start) > patience {
			return errors.Join(err, context.Cause(ctx))
		}
		time.Sleep(2 * time.Millisecond)
	}
}
