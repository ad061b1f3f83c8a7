package app_test

import (
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pailou-shop/pailou/app/apptest"
	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/storage/cache"
	"github.com/pailou-shop/pailou/storage/storagetest"
)

func engagementInSQL(shop *apptest.Shop, query string) (n int64) {
	db := storagetest.Connect(shop.T, shop.Database)
	defer func() { require.NoError(shop.T, db.Close()) }()
	require.NoError(shop.T, db.QueryRowContext(shop.T.Context(), query).Scan(&n))
	return n
}

func TestTwoHundredUsersLikingWhileTheFlushRuns(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	nodes := []*apptest.Node{shop.Node, shop.Node}
	if shop.Redis.URL != "" {
		nodes[1] = shop.AddNode()
	}
	tea := shop.Variant("30.00", 1).ItemID
	users := apptest.Together(200, func(i int) *apptest.Client { return shop.User(domain.Customer).On(nodes[i%2]) })
	var done atomic.Bool
	var flushed atomic.Int64
	var flushers sync.WaitGroup
	for _, node := range nodes {
		flushers.Go(func() {
			for ; !done.Load(); time.Sleep(10 * time.Millisecond) {
				n, err := node.App.API.Community.Engagement.Counters.Flush(t.Context(), domain.Shard{})
				assert.NoError(t, err)
				flushed.Add(int64(n))
			}
		})
	}

	last := apptest.Together(200, func(i int) (liked bool) {
		random := rand.New(rand.NewPCG(5, uint64(i)))
		assert.True(t, users[i].Visit("viewRecord", tea))
		for range 4 {
			liked = random.IntN(2) == 0
			reply := users[i].TryLike(tea, liked)
			assert.Empty(t, reply.Code(), reply.Body)
			assert.Equal(t, liked, reply.Value().Get("engagement.likedByMe").Bool())
		}
		return liked
	})
	done.Store(true)
	flushers.Wait()

	likes := int64(len(slices.DeleteFunc(last, func(liked bool) bool { return !liked })))
	require.Positive(t, flushed.Load())
	require.Equal(t, likes, engagementInSQL(shop, "SELECT COUNT(*) FROM reactions"))
	shown := shop.Guest().Engagement(tea)
	require.Equal(t, []int64{likes, 200}, []int64{shown.Get("likes").Int(), shown.Get("views").Int()})
	shop.RunJob("flush-counters")
	require.Equal(t, likes, engagementInSQL(shop, "SELECT likes FROM counters"))
	require.EqualValues(t, 200, engagementInSQL(shop, "SELECT views FROM counters"))
}

func TestOneUserRacingThemselvesLikesOnce(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, customer := shop.Variant("30.00", 1).ItemID, shop.Customer()

	mixed := apptest.Together(30, func(i int) apptest.Reply { return customer.TryLike(tea, i%2 == 0) })
	liked := apptest.Together(10, func(int) apptest.Reply { return customer.TryLike(tea, true) })

	require.Equal(t, map[string]int{"": 40}, apptest.Tally(append(mixed, liked...)))
	require.EqualValues(t, 1, customer.Engagement(tea).Get("likes").Int())
}

func TestEngagementOfAHundredItemsCostsAsMuchAsOfOne(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	customer := shop.Customer()
	items := apptest.Together(100, func(int) string { return shop.Variant("30.00", 1).ItemID })
	for _, item := range items {
		shop.OK(customer.TryLike(item, true))
	}
	page := func(first int, fields string) func(*apptest.Client) {
		return func(c *apptest.Client) {
			nodes := c.Must(`query($first: Int) { items(first: $first) { nodes {`+fields+`} } }`, vars{"first": first}).Get("nodes")
			if fields != "id" {
				require.Len(t, nodes.Get(`#(engagement.likedByMe==true)#|#(engagement.likes==1)#`).Array(), first)
			}
		}
	}
	// extra is what engagement adds to a page, when its counts are not loaded and when they are.
	extra := func(first int, observe func(func(*apptest.Client)) []string) []int {
		// A flush drops the loaded counts of what it flushes.
		for _, item := range items {
			shop.Guest().With("User-Agent", shop.Unique("browser")).Visit("viewRecord", item)
		}
		shop.RunJob("flush-counters")
		page(first, "id")(customer)
		shop.Advance(cache.Beat) // A new beat costs the bare page a read of the revision, which must not count.
		bare, full := len(observe(page(first, "id"))), page(first, `engagement{`+apptest.EngagementFields+`}`)
		return []int{len(observe(full)) - bare, len(observe(full)) - bare}
	}

	for _, first := range []int{1, 100} {
		require.Equal(t, []int{2, 1}, extra(first, customer.SteadyStatements))
		if shop.Redis.URL != "" {
			require.Equal(t, []int{3, 1}, extra(first, customer.RedisTrips))
		}
	}
}

func TestCountsComeRightFromRowsAfterRedisIsEmptied(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	guide := shop.Guide("Brewing")
	engage := func(customer *apptest.Client) {
		shop.OK(customer.TryLike(guide, true))
		shop.OK(customer.TryFavorite(guide, true))
		customer.Comment(guide, "Useful.")
	}
	first := shop.Customer()
	engage(first)
	first.Visit("viewRecord", guide)
	shop.RunJob("flush-counters")
	engage(shop.Customer())
	shop.OK(first.TryFavorite(guide, false))

	shop.Redis.Empty(t)
	shop.Node = shop.AddNode()

	require.JSONEq(t, `{"likes": 2, "favorites": 1, "comments": 2, "shares": 0, "views": 1, "likedByMe": true, "favoritedByMe": false, "rating": null}`,
		first.On(shop.Node).Engagement(guide).Raw)
	shop.Guest().Visit("viewRecord", guide)
	shop.RunJob("flush-counters")
	require.EqualValues(t, 2, engagementInSQL(shop, "SELECT views FROM counters"))
}

func TestRepeatVisitsCountOnceInAWindow(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, cup, customer, guest := shop.Variant("30.00", 1).ItemID, shop.Variant("5.00", 1).ItemID, shop.Customer(), shop.Guest()

	counted := apptest.Together(10, func(int) bool { return guest.Visit("viewRecord", tea) })
	require.Len(t, slices.DeleteFunc(counted, func(c bool) bool { return !c }), 1)
	require.True(t, guest.Visit("viewRecord", cup))
	require.True(t, guest.Visit("shareRecord", tea))
	require.True(t, guest.With("User-Agent", "another browser").Visit("viewRecord", tea))
	require.True(t, customer.Visit("viewRecord", tea))
	shop.RunJob("flush-counters")
	shop.Advance(25 * time.Minute)
	require.False(t, customer.With("User-Agent", "their phone").Visit("viewRecord", tea))
	require.False(t, guest.Visit("shareRecord", tea))
	shop.Advance(5 * time.Minute)
	require.True(t, customer.Visit("viewRecord", tea))

	// The views that were not flushed outlive the node, with or without Redis.
	shop.Stop()
	counts := guest.On(shop.AddNode()).Engagement(tea)
	require.Equal(t, []int64{4, 1}, []int64{counts.Get("views").Int(), counts.Get("shares").Int()})
}

func TestMyListsHoldWhatIsStillPublic(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	tea, cup, guide := shop.Variant("30.00", 1), shop.Variant("5.00", 1), shop.Guide("Brewing")
	customer := shop.Customer()
	for _, subject := range []string{tea.ItemID, guide, cup.ItemID, tea.ItemID} {
		shop.OK(customer.TryFavorite(subject, true))
	}
	shop.OK(customer.TryLike(guide, true))
	list := func(c *apptest.Client, field string) []string {
		return apptest.Texts(c.Must(`{ `+field+` { nodes{subject{id}} } }`, nil).Get("nodes.#.subject.id"))
	}

	require.Equal(t, []string{cup.ItemID, guide, tea.ItemID}, list(customer, "myFavorites"))
	require.Equal(t, []string{guide}, list(customer, "myFavorites(kind: ARTICLE)"))
	require.Equal(t, []string{guide}, list(customer, "myLikes"))
	require.Empty(t, list(shop.Customer(), "myFavorites"))

	shop.OK(updateItem(shop, cup, vars{"onSale": false}))
	require.Equal(t, []string{tea.ItemID}, list(customer, "myFavorites(kind: ITEM)"))
	require.Equal(t, "NOT_FOUND", customer.TryLike(cup.ItemID, true).Code())
	require.Equal(t, "NOT_FOUND", customer.TryComment(cup.ItemID, "Still there?").Code())
	require.Equal(t, "INVALID", customer.TryLike(tea.ID, true).Code())
}

func TestEngagementOfADeletedItemIsRemoved(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t)
	gone, kept, customer := shop.Variant("30.00", 1).ItemID, shop.Guide("Brewing"), shop.Customer()
	for _, subject := range []string{gone, kept} {
		shop.OK(customer.TryLike(subject, true))
		customer.Comment(subject, "Good.")
	}
	shop.Staff().Must(`mutation($id: ID!) { itemDelete(id: $id) { userErrors{code} } }`, vars{"id": gone})

	shop.RunJob("flush-counters")
	shop.RunJob("age-engagement")

	for _, table := range []string{"reactions", "comments", "counters", "daily_scores"} {
		require.EqualValues(t, 1, engagementInSQL(shop, "SELECT COUNT(*) FROM "+table), table)
	}
}

func TestAuditFindsCountsThatLeftTheirRows(t *testing.T) {
	t.Parallel()
	shop := apptest.Start(t, apptest.WithoutAudit())
	tea, customer := shop.Variant("30.00", 1).ItemID, shop.Customer()
	shop.OK(customer.TryLike(tea, true))
	shop.RunJob("flush-counters")
	customer.Comment(tea, "Good.")
	require.Empty(t, shop.Audit())

	storagetest.Exec(t, shop.Database, "UPDATE counters SET likes = 3")
	storagetest.Exec(t, shop.Database, "UPDATE comments SET reply_count = 4")

	found := shop.Audit()
	require.Len(t, found, 2)
	require.Contains(t, found[0], "by 2 likes, 0 favourites and 0 comments")
	require.Contains(t, found[1], "counts 4 replies, and has 0")
}
