import { t } from '../../shared/language';
import { isZero, money, type Money } from '../format';

export function Totals({ of }: { of: { subtotal: Money; discount: Money; shippingFee: Money; total: Money; refunded?: Money } }) {
  return (
    <dl className="totals">
      <div><dt>{t('Goods', '商品金额')}</dt><dd>{money(of.subtotal)}</dd></div>
      {!isZero(of.discount) && <div><dt>{t('Discount', '优惠')}</dt><dd>−{money(of.discount)}</dd></div>}
      <div><dt>{t('Shipping', '运费')}</dt><dd>{isZero(of.shippingFee) ? t('Free', '包邮') : money(of.shippingFee)}</dd></div>
      <div className="total"><dt>{t('Total', '合计')}</dt><dd className="price">{money(of.total)}</dd></div>
      {of.refunded && !isZero(of.refunded) && <div><dt>{t('Refunded', '已退款')}</dt><dd>{money(of.refunded)}</dd></div>}
    </dl>
  );
}
