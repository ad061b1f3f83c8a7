import { Link } from 'react-router';
import { t } from '../../shared/language';
import { day, place } from '../format';
import { graphql } from '../gql';
import type { OrderDetailsFragment } from '../gql/graphql';
import { perform } from '../ui/action';
import { ConfirmButton } from '../ui/ActionButton';
import { Countdown } from '../ui/Countdown';
import { Page, useRouteId } from '../ui/Page';
import { Loaded, NotFound } from '../ui/states';
import { Lines } from './Lines';
import { RefundButton, Refunds } from './Refunds';
import { StatusTag } from './status';
import { Timeline } from './Timeline';
import { Totals } from './Totals';
import { useOrder } from './useOrder';

const OrderCancel = graphql(`mutation OrderCancel($id: ID!) { orderCancel(id: $id) { userErrors { code field message } } }`);
const ConfirmReceipt = graphql(`mutation ConfirmReceipt($id: ID!) { orderConfirmReceipt(id: $id) { userErrors { code field message } } }`);

export function OrderPage() {
  return (
    <Loaded query={useOrder(useRouteId())}>
      {({ order }) => !order ? <NotFound /> : (
        <Page title={t('Order details', '订单详情')} width="wide" action={<StatusTag status={order.status} />}>
          <div className="with-aside">
            <div className="stack">
              <div className="card stack">
                <div><small>{t('Order number', '订单号')}</small>{order.number}</div>
                <div><small>{t('Deliver to', '收货地址')}</small>{order.address.recipient} {order.address.phone}<br />{place(order.address)}</div>
                {order.shipment && <div><small>{t('Parcel', '物流')}</small>{order.shipment.carrier} {order.shipment.trackingNumber}</div>}
              </div>
              <Lines lines={order.lines} />
              <Refunds order={order} />
            </div>
            <aside className="stack">
              <div className="card stack"><Totals of={order} /><NextSteps order={order} /></div>
              <Timeline events={order.timeline} />
            </aside>
          </div>
        </Page>
      )}
    </Loaded>
  );
}

function NextSteps({ order }: { order: OrderDetailsFragment }) {
  const { id, payBy, shipment } = order;
  if (payBy) {
    return (
      <>
        <p className="row spread">{t('Time left to pay', '剩余付款时间')}<Countdown to={payBy} /></p>
        <Link className="button primary" to={`/orders/${id}/pay`}>{t('Pay', '去付款')}</Link>
        <ConfirmButton label={t('Cancel order', '取消订单')} question={t('Cancel this order? Any coupon comes back to you.', '确定取消订单？已使用的优惠券将退回。')} run={() => perform(OrderCancel, { id })} />
      </>
    );
  }
  return (
    <>
      {order.status === 'SHIPPED' && shipment && (
        <>
          <ConfirmButton className="button primary" label={t('Confirm receipt', '确认收货')} question={t('Has your parcel arrived?', '已收到包裹了吗？')} run={() => perform(ConfirmReceipt, { id })} />
          <small>{t(`Otherwise it completes on ${day(shipment.completeBy)}.`, `${day(shipment.completeBy)}将自动确认收货。`)}</small>
        </>
      )}
      <RefundButton order={order} />
    </>
  );
}
