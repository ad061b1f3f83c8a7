package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

func TestAWrongAnswerAfterRightOnesFailsTheRun(t *testing.T) {
	t.Parallel()
	for wrong, complaint := range map[string]string{
		`{"data":{"price":"2.00"}}`:                            `price is "2.00" and should be "1.00"`,
		`{"data":{"price":"1.00"},"errors":[{"message":"x"}]}`: "the answer was",
		`Bad Gateway`: "the answer was Bad Gateway",
	} {
		var asked atomic.Int32
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			answer := `{"data":{"price":"1.00"}}`
			if asked.Add(1) == 10 {
				answer = wrong
			}
			_, _ = fmt.Fprint(w, answer)
		}))
		t.Cleanup(server.Close)
		prices := reading(1, func(int) []byte { return operation("{ price }") },
			func(_ int, data gjson.Result) error { return expect(data, "price", "1.00") })

		err := (&options{Connections: 1, Duration: patience}).measure(t.Context(), target{address: server.Listener.Addr().String(), path: "/"}, "prices", prices)

		require.ErrorContains(t, err, complaint)
		require.EqualValues(t, 10, asked.Load())
	}
}
