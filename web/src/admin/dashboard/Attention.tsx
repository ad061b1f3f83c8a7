import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { useSession } from '../frame/session';
import { graphql } from '../gql';
import { Tile } from '../kit/display';
import { Loaded } from '../kit/Page';

const Queues = graphql(`query Attention($isAdmin: Boolean!) {
  toShip: allOrders(first: 1, filter: { status: PAID }) { totalCount }
  requests: refunds(first: 1, status: REQUESTED) { totalCount }
  allCoupons(first: 1, status: PENDING_REVIEW) { totalCount }
  allArticles(first: 1, status: PENDING_REVIEW) { totalCount }
  paymentExceptions(first: 1) { totalCount }
  deadLetters(first: 1) { totalCount }
  jobDays(days: 7) @include(if: $isAdmin) { failed }
}`);

/** What waits for a person. Each count leads to its list. */
export function Attention() {
  const read = useRead(Queues, { isAdmin: useSession().isAdmin }, { refetchInterval: 30_000 });
  return (
    <Loaded read={read}>
      {(waiting) => {
        const queues: [label: string, to: string, count: number | undefined][] = [
          [t('Orders to ship', '待发货订单'), '/orders?status=PAID', waiting.toShip?.totalCount],
          [t('Refund requests', '退款申请'), '/refunds?status=REQUESTED', waiting.requests?.totalCount],
          [t('Coupons to review', '待审优惠券'), '/coupons?status=PENDING_REVIEW', waiting.allCoupons?.totalCount],
          [t('Notes to review', '待审笔记'), '/articles?status=PENDING_REVIEW', waiting.allArticles?.totalCount],
          [t('Payment exceptions', '支付异常'), '/payment-exceptions', waiting.paymentExceptions?.totalCount],
          [t('Failed jobs, 7 days', '7 天内失败任务'), '/jobs?tab=history&status=FAILED', waiting.jobDays?.reduce((sum, day) => sum + day.failed, 0)],
          [t('Dead letters', '死信'), '/dead-letters', waiting.deadLetters?.totalCount],
        ];
        return (
          <section className="tiles" aria-label={t('Needs attention', '待处理')}>
            {queues.map(([label, to, count]) => count !== undefined && <Tile key={to} label={label} to={to} warn={count > 0}>{count}</Tile>)}
          </section>
        );
      }}
    </Loaded>
  );
}
