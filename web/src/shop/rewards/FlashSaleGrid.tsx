import { Link } from 'react-router';
import { t } from '../../shared/language';
import { money, traits } from '../format';
import { graphql } from '../gql';
import type { FlashSaleCardFragment } from '../gql/graphql';
import { useNow } from '../shop';
import { Countdown } from '../ui/Countdown';
import { Picture } from '../ui/Picture';

graphql(`
  fragment FlashSaleCard on FlashSale {
    id quantity remaining perUserLimit startsAt endsAt
    price { amount currency }
    variant { options { value } price { amount currency } item { id title image { thumbnailUrl(size: MEDIUM) } } }
  }
`);

export function usePhase({ startsAt, endsAt, remaining }: FlashSaleCardFragment) {
  const now = useNow();
  if (now < Date.parse(startsAt)) return 'coming';
  if (now >= Date.parse(endsAt)) return 'over';
  return remaining > 0 ? 'open' : 'soldOut';
}

export function SaleFacts({ sale, large }: { sale: FlashSaleCardFragment; large?: boolean }) {
  const clock = {
    coming: <><small>{t('Starts in', '距开始')}</small><Countdown to={sale.startsAt} /></>,
    open: <><small>{t('Ends in', '距结束')}</small><Countdown to={sale.endsAt} /></>,
    soldOut: <span className="tag grey">{t('Sold out', '已抢光')}</span>,
    over: <span className="tag grey">{t('Ended', '已结束')}</span>,
  }[usePhase(sale)];
  const left = t(`${sale.remaining} of ${sale.quantity} left`, `剩余 ${sale.remaining}/${sale.quantity} 件`);
  return (
    <>
      <p className={`prices ${large ? 'large' : ''}`}><b className="price">{money(sale.price)}</b><s>{money(sale.variant.price)}</s></p>
      <p className="row tight"><progress value={sale.remaining} max={sale.quantity} aria-hidden="true" /><small>{left}</small></p>
      <p className="row tight">{clock}</p>
    </>
  );
}

export function FlashSaleGrid({ sales }: { sales: FlashSaleCardFragment[] }) {
  return (
    <ul className="halves">
      {sales.map((sale) => (
        <li key={sale.id}>
          <Link className="sale" to={`/sales/${sale.id}`}>
            <Picture src={sale.variant.item.image?.thumbnailUrl} />
            <div className="stack tight"><h3>{sale.variant.item.title} {traits(sale.variant.options)}</h3><SaleFacts sale={sale} /></div>
          </Link>
        </li>
      ))}
    </ul>
  );
}
