//go:build faults

package faults_test

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/pailou-shop/pailou/adapters/alipay/simulator"
)

const (
	password   = "correct horse battery"
	firstStock = 100_000
)

type item struct{ id, variant, sku string }

// shop is a stocked shop and its customers, however it is deployed.
type shop struct {
	api    *api
	alipay *simulator.Simulator
	// command prepares a pailou command with the shop's settings.
	command  func(args ...string) *exec.Cmd
	admin    caller
	items    []item
	shoppers []*shopper
	// signedOut holds the tickets of ended sessions.
	signedOut []caller

	mu     sync.Mutex
	offers map[string]func() (string, error)
}

func openShop(t *testing.T, url string, alipay *simulator.Simulator, command func(...string) *exec.Cmd) *shop {
	s := &shop{api: newAPI(url), alipay: alipay, command: command, offers: map[string]func() (string, error){}}
	create := command("user", "create", "--username=owner", "--role=admin", "--password-stdin")
	create.Stdin = strings.NewReader(password)
	output, err := create.CombinedOutput()
	require.NoError(t, err, "%s", output)
	s.admin = s.signIn(t, "owner")

	for i := range 8 {
		sku := fmt.Sprint("TEA-", i)
		created, err := s.admin.ask(t.Context(), `mutation($input: ItemCreateInput!) { itemCreate(input: $input) { item{id allVariants{id}} userErrors{code message} } }`,
			vars{"input": vars{"title": "Green tea " + sku, "variants": []vars{{"sku": sku, "price": fmt.Sprintf("%d.90", 20+i), "stock": firstStock}}}})
		require.NoError(t, err)
		s.items = append(s.items, item{created.Get("item.id").String(), created.Get("item.allVariants.0.id").String(), sku})
	}

	s.shoppers = make([]*shopper, cmp.Or(*shopperCount, sized(24, 64)))
	var registering errgroup.Group
	registering.SetLimit(4)
	for i := range s.shoppers {
		registering.Go(func() (err error) {
			s.shoppers[i], err = s.register(t.Context(), i)
			return err
		})
	}
	require.NoError(t, registering.Wait())
	return s
}

// holding returns the caller that a SignInPayload makes.
func (s *shop) holding(session answer) caller {
	header := http.Header{"Origin": {s.api.url}}
	if token := session.Get("token").String(); token != "" {
		header.Set("Authorization", "Bearer "+token)
	}
	for _, cookie := range session.cookies {
		if cookie.Value != "" {
			header.Add("Cookie", cookie.Name+"="+cookie.Value)
		}
	}
	return caller{s.api, header}
}

func (s *shop) signIn(t *testing.T, login string) caller {
	session, err := caller{api: s.api}.ask(t.Context(), `mutation($input: SignInInput!) { signIn(input: $input) { token userErrors{code message} } }`,
		vars{"input": vars{"login": login, "password": password, "delivery": "TOKEN"}})
	require.NoError(t, err)
	return s.holding(session)
}

// register gives every other shopper a cookie, and the rest a token.
func (s *shop) register(ctx context.Context, number int) (*shopper, error) {
	name := fmt.Sprint("shopper", number)
	session, err := caller{api: s.api}.ask(ctx, `mutation($input: AccountRegisterInput!) { accountRegister(input: $input) { token userErrors{code message} } }`,
		vars{"input": vars{"username": name, "password": password, "delivery": []string{"COOKIE", "TOKEN"}[number%2]}})
	if err != nil {
		return nil, err
	}
	p := &shopper{caller: s.holding(session), shop: s, number: number, name: name, orders: map[string]*receipt{}}
	address, err := p.ask(ctx, `mutation($input: AddressInput!) { addressCreate(input: $input) { address{id} userErrors{code message} } }`,
		vars{"input": vars{"recipient": "收件人", "phone": "13800000000", "province": "浙江省", "city": "杭州市", "street": "示例路 1 号"}})
	p.address = address.Get("address.id").String()
	return p, err
}
