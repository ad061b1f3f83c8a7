import { Link } from 'react-router';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { useSignInPath, useViewer } from '../account/viewer';
import { points } from '../format';
import { graphql } from '../gql';
import type { CouponTermsFragment } from '../gql/graphql';
import { perform } from '../ui/action';
import { ActionButton, ConfirmButton } from '../ui/ActionButton';
import { useToast } from '../ui/Toasts';
import { Ticket } from './Ticket';

// Asked for apart from the offers, which are then the same for everyone and can be cached.
const ClaimedCoupons = graphql(`
  query ClaimedCoupons {
    free: coupons(first: 100) { nodes { id claimedByMe } }
    sold: coupons(first: 100, forPoints: true) { nodes { id claimedByMe } }
  }
`);

const CouponClaim = graphql(`mutation CouponClaim($id: ID!) { couponClaim(id: $id) { userErrors { code field message } } }`);
const CouponBuy = graphql(`mutation CouponBuy($id: ID!) { couponBuy(id: $id) { userErrors { code field message } } }`);

export function CouponOffers({ coupons }: { coupons: CouponTermsFragment[] }) {
  const viewer = useViewer();
  const { data } = useRead(ClaimedCoupons, {}, { enabled: Boolean(viewer) });
  const claimed = new Set([data?.free, data?.sold].flatMap((list) => list?.nodes ?? []).filter((coupon) => viewer && coupon.claimedByMe).map(({ id }) => id));
  return (
    <ul className="halves">
      {coupons.map((coupon) => (
        <Ticket key={coupon.id} coupon={coupon} note={supply(coupon)}>
          {claimed.has(coupon.id) ? <span className="tag">{t('Claimed', '已领取')}</span> : <Take coupon={coupon} />}
        </Ticket>
      ))}
    </ul>
  );
}

function supply({ validDays, quantity, claimed }: CouponTermsFragment): string {
  const left = quantity - claimed;
  return [validDays && t(`Good for ${validDays} days`, `领取后 ${validDays} 天有效`), quantity > 0 && t(`${left} left`, `剩余 ${left} 张`)].filter(Boolean).join(' · ');
}

function Take({ coupon: { id, pointsPrice, quantity, claimed } }: { coupon: CouponTermsFragment }) {
  const viewer = useViewer();
  const signIn = useSignInPath();
  const toast = useToast();
  const label = pointsPrice ? points(pointsPrice) : t('Claim', '领取');
  const taken = () => toast(t('The coupon is yours.', '领取成功。'));
  if (quantity > 0 && claimed >= quantity) return <span className="tag grey">{t('All gone', '已领完')}</span>;
  if (viewer === null) return <Link className="button accent" to={signIn}>{label}</Link>;
  if (!pointsPrice) return <ActionButton className="button accent" run={() => perform(CouponClaim, { id }).then(taken)}>{label}</ActionButton>;
  return <ConfirmButton className="button accent" label={label} question={t(`Spend ${label} on this coupon?`, `使用 ${label}兑换该优惠券？`)} run={() => perform(CouponBuy, { id }).then(taken)} />;
}
