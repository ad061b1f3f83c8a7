import { Card } from 'antd';
import { request } from '../../shared/client';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { RefundRowFragment, RefundsQuery } from '../gql/graphql';
import { Action } from '../kit/Action';
import { FormDialog } from '../kit/ChangeForm';
import { Money, Status, When } from '../kit/display';
import { CheckField, TextField } from '../kit/fields';
import { useChoiceFilter } from '../kit/filters';
import { Page } from '../kit/Page';
import { PagedTable, type Column } from '../kit/Table';
import { OrderLink } from './Orders';
import { causeWords, refundWords } from './words';

graphql(`fragment RefundRow on Refund {
  id status cause reason reply createdAt amount { amount } lines { quantity line { title } } order { id number shipment { carrier } }
}`);
const List = graphql(`query Refunds($after: String, $status: RefundStatus) {
  refunds(after: $after, status: $status) { totalCount pageInfo { ...Paging } nodes { ...RefundRow } }
}`);
const Review = graphql(`mutation RefundReview($id: ID!, $approve: Boolean!, $reply: String, $restock: Boolean) {
  refundReview(id: $id, approve: $approve, reply: $reply, restock: $restock) { userErrors { ...Refusal } }
}`);
const Retry = graphql(`mutation RefundRetry($id: ID!) { refundRetry(id: $id) { userErrors { ...Refusal } } }`);
const GiveUp = graphql(`mutation RefundCancel($id: ID!) { refundCancel(id: $id) { userErrors { ...Refusal } } }`);

export const refundColumns: Column<RefundRowFragment>[] = [
  [t('When', '时间'), ({ createdAt }) => <When at={createdAt} />],
  [t('Why', '原因'), ({ cause, reason, reply, lines }) => (
    <>
      {causeWords[cause]}{reason && `: ${reason}`}
      <div className="quiet">{lines.map(({ line, quantity }) => `${line.title} × ${quantity}`).join(', ')}</div>
      {reply && <div className="quiet">{t('Reply: ', '回复：')}{reply}</div>}
    </>
  )],
  [t('Status', '状态'), ({ status }) => <Status of={status} words={refundWords} />],
  [t('Amount', '金额'), ({ amount }) => <Money of={amount} />, 'right'],
  [t('Actions', '操作'), (refund) => <RefundActions refund={refund} />, 'right'],
];

const listColumns: Column<RefundRowFragment>[] = [[t('Order', '订单'), ({ order }) => (order ? <OrderLink order={order} /> : t('A top-up', '充值'))], ...refundColumns];

export function Refunds() {
  const [status, statusBox] = useChoiceFilter('status', t('Status', '状态'), refundWords);
  return (
    <Page title={t('Refunds', '退款')}>
      <div className="row">{statusBox}</div>
      <Card size="small">
        <PagedTable
          operation={List}
          variables={{ status }}
          list={(result: RefundsQuery) => result.refunds}
          empty={t('No refunds here.', '没有退款。')}
          columns={listColumns}
        />
      </Card>
    </Page>
  );
}

function RefundActions({ refund: { id, status, cause, amount, order } }: { refund: RefundRowFragment }) {
  if (status === 'REQUESTED') {
    const replyField = <TextField name="reply" label={t('Reply to the buyer', '回复买家')} />;
    const review = (approve: boolean) => (given: { reply?: string; restock?: boolean }) => request(Review, { id, approve, ...given });
    return (
      <div className="row end">
        <FormDialog label={t('Approve', '同意')} action={t('Send the refund', '确认退款')} button={{ type: 'primary' }} initial={{ restock: !order?.shipment }} submit={review(true)}>
          <p>{t('The buyer gets back ', '将退回 ')}<b><Money of={amount} /></b></p>
          {replyField}
          <CheckField name="restock" label={t('Put the goods back on sale', '商品退回库存')} />
        </FormDialog>
        <FormDialog label={t('Decline', '拒绝')} action={t('Decline', '拒绝')} submit={review(false)}>{replyField}</FormDialog>
      </div>
    );
  }
  if (status !== 'PENDING' && status !== 'FAILED') return null;
  return (
    <div className="row end">
      <Action run={() => request(Retry, { id })}>{t('Retry', '重试')}</Action>
      {status === 'FAILED' && (cause === 'STAFF' || cause === 'CUSTOMER') && (
        <Action danger confirm={t('Give up this refund? The buyer does not get the money.', '放弃该退款？买家将收不到这笔钱。')} run={() => request(GiveUp, { id })}>{t('Give up', '放弃')}</Action>
      )}
    </div>
  );
}
