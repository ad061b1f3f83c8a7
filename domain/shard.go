package domain

// Shard is one of Count disjoint shares of a job's work. The zero value is all of it.
type Shard struct {
	Index, Count int
}

// ShardShift drops an id's worker and sequence bits, which are far from evenly spread.
const ShardShift = 22

// Has reports whether the thing with this id is in the shard.
func (s Shard) Has(id ID) bool {
	return s.Count <= 1 || int64(id>>ShardShift)%int64(s.Count) == int64(s.Index)
}
