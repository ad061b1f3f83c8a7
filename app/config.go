package app

import (
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"path/filepath"
	"strings"
	"time"
	_ "time/tzdata" // so that zones work on a machine that has none
)

// Config is every setting. Each is a flag of every command, and a PAILOU_ environment variable.
type Config struct {
	DataDir             string   `group:"Storage" default:"./data" help:"The folder of the SQLite file and uploads."`
	DatabaseURL         string   `group:"Storage" placeholder:"URL" help:"postgres://… or mysql://…. Without it, SQLite in the data folder."`
	DatabaseConnections int      `group:"Storage" default:"20" help:"The most connections that this node opens."`
	ReplicaURL          []string `group:"Storage" placeholder:"URL" sep:" " help:"A read replica of the database, for item lists and reports. Repeatable."`
	RedisURL            string   `group:"Storage" placeholder:"URL" help:"redis://…, redis+sentinel://…, redis+cluster://… or redis+ring://…. Without it, caches and counters live in this process, which suits one node."`
	RedisPrefix         string   `group:"Storage" default:"pailou:" help:"What every Redis key begins with."`
	Demo                bool     `group:"Storage" help:"Use a sample shop, kept apart from the real one."`

	Addr          string         `group:"Web" default:"127.0.0.1:8080" help:"Where to listen."`
	PublicURL     string         `group:"Web" placeholder:"URL" help:"The address that browsers and partners use. Without it, it follows from --addr."`
	CookieDomain  string         `group:"Web" placeholder:"DOMAIN" help:"A parent domain whose sites share a customer's sign-in."`
	TrustedOrigin []string       `group:"Web" placeholder:"ORIGIN" help:"One of the shop's own sites, which may call the API with the customer's cookie. Repeatable."`
	TrustedProxy  []netip.Prefix `group:"Web" placeholder:"CIDR" help:"A network, such as 10.0.0.0/8, whose X-Forwarded-For is believed. Repeatable."`
	RateLimit     string         `group:"Web" default:"on" enum:"on,off" help:"off lifts every rate limit and the cap on unpaid orders, for load tests."`
	ResponseCache string         `group:"Web" default:"on" enum:"on,off" help:"off makes every query run its resolvers."`

	TimeZone     string        `group:"Shop" default:"Asia/Shanghai" help:"Where the shop's days begin."`
	Currency     string        `group:"Shop" placeholder:"CNY" help:"The currency of a new shop, CNY unless given. It cannot change."`
	OrderTimeout time.Duration `group:"Shop" default:"30m" help:"How long a buyer has to pay."`

	Treasury    TreasuryFlags    `embed:"" group:"Payments"`
	SignOn      SignOnFlags      `embed:"" group:"Sign-on"`
	Operations  OperationsFlags  `embed:"" group:"Jobs"`
	Merchandise MerchandiseFlags `embed:"" group:"Storage"`
	Overload    OverloadFlags    `embed:"" group:"Web"`
	Telemetry   TelemetryFlags   `embed:"" group:"Monitoring"`
}

// Dir is the folder for this shop's files.
func (c *Config) Dir() string {
	if c.Demo {
		return filepath.Join(c.DataDir, "demo")
	}
	return c.DataDir
}

func (c *Config) databaseFile() string { return filepath.Join(c.Dir(), "pailou.db") }

// Listen opens Addr, and then replaces a port of 0 in it with the one that the system chose.
func (c *Config) Listen() (net.Listener, error) {
	listener, err := net.Listen("tcp", c.Addr) //nolint:noctx // Listening does not block.
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --addr", err)
	}
	host, _, _ := net.SplitHostPort(c.Addr)
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	c.Addr = net.JoinHostPort(host, port)
	return listener, nil
}

func (c *Config) check() error {
	if c.OrderTimeout < time.Second {
		return fmt.Errorf("--order-timeout must be at least 1s, not %s", c.OrderTimeout)
	}
	if c.DatabaseConnections < 2 {
		return fmt.Errorf("--database-connections must be at least 2, not %d", c.DatabaseConnections)
	}
	return nil
}

func (c *Config) publicURL() (*url.URL, error) {
	if c.PublicURL == "" {
		host, port, err := net.SplitHostPort(c.Addr)
		if err != nil {
			return nil, fmt.Errorf("--addr must look like 127.0.0.1:8080, not %q", c.Addr)
		}
		if host == "" || net.ParseIP(host).IsUnspecified() {
			host = "localhost"
		}
		return &url.URL{Scheme: "http", Host: net.JoinHostPort(host, port)}, nil
	}
	given := strings.TrimSuffix(c.PublicURL, "/")
	parsed, err := url.Parse(given)
	if err != nil || parsed.Host == "" || given != "https://"+parsed.Host && given != "http://"+parsed.Host {
		return nil, fmt.Errorf("--public-url must look like https://shop.example.com, with no path, not %q", c.PublicURL)
	}
	return parsed, nil
}

// cookieDomain refuses a domain that browsers would drop the cookie for.
func (c *Config) cookieDomain(public *url.URL) (string, error) {
	domain := strings.ToLower(strings.TrimPrefix(c.CookieDomain, "."))
	if domain != "" && !strings.HasSuffix("."+strings.ToLower(public.Hostname()), "."+domain) {
		return "", fmt.Errorf("--cookie-domain %s does not contain %s; set --public-url to the shop's address", domain, public.Hostname())
	}
	return domain, nil
}
