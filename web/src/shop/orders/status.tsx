import { t } from '../../shared/language';
import type { OrderStatus } from '../gql/graphql';

export const statusNames: Record<OrderStatus, string> = {
  PENDING_PAYMENT: t('To pay', '待付款'),
  PAID: t('Paid', '待发货'),
  SHIPPED: t('Shipped', '待收货'),
  COMPLETED: t('Completed', '已完成'),
  REFUNDED: t('Refunded', '已退款'),
  CLOSED: t('Closed', '已关闭'),
};

const tones: Partial<Record<OrderStatus, string>> = { PENDING_PAYMENT: 'red', REFUNDED: 'grey', CLOSED: 'grey' };

export function StatusTag({ status }: { status: OrderStatus }) {
  return <span className={`tag ${tones[status] ?? ''}`}>{statusNames[status]}</span>;
}
