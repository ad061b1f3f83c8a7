package cache

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

// road records the loads of a convoy. Each takes as long as it is told, on synctest's clock.
type road struct {
	*convoy
	loads chan []any
	takes time.Duration
}

func (r road) send(t *testing.T, id int, at stamp) {
	go func() {
		k := key{id: id, stamp: at}
		entries, err := r.carry(t.Context(), []key{k}, func(_ context.Context, keys []key) (map[key]entry, error) {
			ids, entries := []any{}, map[key]entry{}
			for _, k := range keys {
				ids, entries[k] = append(ids, k.id), entry{value: k.id}
			}
			r.loads <- ids
			time.Sleep(r.takes)
			return entries, nil
		})
		if err != nil || len(entries) != 1 || entries[k].value != id {
			t.Errorf("key %d got %v, %v", id, entries, err)
		}
	}()
	synctest.Wait()
}

func TestMissesDuringALoadShareTheNextUnlessTheirStampsDiffer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := road{newConvoy(), make(chan []any, 9), time.Millisecond}
		r.send(t, 1, stamp{})
		require.Len(t, r.loads, 1, "an idle convoy leaves at once")
		r.send(t, 2, stamp{})
		r.send(t, 3, stamp{})
		r.send(t, 4, stamp{revision: 1})
		time.Sleep(time.Second)
		require.Len(t, r.loads, 3)
		require.ElementsMatch(t, [][]any{{1}, {2, 3}, {4}}, [][]any{<-r.loads, <-r.loads, <-r.loads})
	})
}

func TestAHungLoadHoldsUpOthersOnlyBriefly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := road{newConvoy(), make(chan []any, 9), time.Hour}
		r.send(t, 1, stamp{})
		r.send(t, 2, stamp{})
		time.Sleep(2 * patience)
		require.Len(t, r.loads, 2)
		time.Sleep(2 * time.Hour)
	})
}

func TestALoadThatFailsOrPanicsFailsAllWhoSharedIt(t *testing.T) {
	for want, fill := range map[error]filler{
		errors.ErrUnsupported: func(context.Context, []key) (map[key]entry, error) { return nil, errors.ErrUnsupported },
		errAbandoned:          func(context.Context, []key) (map[key]entry, error) { panic("broken") },
	} {
		synctest.Test(t, func(t *testing.T) {
			c := newConvoy()
			c.road <- struct{}{}
			go func() {
				defer func() { _ = recover() }()
				_, _ = c.carry(t.Context(), []key{{id: 1}}, fill)
			}()
			synctest.Wait()
			_, err := c.carry(t.Context(), []key{{id: 2}}, nil)
			require.ErrorIs(t, err, want)
		})
	}
}
