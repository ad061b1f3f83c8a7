import { Card } from 'antd';
import { Link } from 'react-router';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { OrderFilter } from '../gql/graphql';
import { Money, Person, Status, When } from '../kit/display';
import { useChoiceFilter, useDayFilters, useSearchFilter } from '../kit/filters';
import { Page } from '../kit/Page';
import { PagedTable } from '../kit/Table';
import { orderWords } from './words';

const List = graphql(`query Orders($after: String, $filter: OrderFilter) {
  allOrders(after: $after, filter: $filter) {
    totalCount pageInfo { ...Paging }
    nodes { id number status createdAt total { amount } customer { ...Person } lines { title quantity } }
  }
}`);

export function Orders() {
  const [number, numberBox] = useSearchFilter('number', t('Order number', '订单号'));
  const [status, statusBox] = useChoiceFilter('status', t('Status', '状态'), orderWords);
  const [days, dayBoxes] = useDayFilters();
  return (
    <Page title={t('Orders', '订单')}>
      <div className="row">{numberBox}{statusBox}{dayBoxes}</div>
      <Card size="small"><OrderTable filter={{ number, status, ...days }} /></Card>
    </Page>
  );
}

export function OrderLink({ order }: { order?: { id: string; number: string } | null }) {
  return order && <Link className="tight" to={`/orders/${order.id}`}>{order.number}</Link>;
}

export function OrderTable({ filter }: { filter: OrderFilter }) {
  return (
    <PagedTable
      operation={List}
      variables={{ filter }}
      list={(result) => result.allOrders}
      empty={t('No orders here.', '没有订单。')}
      columns={[
        [t('Number', '订单号'), (order) => <OrderLink order={order} />],
        [t('Placed', '下单时间'), ({ createdAt }) => <When at={createdAt} />],
        [t('Customer', '顾客'), ({ customer }) => <Person user={customer} />],
        [t('Goods', '商品'), ({ lines: [first, ...more] }) => (
          <>{first?.title} × {first?.quantity} {more.length > 0 && <span className="quiet tight">{t(`and ${more.length} more`, `等 ${more.length + 1} 种`)}</span>}</>
        )],
        [t('Status', '状态'), ({ status }) => <Status of={status} words={orderWords} />],
        [t('Total', '金额'), ({ total }) => <Money of={total} />, 'right'],
      ]}
    />
  );
}
