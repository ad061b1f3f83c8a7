import { useNavigate } from 'react-router';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import { conditions } from '../rewards/Ticket';
import { perform, useIdempotencyKey } from '../ui/action';
import { Choice, Choices, Field, Form } from '../ui/Form';
import { chosenWay, MethodChoices } from './MethodChoices';

const TopUpCoupons = graphql(`query TopUpCoupons { myCoupons(status: UNUSED, first: 100) { nodes { id coupon { ...CouponTerms } } } }`);

const TopUp = graphql(`
  mutation TopUp($input: WalletTopUpInput!) { walletTopUp(input: $input) { payment { id payUrl } userErrors { code field message } } }
`);

export function TopUpForm() {
  const navigate = useNavigate();
  const idempotencyKey = useIdempotencyKey();
  const coupons = useRead(TopUpCoupons).data?.myCoupons?.nodes.filter(({ coupon }) => coupon.usableOn !== 'ORDERS') ?? [];
  async function topUp(value: (name: string) => string) {
    const input = { idempotencyKey, amount: value('amount'), userCouponId: value('userCouponId') || null, ...chosenWay(value, '/wallet') };
    const payment = (await perform(TopUp, { input })).walletTopUp?.payment;
    await navigate(`/wallet/top-ups/${payment?.id}`);
    if (payment?.payUrl) location.assign(payment.payUrl);
  }
  return (
    <Form submit={t('Continue', '去付款')} onSubmit={topUp}>
      <Field
        name="amount" label={t('Amount', '充值金额')} hint={t('Credit cannot be withdrawn.', '余额不可提现。')}
        inputMode="decimal" pattern="\d+(\.\d{1,2})?" defaultValue="100" required
      />
      <MethodChoices />
      {coupons.length > 0 && (
        <Choices name="userCouponId" label={t('Coupon', '优惠券')}>
          <Choice name="userCouponId" value="" defaultChecked>{t('No coupon', '不使用优惠券')}</Choice>
          {coupons.map(({ id, coupon }) => <Choice key={id} name="userCouponId" value={id}>{coupon.title}<small>{conditions(coupon)}</small></Choice>)}
        </Choices>
      )}
    </Form>
  );
}
