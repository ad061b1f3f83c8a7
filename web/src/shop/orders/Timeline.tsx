import { t } from '../../shared/language';
import { moment } from '../format';
import type { OrderDetailsFragment, OrderEventKind } from '../gql/graphql';

const names: Record<OrderEventKind, string> = {
  PLACED: t('Placed', '已下单'),
  PAID: t('Payment received', '已付款'),
  SHIPPED: t('Shipped', '已发货'),
  TRACKING_CHANGED: t('Tracking changed', '物流信息已更新'),
  COMPLETED: t('Completed', '已完成'),
  CLOSED: t('Closed', '已关闭'),
  REFUND_REQUESTED: t('Refund requested', '已申请退款'),
  REFUND_DECLINED: t('Refund declined', '退款被拒绝'),
  REFUND_STARTED: t('Refund started', '退款处理中'),
  REFUND_CANCELLED: t('Refund cancelled', '退款已撤销'),
  PARTLY_REFUNDED: t('Partly refunded', '已部分退款'),
  REFUNDED: t('Refunded', '已全额退款'),
  PAYMENT_RETURNED: t('Extra payment returned', '多付款项已退回'),
};

export function Timeline({ events }: { events: OrderDetailsFragment['timeline'] }) {
  return (
    <ol className="card timeline" aria-label={t('Timeline', '订单动态')}>
      {events.toReversed().map(({ kind, createdAt }, i) => <li key={i}>{names[kind]}<small>{moment(createdAt)}</small></li>)}
    </ol>
  );
}
