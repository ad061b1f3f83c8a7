package sqlstore

import "context"

// Audit checks that every fen received is a paid order, wallet credit or a refund, once.
func (s Payments) Audit(ctx context.Context) ([]string, error) {
	return s.audit(ctx, rule{
		"order %s: it is %s with a total of %s fen, but was paid %s",
		`SELECT o.id, o.status, o.total, COALESCE(p.paid, 0) FROM orders o LEFT JOIN (
			SELECT order_id, SUM(amount) AS paid FROM payments WHERE paid_at IS NOT NULL AND surplus = '' GROUP BY order_id
		) p ON p.order_id = o.id
		WHERE COALESCE(p.paid, 0) <> CASE WHEN o.status IN ('PENDING_PAYMENT', 'CLOSED') THEN 0 ELSE o.total END`,
	}, rule{
		"order %s: it is %s with %s fen refunded, but its refunds come to %s",
		`SELECT o.id, o.status, o.refunded, COALESCE(r.done, 0) FROM orders o LEFT JOIN (
			SELECT order_id, SUM(amount) AS done FROM refunds WHERE status = 'SUCCEEDED' AND cause IN ('STAFF', 'CUSTOMER') GROUP BY order_id
		) r ON r.order_id = o.id
		WHERE o.refunded <> COALESCE(r.done, 0) OR o.total > 0 AND (o.status = 'REFUNDED') <> (o.refunded = o.total)`,
	}, rule{
		"payment P%s: it is %s with %s of %s fen refunded, but its refunds have returned %s and promised %s",
		`SELECT p.id, p.status, p.refunded, p.amount, COALESCE(r.done, 0), COALESCE(r.promised, 0) FROM payments p LEFT JOIN (
			SELECT payment_id, SUM(CASE WHEN status = 'SUCCEEDED' THEN amount ELSE 0 END) AS done, SUM(amount) AS promised
			FROM refunds WHERE status IN ('PENDING', 'FAILED', 'SUCCEEDED') GROUP BY payment_id
		) r ON r.payment_id = p.id
		WHERE p.refunded <> COALESCE(r.done, 0) OR (p.status = 'REFUNDED') <> (p.refunded = p.amount)
			OR COALESCE(r.promised, 0) > CASE WHEN p.paid_at IS NULL THEN 0 ELSE p.amount END
			OR p.surplus <> '' AND COALESCE(r.promised, 0) <> p.amount`,
	}, rule{
		"payment P%s: it is %s, which does not agree with whether its money came",
		`SELECT id, status FROM payments WHERE (status IN ('SUCCEEDED', 'REFUNDED')) <> (paid_at IS NOT NULL)`,
	}, rule{
		"payment P%s: it is pending, but nothing follows it up or its order no longer waits",
		`SELECT p.id FROM payments p LEFT JOIN orders o ON o.id = p.order_id
		WHERE p.status = 'PENDING' AND (p.next_query_at IS NULL OR o.status <> 'PENDING_PAYMENT')`,
	}, rule{
		"refund R%s: it is pending, but nothing follows it up",
		`SELECT id FROM refunds WHERE status = 'PENDING' AND next_try_at IS NULL`,
	}, rule{
		"wallet of customer %s: its entries differ by %s fen from its top-ups, purchases and refunds",
		`SELECT customer_id, SUM(amount) FROM (
			SELECT customer_id, amount FROM ledger_entries WHERE book = 'WALLET'
			UNION ALL SELECT customer_id, -credit FROM payments WHERE order_id IS NULL AND paid_at IS NOT NULL AND surplus = ''
			UNION ALL SELECT customer_id, amount - refunded FROM payments WHERE method = 'WALLET'
		) sides GROUP BY customer_id HAVING SUM(amount) <> 0`,
	}, rule{
		"order %s: %s of its %s points were taken back, which is not the share that was refunded",
		`SELECT o.id, e.taken, e.earned FROM orders o JOIN (
			SELECT order_id, SUM(CASE WHEN kind = 'REFUND' THEN -amount ELSE 0 END) AS taken,
				SUM(CASE WHEN kind = 'ORDER_REWARD' THEN amount ELSE 0 END) AS earned
			FROM ledger_entries WHERE book = 'POINTS' GROUP BY order_id
		) e ON e.order_id = o.id
		WHERE o.total > 0 AND e.earned * o.refunded - e.taken * o.total NOT BETWEEN 0 AND o.total - 1
			OR o.total = 0 AND e.taken <> CASE WHEN o.status = 'REFUNDED' THEN e.earned ELSE 0 END`,
	})
}
