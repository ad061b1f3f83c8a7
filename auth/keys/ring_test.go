package keys_test

import (
	"crypto/x509"
	"encoding/base64"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/pailou-shop/pailou/auth/keys"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/storage/sqlstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

const day = 24 * time.Hour

// cluster is one database and one clock, for any number of rings.
type cluster struct {
	*testing.T
	store sqlstore.SigningKeys
	now   time.Time
}

func newCluster(t *testing.T) *cluster {
	t.Parallel()
	return &cluster{t, sqlstore.SigningKeys{DB: storagetest.Open(t)}, time.Now().UTC().Truncate(time.Second)}
}

func (c *cluster) node(secret string) *keys.Ring {
	opened, err := keys.NewSecret(strings.Repeat(secret, 32))
	require.NoError(c, err)
	return keys.NewRing(domain.Runtime{Now: func() time.Time { return c.now }}, c.store, keys.Given(opened))
}

func (c *cluster) sign(ring *keys.Ring) (token, keyName string) {
	token, err := ring.Sign(c.Context(), keys.IDToken, jwt.RegisteredClaims{ExpiresAt: jwt.NewNumericDate(c.now.Add(365 * day))})
	require.NoError(c, err)
	parsed, _, err := jwt.NewParser().ParseUnverified(token, &jwt.RegisteredClaims{})
	require.NoError(c, err)
	return token, parsed.Header["kid"].(string)
}

func (c *cluster) verify(ring *keys.Ring, token string) error {
	return ring.Verify(c.Context(), keys.IDToken, token, &jwt.RegisteredClaims{})
}

func (c *cluster) stored() []keys.Key {
	stored, err := c.store.Keys(c.Context())
	require.NoError(c, err)
	return stored
}

func (c *cluster) rotateAfter(wait time.Duration, rings ...*keys.Ring) {
	c.now = c.now.Add(wait)
	var together errgroup.Group
	for _, ring := range rings {
		together.Go(func() error { _, err := ring.Rotate(c.Context()); return err })
	}
	require.NoError(c, together.Wait())
}

func TestNodesThatStartTogetherShareOneSealedKey(t *testing.T) {
	c := newCluster(t)
	one, other := c.node("a"), c.node("a")
	var together errgroup.Group
	together.Go(func() error { return one.Ready(t.Context()) })
	together.Go(func() error { return other.Ready(t.Context()) })
	require.NoError(t, together.Wait())

	token, _ := c.sign(one)
	require.NoError(t, c.verify(other, token))
	require.Len(t, c.stored(), 1)
	atRest, err := base64.StdEncoding.DecodeString(c.stored()[0].Sealed)
	require.NoError(t, err)
	_, err = x509.ParsePKCS1PrivateKey(atRest)
	require.Error(t, err)
}

func TestKeysRotateWithOverlap(t *testing.T) {
	c := newCluster(t)
	one, other := c.node("a"), c.node("a")
	old, first := c.sign(one)

	c.rotateAfter(29*day, one)
	require.Len(t, c.stored(), 1)

	c.rotateAfter(day, one, other)
	published, err := other.Public(t.Context())
	require.NoError(t, err)
	require.Len(t, published.Keys, 2)
	_, signer := c.sign(one)
	require.Equal(t, first, signer, "a new key is published before it signs")

	c.rotateAfter(time.Hour, one)
	_, signer = c.sign(other)
	require.Equal(t, published.Keys[1].KeyID, signer)

	c.rotateAfter(8*day, one)
	require.NoError(t, c.verify(other, old))
	c.rotateAfter(time.Hour, one)
	require.ErrorIs(t, c.verify(other, old), keys.ErrBadToken)
	require.Len(t, c.stored(), 1)
}

func TestANodeWithAnotherSecretMakesNoRivalKeyUntilToldTo(t *testing.T) {
	c := newCluster(t)
	old, _ := c.sign(c.node("a"))
	before, stranger := c.stored(), c.node("b")

	c.now = c.now.Add(31 * day)
	_, err := stranger.Rotate(t.Context())
	require.ErrorContains(t, err, "--secret")
	require.True(t, domain.Is(stranger.Ready(t.Context()), domain.Unavailable))
	require.Equal(t, before, c.stored())

	require.NoError(t, stranger.Replace(t.Context()))
	require.ErrorIs(t, c.verify(stranger, old), keys.ErrBadToken)
	fresh, _ := c.sign(stranger)
	require.NoError(t, c.verify(c.node("b"), fresh))
}

func TestAGeneratedSecretIsPrivateAndMadeOnce(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "data", "secret")
	_, err := keys.InFile(path)(false)
	require.True(t, domain.Is(err, domain.Unavailable))
	require.NoFileExists(t, path)

	secrets := make([]*keys.Secret, 8)
	var together errgroup.Group
	for i := range secrets {
		together.Go(func() (err error) { secrets[i], err = keys.InFile(path)(true); return err })
	}
	require.NoError(t, together.Wait())

	for _, secret := range secrets {
		require.Equal(t, secrets[0].MAC("test", ""), secret.MAC("test", ""))
	}
	file, err := os.Stat(path)
	require.NoError(t, err)
	require.Equal(t, os.FileMode(0o600), file.Mode().Perm())

	require.NoError(t, os.WriteFile(path, []byte("cut short"), 0o600))
	_, err = keys.InFile(path)(true)
	require.ErrorContains(t, err, "at least 32 characters")
}
