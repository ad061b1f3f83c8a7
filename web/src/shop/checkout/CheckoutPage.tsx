import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { EmptyCart } from '../cart/CartPage';
import { blocksOrder, warningText } from '../cart/warnings';
import { graphql } from '../gql';
import type { CheckoutOffersQuery, LineInput } from '../gql/graphql';
import { Lines } from '../orders/Lines';
import { Totals } from '../orders/Totals';
import { perform, useIdempotencyKey } from '../ui/action';
import { Form, Submit } from '../ui/Form';
import { Page } from '../ui/Page';
import { Loaded } from '../ui/states';
import { AddressChoices, chosenAddress } from './AddressChoices';
import { CouponChoices } from './CouponChoices';
import { UnpaidOrder } from './UnpaidOrder';

const CheckoutOffers = graphql(`
  query CheckoutOffers($lines: [LineInput!]) {
    quote(lines: $lines) {
      lines { ...OrderLineRow }
      warnings { variantId code message }
      coupons { ...CouponOption }
      bestCoupon { userCoupon { id } }
    }
  }
`);

const CheckoutTotals = graphql(`
  query CheckoutTotals($lines: [LineInput!], $userCouponId: ID) {
    quote(lines: $lines, userCouponId: $userCouponId) {
      subtotal { amount currency } discount { amount currency } shippingFee { amount currency } total { amount currency }
    }
  }
`);

const OrderPlace = graphql(`
  mutation OrderPlace($input: OrderPlaceInput!) { orderPlace(input: $input) { order { id } userErrors { code field message } } }
`);

/** Orders the cart, or with `?variant=` that alone. */
export function CheckoutPage() {
  const [params] = useSearchParams();
  const variantId = params.get('variant');
  const lines = variantId ? [{ variantId, quantity: Number(params.get('quantity') ?? 1) }] : null;
  return (
    <Page title={t('Checkout', '确认订单')} width="wide">
      <UnpaidOrder />
      <Loaded query={useRead(CheckoutOffers, { lines }, { gcTime: 0 })}>
        {({ quote }) => (quote && quote.lines.length + quote.warnings.length > 0 ? <Checkout lines={lines} offers={quote} /> : <EmptyCart />)}
      </Loaded>
    </Page>
  );
}

function Checkout({ lines, offers }: { lines: LineInput[] | null; offers: NonNullable<CheckoutOffersQuery['quote']> }) {
  const navigate = useNavigate();
  const idempotencyKey = useIdempotencyKey();
  // Undefined until the buyer chooses, and null for no coupon.
  const [picked, setPicked] = useState<string | null>();
  const best = offers.bestCoupon?.userCoupon.id ?? null;
  const stands = picked === null || offers.coupons.some(({ applicable, userCoupon }) => applicable && userCoupon.id === picked);
  const userCouponId = stands ? (picked ?? null) : best;
  const totals = useRead(CheckoutTotals, { lines, userCouponId }, { placeholderData: keepPreviousData, gcTime: 0 });
  const expectedTotal = totals.isPlaceholderData ? undefined : totals.data?.quote?.total.amount;

  async function placeOrder(value: (name: string) => string) {
    const { orderPlace } = await perform(OrderPlace, { input: { idempotencyKey, addressId: chosenAddress(value), lines, userCouponId, expectedTotal } });
    await navigate(`/orders/${orderPlace?.order?.id}/pay`, { replace: true });
  }
  return (
    <Form className="with-aside" onSubmit={placeOrder}>
      <div className="stack">
        <div className="card"><AddressChoices /></div>
        {offers.lines.length > 0 && <Lines lines={offers.lines} />}
        <div className="card"><CouponChoices choices={offers.coupons} best={best} chosen={userCouponId} onChange={setPicked} /></div>
      </div>
      <aside className="card stack">
        <Loaded query={totals}>{({ quote }) => quote && <Totals of={quote} />}</Loaded>
        {offers.warnings.map((warning) => <p key={warning.variantId + warning.code} className="notice error">{warningText(warning)}</p>)}
        <Submit disabled={!expectedTotal || offers.warnings.some(blocksOrder)}>{t('Place order', '提交订单')}</Submit>
        {!lines && <Link className="link" to="/cart">{t('Back to the cart', '返回购物车')}</Link>}
      </aside>
    </Form>
  );
}
