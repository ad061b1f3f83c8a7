import { Link } from 'react-router';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { moment, money } from '../format';
import { graphql } from '../gql';
import type { WalletEntryKind } from '../gql/graphql';
import { DialogButton } from '../ui/ActionButton';
import { Page, Section } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Empty, Loaded } from '../ui/states';
import { TopUpForm } from './TopUpForm';

const Wallet = graphql(`
  query Wallet {
    paymentMethods
    me { walletBalance { amount currency } walletTopUps { nodes { id status amount { amount currency } } } }
  }
`);

const WalletHistory = graphql(`
  query WalletHistory($after: String) {
    me {
      walletHistory(after: $after) {
        nodes { kind createdAt amount { amount currency } balance { amount currency } order { id } }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
`);

const kindNames: Record<WalletEntryKind, string> = { TOP_UP: t('Top-up', '充值'), PURCHASE: t('Purchase', '消费'), REFUND: t('Refund', '退款') };

export function WalletPage() {
  return (
    <Page title={t('Wallet', '钱包')}>
      <Loaded query={useRead(Wallet)}>
        {({ me, paymentMethods }) => me?.walletBalance && (
          <>
            <div className="panel row spread">
              <div><small>{t('Balance', '余额')}</small><b className="figure">{money(me.walletBalance)}</b></div>
              {paymentMethods.some((method) => method !== 'WALLET') && <DialogButton label={t('Top up', '充值')}>{() => <TopUpForm />}</DialogButton>}
            </div>
            {me.walletTopUps?.nodes.filter(({ status }) => status === 'PENDING').map(({ id, amount }) => (
              <p key={id} className="notice row spread">
                {t(`A top-up of ${money(amount)} awaits payment.`, `有一笔 ${money(amount)} 的充值待付款。`)}
                <Link className="link" to={`/wallet/top-ups/${id}`}>{t('Pay', '去付款')}</Link>
              </p>
            ))}
          </>
        )}
      </Loaded>
      <Section title={t('History', '收支明细')}>
        <Paged query={WalletHistory} variables={{}} connection={(data) => data.me?.walletHistory} empty={<Empty icon="wallet" text={t('Nothing has come in or gone out yet.', '暂无收支记录。')} />}>
          {(entries) => (
            <ul className="card list">
              {entries.map(({ kind, order, amount, balance, createdAt }, i) => (
                <li key={i} className="row spread">
                  <div>{order ? <Link className="link" to={`/orders/${order.id}`}>{kindNames[kind]}</Link> : kindNames[kind]}<small>{moment(createdAt)}</small></div>
                  <div className="amount"><b>{kind !== 'PURCHASE' && '+'}{money(amount)}</b><small>{t('Balance', '余额')} {money(balance)}</small></div>
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </Section>
    </Page>
  );
}
