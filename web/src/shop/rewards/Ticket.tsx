import type { ReactNode } from 'react';
import { t } from '../../shared/language';
import { isZero, roundMoney } from '../format';
import { graphql } from '../gql';
import type { CouponTermsFragment } from '../gql/graphql';

graphql(`
  fragment CouponTerms on Coupon {
    id title kind percentOff usableOn validDays pointsPrice quantity claimed
    amount { amount currency }
    maxDiscount { amount currency }
    minSpend { amount currency }
    category { id name }
  }
`);

function worth({ kind, amount, percentOff }: CouponTermsFragment): string {
  if (amount) return (kind === 'BONUS' ? '+' : '') + roundMoney(amount);
  // Chinese names the tenths that are still paid.
  return t(`${Number(percentOff)}%`, `${Number(((100 - Number(percentOff)) / 10).toFixed(3))}折`);
}

export function conditions({ minSpend, maxDiscount, category, usableOn }: CouponTermsFragment): string {
  return [
    isZero(minSpend) ? t('No minimum', '无门槛') : t(`Spend ${roundMoney(minSpend)}`, `满 ${roundMoney(minSpend)} 可用`),
    maxDiscount && t(`up to ${roundMoney(maxDiscount)} off`, `最多减 ${roundMoney(maxDiscount)}`),
    category ? t(`${category.name} only`, `限${category.name}`) : { ANY: '', ORDERS: t('orders only', '限订单'), TOP_UPS: t('top-ups only', '限充值') }[usableOn],
  ].filter(Boolean).join(' · ');
}

export function Ticket({ coupon, note, spent, children }: { coupon: CouponTermsFragment; note: string; spent?: boolean; children?: ReactNode }) {
  return (
    <li className={`ticket ${spent ? 'spent' : ''}`}>
      <b>{worth(coupon)}</b>
      <div className="row spread">
        <div className="grow"><h3>{coupon.title}</h3><small>{conditions(coupon)}</small><small>{note}</small></div>
        {children}
      </div>
    </li>
  );
}
