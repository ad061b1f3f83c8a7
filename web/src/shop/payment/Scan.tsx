import type { ReactNode } from 'react';
import { t } from '../../shared/language';
import { money, type Money } from '../format';
import { graphql } from '../gql';
import type { ScannableFragment } from '../gql/graphql';
import { useShop } from '../shop';
import { Countdown } from '../ui/Countdown';
import { Icon } from '../ui/Icon';

graphql(`fragment Scannable on Payment { id qrCode qrImage }`);

export function Due({ amount, payBy }: { amount: Money; payBy: string }) {
  return (
    <div className="centred">
      <p className="prices large"><b className="price">{money(amount)}</b></p>
      <p className="row tight"><small>{t('Time left to pay', '剩余付款时间')}</small><Countdown to={payBy} /></p>
    </div>
  );
}

export function Scan({ payment: { qrCode, qrImage } }: { payment: ScannableFragment }) {
  const demo = useShop()?.demo;
  if (!qrCode || !qrImage) return null;
  return (
    <div className="centred">
      <img className="qr" src={qrImage} alt={t('Alipay payment code', '支付宝付款码')} />
      <p>{t('Scan with Alipay. This page updates by itself.', '请用支付宝扫码，付款后本页会自动更新。')}</p>
      {demo && <a className="button primary" href={qrCode} target="_blank" rel="noreferrer">{t('Open the Alipay simulator', '打开支付宝模拟器')}</a>}
    </div>
  );
}

export function Outcome({ paid, title, children }: { paid: boolean; title: string; children: ReactNode }) {
  return <div className={`centred outcome ${paid ? 'paid' : ''}`} role="alert"><Icon name={paid ? 'check' : 'close'} /><h2>{title}</h2>{children}</div>;
}
