package jobs

import (
	"context"
	"slices"
	"time"

	"github.com/pailou-shop/pailou/domain"
)

const (
	// firstCall is how long a share is left to the node that it was cut for.
	firstCall = 2 * pollInterval
	// busyAfter is how long a node has to work on one share to count as busy.
	busyAfter = time.Second
)

// cluster is what one node sees of all of them at one moment.
type cluster struct {
	now  time.Time
	self *Node
	open openRuns
	live []*Node
	// ready are the nodes that get new work: self, and the others that run jobs and have not missed a heartbeat.
	ready []*Node
}

func (e *Engine) survey(ctx context.Context) (*cluster, error) {
	c := &cluster{now: e.clock.Now(), self: &e.node, ready: []*Node{&e.node}}
	var err error
	if c.open, err = e.store.OpenRuns(ctx); err != nil {
		return nil, err
	}
	if c.live, err = e.Nodes(ctx); err != nil {
		return nil, err
	}
	for _, node := range c.live {
		if node.ID != e.node.ID && node.RunsJobs && c.now.Sub(node.SeenAt) < e.heartbeatInterval()*3/2 {
			c.ready = append(c.ready, node)
		}
	}
	return c, nil
}

// start cuts a run into shares: one for each node, or a single one for a node that is not busy.
func (c *cluster) start(run *Run, sharded bool) {
	nodes := c.ready
	if !sharded {
		first := max(0, slices.IndexFunc(nodes, c.isFree))
		nodes = nodes[first : first+1]
	}
	run.StartedAt = &c.now
	for _, node := range nodes {
		run.Shares = append(run.Shares, &Share{Status: Running, NodeID: node.ID, Node: node.Name, Since: c.now})
	}
}

func (c *cluster) isFree(node *Node) bool {
	for _, run := range c.open {
		for _, share := range run.Shares {
			if share.Held && share.NodeID == node.ID && c.now.Sub(share.Since) > busyAfter {
				return false
			}
		}
	}
	return true
}

// mayTake reports whether this node may take a share that it is not working on.
func (c *cluster) mayTake(share *Share) bool {
	switch {
	case share.Status != Running:
		return false
	case share.Held:
		// A share that is held in this node's name lost its outcome to a database failure.
		return share.NodeID == c.self.ID || !includes(c.live, share.NodeID)
	case share.NodeID == c.self.ID || !includes(c.ready, share.NodeID):
		// A first attempt waits for nothing, not even for the clock of the node that cut it.
		return share.Attempts == 0 || !c.now.Before(share.Since)
	default:
		return c.now.Sub(share.Since) > firstCall
	}
}

func (c *cluster) take(share *Share) {
	if share.Held {
		share.Error = "lost contact with " + share.Node
	}
	share.NodeID, share.Node, share.Held, share.Since = c.self.ID, c.self.Name, true, c.now
	share.Attempts++
}

// failOver gives first call on a failed share to another node, in case the fault is this node's own.
func (c *cluster) failOver(share *Share) {
	share.NodeID = c.ready[min(1, len(c.ready)-1)].ID
}

func includes(nodes []*Node, id domain.ID) bool {
	return slices.ContainsFunc(nodes, func(node *Node) bool { return node.ID == id })
}
