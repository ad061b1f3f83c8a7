import { Link } from 'react-router';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { money } from '../format';
import { graphql } from '../gql';

const NewestUnpaid = graphql(`query NewestUnpaid { orders(first: 1, status: PENDING_PAYMENT) { nodes { id total { amount currency } } } }`);

/** An order whose answer was lost has taken the cart and the coupon. Without this, its buyer would not know that it exists. */
export function UnpaidOrder() {
  const order = useRead(NewestUnpaid, {}, { gcTime: 0 }).data?.orders?.nodes[0];
  if (!order) return null;
  return (
    <p className="notice row spread" role="status">
      {t(`An order of ${money(order.total)} awaits payment.`, `有一笔 ${money(order.total)} 的订单待付款。`)}
      <Link className="link" to={`/orders/${order.id}/pay`}>{t('Pay', '去付款')}</Link>
    </p>
  );
}
