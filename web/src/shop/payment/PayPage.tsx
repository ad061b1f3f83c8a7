import { useState } from 'react';
import { Link } from 'react-router';
import { t } from '../../shared/language';
import { money } from '../format';
import { graphql } from '../gql';
import type { OrderDetailsFragment } from '../gql/graphql';
import { useOrder } from '../orders/useOrder';
import { perform } from '../ui/action';
import { Form } from '../ui/Form';
import { Page, useRouteId } from '../ui/Page';
import { Loaded, NotFound } from '../ui/states';
import { chosenWay, MethodChoices } from './MethodChoices';
import { Due, Outcome, Scan } from './Scan';

const PaymentStart = graphql(`
  mutation PaymentStart($input: PaymentStartInput!) { paymentStart(input: $input) { payment { payUrl } userErrors { code field message } } }
`);

export function PayPage() {
  return (
    <Loaded query={useOrder(useRouteId())}>
      {({ order }) => !order ? <NotFound /> : (
        <Page title={t('Payment', '收银台')} width="slim" action={<Link className="link" to={`/orders/${order.id}`}>{t('View order', '查看订单')}</Link>}>
          <div className="card stack">{order.payBy ? <Unpaid order={order} payBy={order.payBy} /> : <Settled order={order} />}</div>
        </Page>
      )}
    </Loaded>
  );
}

function Unpaid({ order, payBy }: { order: OrderDetailsFragment; payBy: string }) {
  const [choosing, setChoosing] = useState(false);
  const scannable = order.payments.findLast(({ qrImage }) => qrImage);
  async function start(value: (name: string) => string) {
    const { paymentStart } = await perform(PaymentStart, { input: { orderId: order.id, ...chosenWay(value, location.pathname) } });
    if (paymentStart?.payment?.payUrl) location.assign(paymentStart.payment.payUrl);
    else setChoosing(false);
  }
  return (
    <>
      <Due amount={order.total} payBy={payBy} />
      {scannable && !choosing ? (
        <>
          <Scan payment={scannable} />
          <button type="button" className="button" onClick={() => setChoosing(true)}>{t('Pay another way', '换一种付款方式')}</button>
        </>
      ) : <Form submit={t(`Pay ${money(order.total)}`, `支付 ${money(order.total)}`)} onSubmit={start}><MethodChoices due={order.total} /></Form>}
    </>
  );
}

function Settled({ order }: { order: OrderDetailsFragment }) {
  const paid = order.status !== 'CLOSED';
  const closed = order.closeReason === 'TIMEOUT' ? t('The time to pay ran out.', '订单超时未付款。') : t('It was cancelled.', '订单已取消。');
  return (
    <Outcome paid={paid} title={paid ? t('Paid', '支付成功') : t('Order closed', '订单已关闭')}>
      <p className="muted">{paid ? t(`Thank you. We have received ${money(order.total)}.`, `感谢惠顾，已收到 ${money(order.total)}。`) : closed}</p>
      <small>{t('Order number', '订单号')} {order.number}</small>
      <Link className="button primary" to="/">{t('Keep shopping', '继续逛逛')}</Link>
    </Outcome>
  );
}
