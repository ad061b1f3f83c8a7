import { Link } from 'react-router';
import { t } from '../../shared/language';
import { moment, money } from '../format';
import { graphql } from '../gql';
import { Page, useTabs } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Empty, GoShopping } from '../ui/states';
import { Lines } from './Lines';
import { statusNames, StatusTag } from './status';

const Orders = graphql(`
  query Orders($after: String, $status: OrderStatus) {
    orders(first: 10, after: $after, status: $status) {
      nodes { id number status createdAt total { amount currency } lines { ...OrderLineRow } }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

export function OrdersPage() {
  const [tab, tabs] = useTabs({ ALL: t('All', '全部'), ...statusNames });
  const none = <Empty icon="parcel" text={t('No orders here.', '暂无相关订单。')}><GoShopping /></Empty>;
  return (
    <Page title={t('Orders', '我的订单')}>
      {tabs}
      <Paged query={Orders} variables={{ status: tab === 'ALL' ? null : tab }} connection={(data) => data.orders} empty={none}>
        {(orders) => orders.map((order) => (
          <article key={order.id} className="card stack" aria-label={order.number}>
            <header className="row spread"><small>{moment(order.createdAt)}</small><StatusTag status={order.status} /></header>
            <Lines lines={order.lines} className="stack tight" />
            <footer className="row">
              <span className="grow">{t('Total', '合计')} <b>{money(order.total)}</b></span>
              <Link className="button" to={`/orders/${order.id}`}>{t('Details', '订单详情')}</Link>
              {order.status === 'PENDING_PAYMENT' && <Link className="button primary" to={`/orders/${order.id}/pay`}>{t('Pay', '去付款')}</Link>}
            </footer>
          </article>
        ))}
      </Paged>
    </Page>
  );
}
