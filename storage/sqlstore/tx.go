package sqlstore

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/uptrace/bun"
)

const maxTxAttempts = 8

type txKey struct{}

type transaction struct {
	bun.Tx
	afterCommit []func(context.Context)
	revises     bool
}

func txOf(ctx context.Context) *transaction {
	tx, _ := ctx.Value(txKey{}).(*transaction)
	return tx
}

// InTx implements domain.Transactor.
func (db *DB) InTx(ctx context.Context, work func(context.Context) error) error {
	if txOf(ctx) != nil {
		return work(ctx)
	}
	for attempt := 1; ; attempt++ {
		var tx transaction
		err := db.writer.RunInTx(ctx, db.txOptions, func(ctx context.Context, begun bun.Tx) error {
			tx.Tx = begun
			ctx = context.WithValue(ctx, txKey{}, &tx)
			if err := work(ctx); err != nil || !tx.revises {
				return err
			}
			return db.revise(ctx)
		})
		if err == nil {
			for _, then := range tx.afterCommit {
				then(context.WithoutCancel(ctx))
			}
			return nil
		}
		if attempt == maxTxAttempts || !deadlock.caused(err) {
			return err
		}
		time.Sleep(rand.N(time.Millisecond << attempt))
	}
}

// AfterCommit implements domain.Transactor.
func (db *DB) AfterCommit(ctx context.Context, then func(context.Context)) {
	if tx := txOf(ctx); tx != nil {
		tx.afterCommit = append(tx.afterCommit, then)
	} else {
		then(ctx)
	}
}

// read returns the transaction in ctx, or else the replica chosen for it, or else the pool for reading.
func (db *DB) read(ctx context.Context) bun.IDB {
	if tx := txOf(ctx); tx != nil {
		return tx.Tx
	}
	if db.Replicas != nil {
		if chosen, ok := ctx.Value(replicaKey{}).(*replica); ok {
			return chosen.pool
		}
	}
	return db.reader
}

// write returns the transaction in ctx, or else the pool for writing.
func (db *DB) write(ctx context.Context) bun.IDB {
	if tx := txOf(ctx); tx != nil {
		return tx.Tx
	}
	return db.writer
}
