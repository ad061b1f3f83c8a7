package inventory

import (
	"context"
	"maps"
	"slices"

	"github.com/pailou-shop/pailou/domain"
)

// Stocktake is what is on the shelf of many variants, held units included. Each count is from
// 0 to MaxStock, or nil for a variant that is not tracked.
type Stocktake struct {
	Counts map[domain.ID]*int
	Reason string
	Staff  domain.ID
}

// OpenAll is Open for many new variants, in the caller's transaction. It publishes nothing,
// or a large import would bury every consumer.
func (s *Service) OpenAll(ctx context.Context, take Stocktake) error {
	levels := make([]*Level, 0, len(take.Counts))
	var adjustments []*Adjustment
	for _, variant := range slices.Sorted(maps.Keys(take.Counts)) {
		level := &Level{VariantID: variant}
		levels, adjustments = append(levels, level), s.recount(adjustments, level, take)
	}
	return s.Store.SaveCounts(ctx, levels, adjustments)
}

// CountAll is Count for many variants, in the caller's transaction. What orders hold stays held.
func (s *Service) CountAll(ctx context.Context, take Stocktake) error {
	if len(take.Counts) == 0 {
		return nil
	}
	levels, err := s.Store.LockLevels(ctx, slices.Collect(maps.Keys(take.Counts)))
	if err != nil {
		return err
	}
	var changed []*Level
	var adjustments []*Adjustment
	for _, level := range levels {
		before := *level
		if adjustments = s.recount(adjustments, level, take); *level != before {
			changed = append(changed, level)
		}
	}
	if err := s.Store.SaveCounts(ctx, changed, adjustments); err != nil {
		return err
	}
	events := make([]domain.Event, len(adjustments))
	for i, a := range adjustments {
		events[i] = Adjusted{VariantID: a.VariantID, Delta: a.Delta, OnHand: a.OnHandAfter, Reason: a.Reason}
	}
	return s.Publish(ctx, events...)
}

// recount sets a level to its count, and appends the adjustment that explains any difference.
func (s *Service) recount(adjustments []*Adjustment, level *Level, take Stocktake) []*Adjustment {
	before, count := level.OnHand, take.Counts[level.VariantID]
	if level.Tracked, level.OnHand = count != nil, 0; count != nil {
		level.OnHand = *count
	}
	if level.OnHand == before {
		return adjustments
	}
	return append(adjustments, &Adjustment{
		ID: s.NewID(), VariantID: level.VariantID, Delta: level.OnHand - before, OnHandAfter: level.OnHand,
		Reason: take.Reason, ActorID: take.Staff, CreatedAt: s.Now(),
	})
}
