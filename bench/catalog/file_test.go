// Package catalog_test measures importing, searching and browsing a large catalogue.
// docs/catalogue.md has the command and the figures.
package catalog_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/adapters/sheet"
	"github.com/pailou-shop/pailou/domain"
)

const (
	brands   = "三星 华为 小米 苹果 联想 海尔 美的 索尼 格力 飞利浦 Lenovo Canon Philips Sony Bosch Anker"
	products = "手机 液晶电视 笔记本电脑 冰箱 洗衣机 空调 耳机 平板电脑 相机 电饭煲 路由器 显示器"
	traits   = "黑色 白色 金色 银灰 智能 超薄 无线 节能 静音 高清 双卡双待 全网通 家用 便携 官方标配 旗舰版 4G Pro Max mini"
)

func pick(random *rand.Rand, words string) string {
	all := strings.Fields(words)
	return all[random.IntN(len(all))]
}

func modelNumber(random *rand.Rand) string {
	return fmt.Sprintf("%c%d", 'A'+random.IntN(26), 100+random.IntN(900))
}

// writeCatalog makes a file of n items in 1,068 categories. As in a merchant's file, a
// category's items stand together. The first product has 29% of them, and the last 4%.
func writeCatalog(b *testing.B, n int, format sheet.Format) string {
	b.Helper()
	random, kinds := rand.New(rand.NewPCG(1, 2)), strings.Fields(products)
	file, err := os.Create(filepath.Join(b.TempDir(), "catalog."+string(format)))
	require.NoError(b, err)
	out := bufio.NewWriter(file)
	require.NoError(b, format.Write(out, func(yield func([]any, error) bool) {
		more := yield([]any{"sku", "title", "category", "price", "stock", "description"}, nil)
		for i := 0; i < n && more; i++ {
			share := float64(i) / float64(n)
			leaf := int(share * share * float64(len(kinds)*80))
			product := kinds[leaf/80]
			more = yield([]any{
				fmt.Sprint(1_000_000 + i*7),
				fmt.Sprintf("%s %s %s %s%s %s", pick(random, brands), modelNumber(random), pick(random, traits), pick(random, traits), product, pick(random, traits)),
				fmt.Sprintf("%s > 系列 %d > 款式 %d", product, leaf/10%8, leaf%10),
				domain.Money(100 + random.IntN(1_000_000)), random.IntN(20),
				fmt.Sprintf("<p>%s正品%s，全国联保，<b>%s</b>款下单即送%d元礼包。</p>", pick(random, brands), product, pick(random, traits), random.IntN(500)),
			}, nil)
		}
	}))
	require.NoError(b, out.Flush())
	require.NoError(b, file.Close())
	return file.Name()
}
