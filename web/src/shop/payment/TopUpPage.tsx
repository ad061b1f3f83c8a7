import { Link } from 'react-router';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { money } from '../format';
import { graphql } from '../gql';
import { perform } from '../ui/action';
import { ActionButton } from '../ui/ActionButton';
import { Page, useRouteId } from '../ui/Page';
import { Loaded, NotFound } from '../ui/states';
import { Due, Outcome, Scan } from './Scan';

// A top-up has no subscription. This mutation is safe to poll, so it is used like a read.
const TopUpRefresh = graphql(`
  mutation TopUpRefresh($id: ID!) {
    paymentRefresh(id: $id) { payment { ...Scannable status payBy payUrl returnCause amount { amount currency } credit { amount currency } } }
  }
`);

const TopUpCancel = graphql(`mutation TopUpCancel($id: ID!) { walletTopUpCancel(id: $id) { userErrors { code field message } } }`);

export function TopUpPage() {
  const id = useRouteId();
  const query = useRead(TopUpRefresh, { id }, { refetchInterval: ({ state }) => state.data?.paymentRefresh?.payment?.status === 'PENDING' && 2000 });
  return (
    <Loaded query={query}>
      {({ paymentRefresh }) => {
        const payment = paymentRefresh?.payment;
        if (!payment?.credit) return <NotFound />;
        const paid = payment.status === 'SUCCEEDED' && !payment.returnCause;
        return (
          <Page title={t('Top up', '充值')} width="slim">
            <div className="card stack">
              {payment.payBy ? (
                <>
                  <Due amount={payment.amount} payBy={payment.payBy} />
                  <Scan payment={payment} />
                  {payment.payUrl && <a className="button primary" href={payment.payUrl}>{t('Continue to Alipay', '前往支付宝')}</a>}
                  <ActionButton run={() => perform(TopUpCancel, { id })}>{t('Cancel top-up', '取消充值')}</ActionButton>
                </>
              ) : (
                <Outcome paid={paid} title={paid ? t(`${money(payment.credit)} added`, `${money(payment.credit)} 已到账`) : t('Top-up closed', '充值已关闭')}>
                  {payment.returnCause && <p className="muted">{t('Your payment came too late, and goes back to you.', '付款晚于截止时间，款项将原路退回。')}</p>}
                  <Link className="button primary" to="/wallet">{t('Back to the wallet', '返回钱包')}</Link>
                </Outcome>
              )}
            </div>
          </Page>
        );
      }}
    </Loaded>
  );
}
