package memstore_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/admission"
	"github.com/pailou-shop/pailou/storage/memstore"
	"github.com/pailou-shop/pailou/storage/redisstore"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

// gateUnderTest offers three units, two for each user.
type gateUnderTest struct {
	admission.Gates
	t   *testing.T
	now time.Time
}

// Neighbouring ids of this size are one number to Lua.
func ticket(user domain.ID, key string, quantity int) admission.Ticket {
	return admission.Ticket{UserID: 1<<60 + user, Key: key, Quantity: quantity}
}

func (g *gateUnderTest) expect(want admission.Verdict, ticket admission.Ticket) (epoch string) {
	g.t.Helper()
	verdict, epoch, err := g.Admit(g.t.Context(), "sale", ticket, g.now)
	require.NoError(g.t, err)
	require.Equal(g.t, want, verdict)
	return epoch
}

func (g *gateUnderTest) load(epoch string, tickets ...admission.Ticket) {
	record := &admission.Record{Quantity: 3, PerUser: 2, From: g.now.Add(-time.Second), Until: g.now.Add(time.Hour), Tickets: tickets}
	require.NoError(g.t, g.Load(g.t.Context(), "sale", epoch, record))
}

func onBothGates(t *testing.T, contract func(g *gateUnderTest, epoch string)) {
	storagetest.Twins(t,
		func() admission.Gates { return memstore.NewGates() },
		func(client *redisstore.Client) admission.Gates { return redisstore.Gates{Client: client} },
		func(t *testing.T, gates admission.Gates) {
			g := &gateUnderTest{gates, t, time.Now()}
			contract(g, g.expect(admission.Unloaded, ticket(1, "a", 1)))
		})
}

func TestAGateKeepsToItsTerms(t *testing.T) {
	onBothGates(t, func(g *gateUnderTest, epoch string) {
		g.load(epoch, ticket(1, "a", 1), ticket(3, "returned", 0))
		g.expect(admission.LimitReached, ticket(1, "b", 2))
		g.expect(admission.Admitted, ticket(2, "a", 2))
		require.NoError(g.t, g.Confirm(g.t.Context(), "sale", ticket(2, "a", 2)))
		g.expect(admission.SoldOut, ticket(3, "a", 1))

		g.now = g.now.Add(time.Hour)
		g.expect(admission.NotActive, ticket(3, "a", 1))
		g.expect(admission.Known, ticket(2, "a", 2))
		g.expect(admission.Known, ticket(3, "returned", 1))
	})
}

func TestUnitsComeBackToAGateOnce(t *testing.T) {
	onBothGates(t, func(g *gateUnderTest, epoch string) {
		g.load(epoch, ticket(1, "a", 2))
		g.expect(admission.Admitted, ticket(2, "a", 1))
		for range 2 {
			require.NoError(g.t, g.Abandon(g.t.Context(), "sale", ticket(2, "a", 1)))
			require.NoError(g.t, g.Abandon(g.t.Context(), "sale", ticket(1, "a", 2)), "not pending, so it stays")
		}
		g.expect(admission.Admitted, ticket(2, "a", 1))
		g.expect(admission.SoldOut, ticket(3, "a", 1))

		for range 2 {
			require.NoError(g.t, g.Release(g.t.Context(), "sale", ticket(1, "a", 2)))
		}
		require.NoError(g.t, g.Confirm(g.t.Context(), "sale", ticket(1, "a", 2)), "too late to count")
		g.expect(admission.Admitted, ticket(1, "b", 2))
		g.expect(admission.SoldOut, ticket(3, "a", 1))
	})
}

func TestATicketThatIsNeverReportedUnloadsTheGate(t *testing.T) {
	onBothGates(t, func(g *gateUnderTest, epoch string) {
		g.load(epoch, ticket(1, "a", 2))
		g.expect(admission.Admitted, ticket(2, "a", 1))
		g.now = g.now.Add(admission.Patience)
		g.load(g.expect(admission.Unloaded, ticket(3, "a", 1)), ticket(1, "a", 2))
		g.expect(admission.Admitted, ticket(3, "a", 1))
	})
}

func TestASlowLoadUndoesNothing(t *testing.T) {
	onBothGates(t, func(g *gateUnderTest, epoch string) {
		require.NoError(g.t, g.Release(g.t.Context(), "sale", ticket(1, "a", 2)))
		g.load(epoch, ticket(1, "a", 2))
		epoch = g.expect(admission.Unloaded, ticket(2, "a", 2))

		require.NoError(g.t, g.Confirm(g.t.Context(), "sale", ticket(2, "a", 2)))
		g.load(epoch)
		g.expect(admission.SoldOut, ticket(3, "a", 2))
	})
}
