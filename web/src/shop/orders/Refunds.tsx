import { useState } from 'react';
import { t } from '../../shared/language';
import { isZero, moment, money, traits } from '../format';
import { graphql } from '../gql';
import type { OrderDetailsFragment, RefundStatus } from '../gql/graphql';
import { perform, useIdempotencyKey } from '../ui/action';
import { ActionButton, DialogButton } from '../ui/ActionButton';
import { Choice, Choices, Form, Submit, TextArea } from '../ui/Form';
import { Stepper } from '../ui/Stepper';

const RefundRequest = graphql(`mutation RefundRequest($input: RefundRequestInput!) { refundRequest(input: $input) { userErrors { code field message } } }`);
const RefundCancel = graphql(`mutation RefundCancel($id: ID!) { refundCancel(id: $id) { userErrors { code field message } } }`);

const statusNames: Record<RefundStatus, string> = {
  REQUESTED: t('Awaiting review', '待审核'),
  DECLINED: t('Declined', '已拒绝'),
  PENDING: t('On its way', '退款中'),
  SUCCEEDED: t('Refunded', '已退款'),
  FAILED: t('Delayed', '退款受阻'),
  CANCELLED: t('Withdrawn', '已撤销'),
};

export function Refunds({ order }: { order: OrderDetailsFragment }) {
  if (order.refunds.length === 0) return null;
  return (
    <ul className="card list" aria-label={t('Refunds', '退款')}>
      {order.refunds.map(({ id, ...refund }) => (
        <li key={id} className="row spread">
          <div className="grow">
            <strong>{t('Refund', '退款')} {money(refund.amount)}</strong> <span className="tag grey">{statusNames[refund.status]}</span>
            <small>{[moment(refund.createdAt), refund.reason].filter(Boolean).join(' · ')}</small>
            {refund.reply && <p>{t('The shop replied: ', '商家回复：')}{refund.reply}</p>}
          </div>
          {refund.status === 'REQUESTED' && <ActionButton run={() => perform(RefundCancel, { id })}>{t('Withdraw', '撤销申请')}</ActionButton>}
        </li>
      ))}
    </ul>
  );
}

export function RefundButton({ order }: { order: OrderDetailsFragment }) {
  if (isZero(order.refundable) || order.refunds.some(({ status }) => status === 'REQUESTED')) return null;
  return <DialogButton label={t('Ask for a refund', '申请退款')}>{(close) => <RefundForm order={order} onSent={close} />}</DialogButton>;
}

function RefundForm({ order, onSent }: { order: OrderDetailsFragment; onSent: () => void }) {
  const idempotencyKey = useIdempotencyKey();
  const [full, setFull] = useState(true);
  const [units, setUnits] = useState<Record<string, number>>({});
  const lines = Object.entries(units).map(([variantId, quantity]) => ({ variantId, quantity })).filter(({ quantity }) => quantity > 0);
  const send = (value: (name: string) => string) =>
    perform(RefundRequest, { input: { idempotencyKey, orderId: order.id, reason: value('reason') || null, ...(full ? { full } : { lines }) } }).then(onSent);
  return (
    <Form onSubmit={send}>
      <Choices name="lines" label={t('What should be refunded?', '退款范围')}>
        <Choice name="extent" checked={full} onChange={() => setFull(true)}>{t('Everything', '全部')} · {money(order.refundable)}</Choice>
        <Choice name="extent" checked={!full} onChange={() => setFull(false)}>{t('Some of the goods', '部分商品')}</Choice>
        {!full && order.lines.map(({ variant: { id }, ...line }) => (
          <div key={id} className="row spread" role="group" aria-label={line.title}>
            <span className="grow">{line.title}<small>{traits(line.options)}</small></span>
            <Stepper value={units[id] ?? 0} min={0} max={line.quantity - line.refundedQuantity} onChange={(quantity) => setUnits({ ...units, [id]: quantity })} />
          </div>
        ))}
      </Choices>
      <TextArea name="reason" label={t('Reason (optional)', '原因（选填）')} />
      <Submit disabled={!full && lines.length === 0}>{t('Send request', '提交申请')}</Submit>
    </Form>
  );
}
