package domain_test

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/domain"
)

func TestTenOffThreeEqualLines(t *testing.T) {
	require.Equal(t, []domain.Money{334, 333, 333}, domain.Money(1000).Split([]domain.Money{5000, 5000, 5000}))
}

func TestSharesAddUpAndStayWithinAFenOfExact(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		weights := make([]domain.Money, 1+random.IntN(12))
		scale := []domain.Money{3, 10_000, domain.MaxMoney}[random.IntN(3)]
		var whole, sum domain.Money
		for i := range weights {
			weights[i] = domain.Money(random.Int64N(int64(scale)))
			whole += weights[i]
		}
		amount := domain.Money(random.Int64N(int64(whole) + 1))

		for i, share := range amount.Split(weights) {
			sum += share
			require.LessOrEqual(t, share, weights[i])
			floor := new(big.Int).Mul(big.NewInt(int64(amount)), big.NewInt(int64(weights[i])))
			floor.Quo(floor, big.NewInt(max(1, int64(whole))))
			require.Contains(t, []int64{0, 1}, int64(share)-floor.Int64())
		}
		require.Equal(t, amount, sum)
	}
}

func TestAShareRoundsHalfUp(t *testing.T) {
	for amount, tenth := range map[domain.Money]domain.Money{104: 10, 105: 11, 4: 0, 9_000_000_000_000_005: 900_000_000_000_001} {
		require.Equal(t, tenth, amount.Share(1000, 10_000))
	}
}
