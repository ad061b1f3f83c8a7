package main

import (
	"bytes"
	"context"
	"io"
	"log"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"time"
)

// bareAddressVariable turns this program into a server that only writes the bytes on its standard input.
const bareAddressVariable = "PAILOU_BENCH_BARE"

func serveBare() {
	answer, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	length := strconv.Itoa(len(answer))
	log.Fatal(http.ListenAndServe(os.Getenv(bareAddressVariable), http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json; charset=utf-8")
		w.Header().Set("Content-Length", length)
		_, _ = w.Write(answer)
	})))
}

// measureBare shows the most that net/http could do with one of the list's answers.
func (o *options) measureBare(ctx context.Context, s *shop, answer []byte) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	address, err := freeAddress(ctx)
	if err != nil {
		return err
	}
	server := exec.CommandContext(ctx, self)
	server.Env, server.Stdin = []string{bareAddressVariable + "=" + address}, bytes.NewReader(answer)
	return whileServing(ctx, server, target{name: "net/http", address: address, path: "/"}, func(t target, _ time.Duration) error {
		return o.measure(ctx, t, "list, the same bytes", reading(1, s.listQuestion, s.checkList))
	})
}
