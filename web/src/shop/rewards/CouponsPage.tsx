import { Link, Navigate } from 'react-router';
import { t } from '../../shared/language';
import { useSignInPath, useViewer } from '../account/viewer';
import { day } from '../format';
import { graphql } from '../gql';
import type { UserCouponStatus } from '../gql/graphql';
import { Page, useTabs } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Empty } from '../ui/states';
import { CouponOffers } from './CouponOffers';
import { Ticket } from './Ticket';

const Coupons = graphql(`
  query Coupons($after: String, $forPoints: Boolean!) {
    coupons(after: $after, forPoints: $forPoints) { nodes { ...CouponTerms } pageInfo { hasNextPage endCursor } }
  }
`);

const MyCoupons = graphql(`
  query MyCoupons($after: String, $status: UserCouponStatus) {
    myCoupons(after: $after, status: $status) { nodes { id expiresAt coupon { ...CouponTerms } } pageInfo { hasNextPage endCursor } }
  }
`);

const none = <Empty icon="ticket" text={t('No coupons here.', '暂无优惠券。')} />;

export function CouponsPage() {
  const [tab, tabs] = useTabs({
    FREE: t('To claim', '可领取'), POINTS: t('For points', '积分兑换'), UNUSED: t('Mine', '我的券'), USED: t('Used', '已使用'), EXPIRED: t('Expired', '已过期'),
  });
  return (
    <Page title={t('Coupon centre', '领券中心')} width="wide">
      {tabs}
      {tab === 'FREE' || tab === 'POINTS'
        ? <Paged query={Coupons} variables={{ forPoints: tab === 'POINTS' }} connection={(data) => data.coupons} empty={none}>{(coupons) => <CouponOffers coupons={coupons} />}</Paged>
        : <Held status={tab} />}
    </Page>
  );
}

function Held({ status }: { status: UserCouponStatus }) {
  const signIn = useSignInPath();
  if (useViewer() === null) return <Navigate to={signIn} replace />;
  return (
    <Paged query={MyCoupons} variables={{ status }} connection={(data) => data.myCoupons} empty={none}>
      {(held) => (
        <ul className="halves">
          {held.map(({ id, coupon, expiresAt }) => {
            const goods = coupon.category ? `/items?category=${coupon.category.id}` : '/items';
            return (
              <Ticket key={id} coupon={coupon} spent={status !== 'UNUSED'} note={t(`Until ${day(expiresAt)}`, `有效期至 ${day(expiresAt)}`)}>
                {status === 'UNUSED' && <Link className="button" to={coupon.usableOn === 'TOP_UPS' ? '/wallet' : goods}>{t('Use', '去使用')}</Link>}
              </Ticket>
            );
          })}
        </ul>
      )}
    </Paged>
  );
}
