package app

import (
	"context"
	"errors"
	"net"
	"net/http"
	"os"
	"sync/atomic"
	"time"
)

const (
	// proxyLinger must exceed the time for which a proxy keeps an idle connection.
	proxyLinger = 5 * time.Second
	// acceptLull is how long no connection must arrive for the queue of them to count as empty.
	acceptLull = 2 * time.Millisecond
)

// drain lets a node leave a proxy without failing a request. A proxy passes a POST to another node
// if its connection is refused, but not once it has sent it. So, unlike Shutdown, a drain closes
// no connection that a request may be on its way through.
type drain struct {
	*net.TCPListener
	leaving, closed atomic.Bool
	connections     atomic.Int64
	changed         chan struct{}
}

// newDrain returns the listener that server must serve.
func newDrain(server *http.Server, listener *net.TCPListener) *drain {
	d, handler := &drain{TCPListener: listener, changed: make(chan struct{}, 1)}, server.Handler
	server.ConnState = d.track
	server.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Any sooner, and the proxy would open new connections just as the listener closes.
		if d.closed.Load() {
			w.Header().Set("Connection", "close")
		}
		handler.ServeHTTP(w, r)
	})
	return d
}

// Accept ends Serve only when no connection is queued, since closing the listener resets those.
func (d *drain) Accept() (net.Conn, error) {
	for {
		leaving := d.leaving.Load()
		if leaving {
			_ = d.SetDeadline(time.Now().Add(acceptLull))
		}
		conn, err := d.TCPListener.Accept()
		if !errors.Is(err, os.ErrDeadlineExceeded) {
			return conn, err
		}
		if leaving {
			return nil, http.ErrServerClosed
		}
	}
}

func (d *drain) Close() error {
	defer d.signal()
	defer d.closed.Store(true)
	return d.TCPListener.Close()
}

func (d *drain) track(_ net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		d.connections.Add(1)
	case http.StateClosed, http.StateHijacked:
		d.connections.Add(-1)
	case http.StateActive, http.StateIdle:
	}
	if d.closed.Load() {
		d.signal()
	}
}

func (d *drain) signal() {
	select {
	case d.changed <- struct{}{}:
	default:
	}
}

// leave refuses new connections and answers one more request on each that is open. It returns
// when none is left, or when nothing has happened on any for proxyLinger.
func (d *drain) leave(ctx context.Context) {
	d.leaving.Store(true)
	_ = d.SetDeadline(time.Now())
	for !d.closed.Load() || d.connections.Load() > 0 {
		select {
		case <-d.changed:
		case <-time.After(proxyLinger):
			return
		case <-ctx.Done():
			return
		}
	}
}
