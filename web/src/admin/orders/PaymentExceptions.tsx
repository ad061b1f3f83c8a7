import { Card } from 'antd';
import { request } from '../../shared/client';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { PaymentExceptionKind } from '../gql/graphql';
import { FormDialog } from '../kit/ChangeForm';
import { When } from '../kit/display';
import { TextField } from '../kit/fields';
import { useChoiceFilter } from '../kit/filters';
import { Page } from '../kit/Page';
import { PagedTable } from '../kit/Table';
import { OrderLink } from './Orders';

const List = graphql(`query PaymentExceptions($after: String, $resolved: Boolean!) {
  paymentExceptions(after: $after, resolved: $resolved) {
    totalCount pageInfo { ...Paging }
    nodes { id kind number reason createdAt resolvedAt resolution payment { order { id number } } refund { order { id number } } }
  }
}`);
const Resolve = graphql(`mutation ExceptionResolve($id: ID!, $resolution: String!) {
  paymentExceptionResolve(id: $id, resolution: $resolution) { userErrors { ...Refusal } }
}`);

const kindWords: Record<PaymentExceptionKind, string> = {
  WRONG_AMOUNT: t('Wrong amount', '金额不符'),
  UNKNOWN_TRADE: t('Unknown trade', '未知交易'),
  UNCONFIRMED: t('Unconfirmed', '未确认'),
  OUTSIDE_REFUND: t('Refunded outside the shop', '店外退款'),
  REFUND_DELAYED: t('Refund delayed', '退款延迟'),
  REFUND_REJECTED: t('Refund rejected', '退款被拒'),
};

export function PaymentExceptions() {
  const [show, showBox] = useChoiceFilter('show', t('Open', '未处理'), { open: [t('Open', '未处理')], resolved: [t('Resolved', '已处理')] });
  return (
    <Page title={t('Payment exceptions', '支付异常')}>
      <div className="row">{showBox}</div>
      <Card size="small">
        <PagedTable
          operation={List}
          variables={{ resolved: show === 'resolved' }}
          list={(result) => result.paymentExceptions}
          empty={t('None. Money that the shop cannot settle by itself is listed here.', '没有异常。系统无法自动处理的款项会列在这里。')}
          columns={[
            [t('Kind', '类型'), ({ kind, number }) => <>{kindWords[kind]}<div className="quiet">{number}</div></>],
            [t('Details', '详情'), ({ reason }) => reason],
            [t('Order', '订单'), ({ payment, refund }) => <OrderLink order={payment?.order ?? refund?.order} />],
            [t('Noticed', '发现时间'), ({ createdAt }) => <When at={createdAt} />],
            [t('Resolution', '处理结果'), ({ id, resolvedAt, resolution }) =>
              resolvedAt ? (resolution ?? t('It cleared up by itself.', '已自行恢复。')) : (
                <FormDialog label={t('Resolve', '处理')} submit={(given: { resolution: string }) => request(Resolve, { id, ...given })}>
                  <TextField name="resolution" label={t('What was done', '处理说明')} extra={t('This moves no money.', '此操作不会产生资金变动。')} rows={3} required />
                </FormDialog>
              ),
            ],
          ]}
        />
      </Card>
    </Page>
  );
}
