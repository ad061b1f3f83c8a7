import { Card, Timeline } from 'antd';
import { Link, useParams } from 'react-router';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { WholeOrderFragment as Order } from '../gql/graphql';
import { Facts, Money, Person, Pictured, Status, traits, When } from '../kit/display';
import { Loaded, NotFound, Page } from '../kit/Page';
import { Table } from '../kit/Table';
import { OrderActions } from './OrderActions';
import { refundColumns } from './Refunds';
import { eventWords, methodWords, orderWords, paymentWords } from './words';

graphql(`fragment WholeOrder on Order {
  id number status payBy customer { ...Person } userCoupon { coupon { title } }
  address { recipient phone province city district street }
  subtotal { amount } discount { amount } shippingFee { amount } total { amount } refunded { amount } refundable { amount }
  lines {
    sku title options { name value } quantity refundedQuantity unitPrice { amount } total { amount }
    variant { id item { id image { thumbnailUrl } } }
  }
  timeline { kind note createdAt actor { username } }
  shipment { carrier trackingNumber }
  payments { id number gatewayNumber method status amount { amount } }
  refunds { ...RefundRow }
}`);
const Detail = graphql(`query OrderDetail($id: ID!) { order(id: $id) { ...WholeOrder } }`);

export function OrderDetail() {
  const { id = '' } = useParams();
  return (
    <Loaded read={useRead(Detail, { id }, { refetchInterval: 10_000 })}>
      {({ order }) =>
        order ? (
          <Page title={t(`Order ${order.number}`, `订单 ${order.number}`)} back="/orders" status={<Status of={order.status} words={orderWords} />} actions={<OrderActions order={order} />}>
            <div className="split">
              <div className="stack">
                <Goods order={order} />
                <Payments order={order} />
                {order.refunds.length > 0 && <Card size="small" title={t('Refunds', '退款')}><Table rows={order.refunds} columns={refundColumns} empty="" /></Card>}
              </div>
              <div className="stack">
                <Delivery order={order} />
                <History order={order} />
              </div>
            </div>
          </Page>
        ) : (
          <NotFound />
        )
      }
    </Loaded>
  );
}

function Goods({ order }: { order: Order }) {
  return (
    <Card size="small" title={t('Goods', '商品')}>
      <Table
        rows={order.lines}
        empty=""
        columns={[
          [t('Item', '商品'), ({ title, sku, options, variant: { item } }) => (
            <Pictured url={item.image?.thumbnailUrl}>
              <Link to={`/items/${item.id}`}>{title}</Link>
              <div className="quiet">{sku} {traits(options)}</div>
            </Pictured>
          )],
          [t('Price', '单价'), ({ unitPrice }) => <Money of={unitPrice} />, 'right'],
          [t('Quantity', '数量'), ({ quantity, refundedQuantity: back }) => <>{quantity}{back > 0 && <div className="warn">{t(`${back} refunded`, `已退 ${back}`)}</div>}</>, 'right'],
          [t('After discount', '折后金额'), ({ total }) => <Money of={total} />, 'right'],
        ]}
      />
      <div style={{ maxWidth: 360, margin: '12px 0 0 auto' }}>
        <Facts
          of={[
            [t('Subtotal', '小计'), <Money of={order.subtotal} />],
            [t('Coupon', '优惠券'), order.userCoupon?.coupon.title],
            [t('Discount', '优惠'), Number(order.discount.amount) > 0 && <>−<Money of={order.discount} /></>],
            [t('Shipping', '运费'), <Money of={order.shippingFee} />],
            [t('Total', '合计'), <b><Money of={order.total} /></b>],
            [t('Refunded', '已退款'), Number(order.refunded.amount) > 0 && <span className="warn"><Money of={order.refunded} /></span>],
          ]}
        />
      </div>
    </Card>
  );
}

function Payments({ order }: { order: Order }) {
  return (
    <Card size="small" title={t('Payments', '支付')}>
      <Table
        rows={order.payments}
        empty={t('No payment has been started.', '尚未发起支付。')}
        columns={[
          [t('Method', '方式'), ({ method }) => methodWords[method]],
          [t('Number', '单号'), ({ number, gatewayNumber }) => <>{number}<div className="quiet">{gatewayNumber}</div></>],
          [t('Status', '状态'), ({ status }) => <Status of={status} words={paymentWords} />],
          [t('Amount', '金额'), ({ amount }) => <Money of={amount} />, 'right'],
        ]}
      />
    </Card>
  );
}

function Delivery({ order: { customer, address, shipment, payBy } }: { order: Order }) {
  return (
    <Card size="small" title={t('Delivery', '配送')}>
      <Facts
        of={[
          [t('Customer', '顾客'), <Person user={customer} />],
          [t('Recipient', '收件人'), address.recipient],
          [t('Phone', '电话'), address.phone],
          [t('Address', '地址'), [address.province, address.city, address.district, address.street].join(' ')],
          [t('Carrier', '承运商'), shipment?.carrier],
          [t('Tracking number', '运单号'), shipment?.trackingNumber],
          [t('To be paid by', '付款期限'), payBy && <When at={payBy} />],
        ]}
      />
    </Card>
  );
}

function History({ order }: { order: Order }) {
  return (
    <Card size="small" title={t('Timeline', '订单动态')}>
      <Timeline
        items={order.timeline.map(({ kind, note, actor, createdAt }) => ({
          content: (
            <>
              <b>{eventWords[kind]}</b> {note}
              <div className="quiet"><When at={createdAt} />{actor && ` · ${actor.username}`}</div>
            </>
          ),
        }))}
      />
    </Card>
  );
}
