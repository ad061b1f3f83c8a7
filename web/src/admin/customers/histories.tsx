import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { PointsEntryKind, WalletEntryKind } from '../gql/graphql';
import { Money, When } from '../kit/display';
import { PagedTable } from '../kit/Table';
import { OrderLink } from '../orders/Orders';

const Wallet = graphql(`query WalletHistory($id: ID!, $after: String) {
  user(id: $id) {
    walletHistory(after: $after) { totalCount pageInfo { ...Paging } nodes { kind createdAt amount { amount } balance { amount } order { id number } } }
  }
}`);
const Points = graphql(`query PointsHistory($id: ID!, $after: String) {
  user(id: $id) { pointsHistory(after: $after) { totalCount pageInfo { ...Paging } nodes { kind createdAt amount balance } } }
}`);

const kindWords: Record<WalletEntryKind | PointsEntryKind, string> = {
  TOP_UP: t('Top-up', '充值'),
  PURCHASE: t('Purchase', '消费'),
  REFUND: t('Refund', '退款'),
  CHECK_IN: t('Check-in', '签到'),
  STREAK_BONUS: t('Streak bonus', '连续签到奖励'),
  REFERRAL: t('Referral', '邀请好友'),
  ORDER_REWARD: t('Completed order', '订单奖励'),
  COUPON_PURCHASE: t('Coupon bought', '兑换优惠券'),
};

export function WalletHistory({ id }: { id: string }) {
  return (
    <PagedTable
      operation={Wallet}
      variables={{ id }}
      list={(result) => result.user?.walletHistory}
      empty={t('The wallet has not been used.', '钱包没有记录。')}
      columns={[
        [t('Kind', '类型'), ({ kind }) => kindWords[kind]],
        [t('When', '时间'), ({ createdAt }) => <When at={createdAt} />],
        [t('Order', '订单'), ({ order }) => <OrderLink order={order} />],
        [t('Change', '变动'), ({ amount }) => <Money of={amount} />, 'right'],
        [t('Balance', '余额'), ({ balance }) => <Money of={balance} />, 'right'],
      ]}
    />
  );
}

export function PointsHistory({ id }: { id: string }) {
  return (
    <PagedTable
      operation={Points}
      variables={{ id }}
      list={(result) => result.user?.pointsHistory}
      empty={t('No points have been earned.', '没有积分记录。')}
      columns={[
        [t('Kind', '类型'), ({ kind }) => kindWords[kind]],
        [t('When', '时间'), ({ createdAt }) => <When at={createdAt} />],
        [t('Change', '变动'), ({ amount }) => amount, 'right'],
        [t('Balance', '余额'), ({ balance }) => balance, 'right'],
      ]}
    />
  );
}
