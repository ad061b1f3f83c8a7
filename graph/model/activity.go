package model

import "github.com/pailou-shop/pailou/domain/activity"

type (
	ActivityOutcome    = activity.Outcome
	ActivityConnection = Connection[*Activity]
	ActivityEdge       = Edge[*Activity]
)

type Activity struct {
	*activity.Entry
	Batch *Batch[*Activity]
}

func Activities(entries []*activity.Entry) []*Activity {
	return Batched(entries, func(entry *activity.Entry, batch *Batch[*Activity]) *Activity { return &Activity{entry, batch} })
}

func (a *Activity) Role() Role         { return a.ActorRole }
func (a *Activity) SubjectID() *string { return Optional(a.Subject) }
