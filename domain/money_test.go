package domain_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain"
)

func TestMoneyIsReadExactly(t *testing.T) {
	for text, want := range map[string]domain.Money{"0": 0, "12.5": 12_50, "0.07": 7, "019.900": 19_90, "100000000": domain.MaxMoney} {
		amount, err := domain.ParseMoney(text)
		require.NoError(t, err)
		require.Equal(t, want, amount, text)
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		amount := domain.Money(random.Int64N(int64(domain.MaxMoney)) >> random.IntN(34))
		read, err := domain.ParseMoney(amount.String())
		require.NoError(t, err)
		require.Equal(t, amount, read)
	}
}
