import { Form, Radio } from 'antd';
import { request } from '../../shared/client';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { WholeOrderFragment as Order } from '../gql/graphql';
import { Action } from '../kit/Action';
import { FormDialog, primary } from '../kit/ChangeForm';
import { Money, traits } from '../kit/display';
import { CheckField, DecimalField, TextField } from '../kit/fields';
import { UnitsInput } from './UnitsInput';

const Ship = graphql(`mutation OrderShip($id: ID!, $carrier: String!, $trackingNumber: String!) {
  orderShip(id: $id, carrier: $carrier, trackingNumber: $trackingNumber) { userErrors { ...Refusal } }
}`);
const Retrack = graphql(`mutation OrderRetrack($id: ID!, $carrier: String!, $trackingNumber: String!) {
  orderTrackingUpdate(id: $id, carrier: $carrier, trackingNumber: $trackingNumber) { userErrors { ...Refusal } }
}`);
const Complete = graphql(`mutation OrderComplete($id: ID!) { orderConfirmReceipt(id: $id) { userErrors { ...Refusal } } }`);
const Cancel = graphql(`mutation OrderCancel($id: ID!) { orderCancel(id: $id) { userErrors { ...Refusal } } }`);
const Refund = graphql(`mutation OrderRefund($input: OrderRefundInput!) { orderRefund(input: $input) { userErrors { ...Refusal } } }`);

interface Tracking {
  carrier: string;
  trackingNumber: string;
}

const trackingFields = (
  <>
    <TextField name="carrier" label={t('Carrier', '承运商')} required />
    <TextField name="trackingNumber" label={t('Tracking number', '运单号')} required />
  </>
);

/** What the order's state allows. */
export function OrderActions({ order }: { order: Order }) {
  const { id, status, shipment } = order;
  return (
    <>
      {status === 'PENDING_PAYMENT' && (
        <Action danger size="middle" confirm={t('Close this unpaid order?', '关闭该未付款订单？')} run={() => request(Cancel, { id })}>{t('Close the order', '关闭订单')}</Action>
      )}
      {['PAID', 'SHIPPED', 'COMPLETED'].includes(status) && <RefundDialog order={order} />}
      {status === 'PAID' && (
        <FormDialog label={t('Ship', '发货')} action={t('Ship', '发货')} button={primary} submit={(given: Tracking) => request(Ship, { id, ...given })}>{trackingFields}</FormDialog>
      )}
      {status === 'SHIPPED' && (
        <>
          <FormDialog label={t('Correct tracking', '修改物流')} button={{ size: 'middle' }} initial={{ ...shipment }} submit={(given: Tracking) => request(Retrack, { id, ...given })}>
            {trackingFields}
          </FormDialog>
          <Action size="middle" confirm={t('Has this order arrived?', '确认订单已送达？')} run={() => request(Complete, { id })}>{t('Complete', '完成')}</Action>
        </>
      )}
    </>
  );
}

interface RefundValues {
  extent: 'lines' | 'amount' | 'full';
  lines?: { variantId: string; quantity: number }[];
  amount?: string;
  reason?: string;
  restock?: boolean;
}

function RefundDialog({ order }: { order: Order }) {
  const goods = order.lines.map(({ variant, title, options, quantity, refundedQuantity }) => ({
    variantId: variant.id, label: `${title} ${traits(options)}`.trim(), most: quantity - refundedQuantity,
  }));
  return (
    <FormDialog
      label={t('Refund', '退款')}
      action={t('Send the refund', '确认退款')}
      button={{ size: 'middle' }}
      initial={{ extent: 'lines', restock: !order.shipment }}
      submit={({ extent, ...given }: RefundValues, idempotencyKey) =>
        request(Refund, { input: { ...given, full: extent === 'full' || undefined, orderId: order.id, idempotencyKey } })
      }
    >
      {({ extent }) => (
        <>
          <Form.Item name="extent" extra={<>{t('Left to refund: ', '可退金额：')}<Money of={order.refundable} /></>}>
            <Radio.Group
              options={[
                { value: 'lines', label: t('Some goods', '按商品') },
                { value: 'amount', label: t('An amount', '按金额') },
                { value: 'full', label: t('All that is left', '全部') },
              ]}
            />
          </Form.Item>
          {extent === 'lines' && (
            <Form.Item name="lines" rules={[{ required: true, message: t('Say how many units to refund.', '请填写退款数量。') }]}><UnitsInput goods={goods} /></Form.Item>
          )}
          {extent === 'amount' && <DecimalField name="amount" label={t('Amount', '金额')} required />}
          <TextField name="reason" label={t('Reason', '原因')} extra={t('The buyer can read it.', '买家可见。')} />
          {extent !== 'amount' && <CheckField name="restock" label={t('Put the goods back on sale', '商品退回库存')} />}
        </>
      )}
    </FormDialog>
  );
}
