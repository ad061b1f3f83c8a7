import { t } from '../../shared/language';
import { moment } from '../format';
import { graphql } from '../gql';
import type { PointsEntryKind } from '../gql/graphql';
import { Paged } from '../ui/Paged';
import { Empty } from '../ui/states';

const History = graphql(`
  query PointsHistory($after: String) {
    me { pointsHistory(after: $after) { nodes { kind amount createdAt } pageInfo { hasNextPage endCursor } } }
  }
`);

const kindNames: Record<PointsEntryKind, string> = {
  CHECK_IN: t('Check-in', '签到'),
  STREAK_BONUS: t('Streak bonus', '连签奖励'),
  REFERRAL: t('Invited a friend', '邀请好友'),
  ORDER_REWARD: t('Order completed', '订单奖励'),
  REFUND: t('Refund', '退款扣回'),
  COUPON_PURCHASE: t('Coupon', '兑换优惠券'),
};

export function PointsHistory() {
  return (
    <Paged query={History} variables={{}} connection={(data) => data.me?.pointsHistory} empty={<Empty icon="calendar" text={t('Check in to earn your first points.', '签到即可获得积分。')} />}>
      {(entries) => (
        <ul className="card list">
          {entries.map(({ kind, amount, createdAt }, i) => (
            <li key={i} className="row spread"><div>{kindNames[kind]}<small>{moment(createdAt)}</small></div><b>{amount > 0 && '+'}{amount}</b></li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
