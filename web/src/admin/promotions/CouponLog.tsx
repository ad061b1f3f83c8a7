import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { CouponAction } from '../gql/graphql';
import { Person, When } from '../kit/display';
import { PagedTable } from '../kit/Table';

const Log = graphql(`query CouponLog($after: String, $couponId: ID, $customerId: ID) {
  couponLog(after: $after, couponId: $couponId, customerId: $customerId) {
    totalCount pageInfo { ...Paging }
    nodes { action note createdAt coupon { title } customer { ...Person } actor { username } }
  }
}`);

const actionWords: Record<CouponAction, string> = {
  CREATED: t('Created', '创建'),
  REVISED: t('Revised', '修改'),
  APPROVED: t('Approved', '审核通过'),
  REJECTED: t('Rejected', '驳回'),
  WITHDRAWN: t('Withdrawn', '停发'),
  CLAIMED: t('Claimed', '领取'),
  BOUGHT: t('Bought with points', '积分兑换'),
  GRANTED: t('Given', '发放'),
  USED: t('Used', '使用'),
  RETURNED: t('Returned', '退回'),
  EXPIRED: t('Expired', '过期'),
};

export function CouponLog(filter: { couponId?: string; customerId?: string }) {
  return (
    <PagedTable
      operation={Log}
      variables={filter}
      list={(result) => result.couponLog}
      empty={t('Nothing has happened yet.', '暂无记录。')}
      columns={[
        [t('Coupon', '优惠券'), ({ coupon }) => coupon.title],
        [t('What', '事件'), ({ action, note }) => <>{actionWords[action]}<div className="quiet">{note}</div></>],
        [t('Customer', '顾客'), ({ customer }) => <Person user={customer} />],
        [t('By', '操作人'), ({ actor }) => actor?.username],
        [t('When', '时间'), ({ createdAt }) => <When at={createdAt} />],
      ]}
    />
  );
}
