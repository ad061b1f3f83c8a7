import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { money, type Money } from '../format';
import { graphql } from '../gql';
import type { PaymentMethod } from '../gql/graphql';
import { Choice, Choices } from '../ui/Form';
import { Loaded } from '../ui/states';

export const PaymentMethods = graphql(`query PaymentMethods { paymentMethods me { walletBalance { amount currency } } }`);

const names: Partial<Record<PaymentMethod, string>> = {
  ALIPAY_QR: t('Scan a code with Alipay', '支付宝扫码'),
  ALIPAY_WAP: t('Open Alipay', '打开支付宝'),
  ALIPAY_PAGE: t('Go to the Alipay site', '前往支付宝网站'),
  WALLET: t('Wallet', '钱包余额'),
};

/** The `method` field of a form. The wallet is offered for a `due` amount only. */
export function MethodChoices({ due }: { due?: Money }) {
  // A phone cannot scan its own screen.
  const alipay: PaymentMethod[] = matchMedia('(pointer: coarse)').matches ? ['ALIPAY_WAP', 'ALIPAY_QR'] : ['ALIPAY_QR', 'ALIPAY_PAGE'];
  const wanted: PaymentMethod[] = due ? [...alipay, 'WALLET'] : alipay;
  return (
    <Choices name="method" label={t('Pay with', '付款方式')}>
      <Loaded query={useRead(PaymentMethods)}>
        {({ paymentMethods, me }) => wanted.filter((method) => paymentMethods.includes(method)).map((method, i) => (
          <Choice key={method} name="method" value={method} defaultChecked={i === 0} required>
            {names[method]}
            {method === 'WALLET' && me?.walletBalance && <small>{t('Balance', '余额')} {money(me.walletBalance)}</small>}
          </Choice>
        ))}
      </Loaded>
    </Choices>
  );
}

/** The chosen method, with the page to come back to if it leaves this site. */
export function chosenWay(value: (name: string) => string, returnPath: string) {
  const method = value('method') as PaymentMethod;
  return { method, returnUrl: method === 'ALIPAY_WAP' || method === 'ALIPAY_PAGE' ? location.origin + returnPath : null };
}
