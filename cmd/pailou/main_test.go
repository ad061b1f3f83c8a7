package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/storage/sqlstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

func runCommand(t *testing.T, stdin string, args ...string) (status int, output string) {
	var out strings.Builder
	return run(&invocation{ctx: t.Context(), stdin: strings.NewReader(stdin), stdout: &out, stderr: &out}, args), out.String()
}

func TestAnAdminMadeByCommandSignsInToALiveServer(t *testing.T) {
	t.Setenv("PAILOU_DATA_DIR", t.TempDir())
	t.Setenv("PAILOU_DATABASE_URL", storagetest.Database(t).URL)
	ctx, interrupt := context.WithCancel(t.Context())
	announcements, stdout := io.Pipe()
	exited := make(chan int)
	go func() {
		status := run(&invocation{ctx: ctx, stdout: stdout, stderr: t.Output()}, []string{"serve", "--addr=127.0.0.1:0"})
		_ = stdout.Close()
		exited <- status
	}()
	first, err := bufio.NewReader(announcements).ReadString('\n')
	require.NoError(t, err)
	api := "http://" + strings.TrimSpace(strings.TrimPrefix(first, "Pailou is listening on ")) + "/graphql"

	create := []string{"user", "create", "--username=boss", "--role=admin", "--password-stdin"}
	status, output := runCommand(t, "short\n", create...)
	require.Equal(t, []any{1, "pailou: error: password: Must be 10 to 128 characters long.\n"}, []any{status, output})
	status, output = runCommand(t, "a long password\r\n", create...)
	require.Zero(t, status, output)

	response, err := http.Post(api, "application/json", strings.NewReader(
		`{"query":"mutation { signIn(input: {login: \"boss\", password: \"a long password\"}) { user { role } } }"}`))
	require.NoError(t, err)
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	require.JSONEq(t, `{"data":{"signIn":{"user":{"role":"ADMIN"}}}}`, string(body))

	interrupt()
	require.Zero(t, <-exited)
}

func TestTheAuditsExitStatus(t *testing.T) {
	shop := newCatalogCommands(t)
	shop.load("sku,title,price,stock\nA,Tea,1,5\n")
	audit := []string{"audit", "--data-dir=" + shop.folder, "--database-url=" + shop.url}
	status, output := runCommand(t, "", audit...)
	require.Equal(t, []any{0, "The books balance.\n"}, []any{status, output})

	storagetest.Exec(t, sqlstore.Options{URL: shop.url, File: filepath.Join(shop.folder, "pailou.db")}, "UPDATE stock SET held = 2")

	status, output = runCommand(t, "", audit...)
	require.Equal(t, 1, status)
	require.Contains(t, output, "stock of A: 2 held, but open orders hold 0\n")
}

func TestABadSettingNamesItsFlag(t *testing.T) {
	for flag, advice := range map[string]string{
		"--time-zone=Mars/Olympus":           "--time-zone must be",
		"--public-url=shop.example.com":      "--public-url must look like",
		"--cookie-domain=example.com":        "--cookie-domain example.com does not contain",
		"--trusted-origin=https://*.example": "no path or wildcard",
		"--order-timeout=0s":                 "--order-timeout must be",
		"--database-url=oracle://secret":     "postgres:// or mysql://",
		"--currency=JPY":                     "only currencies with 2",
		"--rate-limit=maybe":                 "--rate-limit must be",
	} {
		status, output := runCommand(t, "", "audit", "--data-dir="+t.TempDir(), flag)
		require.NotZero(t, status, flag)
		require.Contains(t, output, advice)
		require.NotContains(t, output, "secret")
	}
}

func TestVersionAndSchemaNeedNoShop(t *testing.T) {
	t.Chdir(t.TempDir())
	for command, want := range map[string]string{"version": `^pailou \S+, go1`, "schema": `(?m)^type Order implements Node`} {
		status, output := runCommand(t, "", command)
		require.Zero(t, status)
		require.Regexp(t, want, output)
	}
	require.NoDirExists(t, "data")
}
