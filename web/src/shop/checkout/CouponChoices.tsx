import { t } from '../../shared/language';
import { money } from '../format';
import { graphql } from '../gql';
import type { CouponOptionFragment } from '../gql/graphql';
import { conditions } from '../rewards/Ticket';
import { Choice, Choices } from '../ui/Form';

graphql(`
  fragment CouponOption on CouponChoice {
    applicable reason
    discount { amount currency }
    userCoupon { id coupon { ...CouponTerms } }
  }
`);

interface CouponChoicesProps {
  choices: CouponOptionFragment[];
  best: string | null;
  chosen: string | null;
  onChange: (userCouponId: string | null) => void;
}

export function CouponChoices({ choices, best, chosen, onChange }: CouponChoicesProps) {
  return (
    <Choices name="userCouponId" label={t('Coupon', '优惠券')} hint={choices.length > 0 ? undefined : t('You have no coupons.', '暂无可用优惠券。')}>
      {choices.map(({ userCoupon: { id, coupon }, applicable, discount, reason }) => (
        <Choice key={id} name="userCouponId" disabled={!applicable} checked={id === chosen} onChange={() => onChange(id)}>
          {coupon.title} {id === best && <span className="tag red">{t('Best', '最优惠')}</span>}
          <small>{applicable ? t(`Saves ${money(discount)}`, `可减 ${money(discount)}`) : t(reason ?? '', `不可用：${conditions(coupon)}`)}</small>
        </Choice>
      ))}
      {choices.length > 0 && <Choice name="userCouponId" checked={chosen === null} onChange={() => onChange(null)}>{t('No coupon', '不使用优惠券')}</Choice>}
    </Choices>
  );
}
