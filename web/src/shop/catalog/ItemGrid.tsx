import { Link } from 'react-router';
import { t } from '../../shared/language';
import { money } from '../format';
import { graphql } from '../gql';
import type { ItemCardFragment } from '../gql/graphql';
import { Picture } from '../ui/Picture';

graphql(`
  fragment ItemCard on Item {
    id title sellingPoint
    image { thumbnailUrl(size: MEDIUM) }
    price { amount currency }
    variants { inStock price { amount } compareAtPrice { amount currency } }
  }
`);

export function ItemGrid({ items }: { items: ItemCardFragment[] }) {
  // A list by popularity can repeat an item on a later page.
  const distinct = [...new Map(items.map((item) => [item.id, item])).values()];
  return <ul className="item-grid">{distinct.map((item) => <li key={item.id}><ItemCard item={item} /></li>)}</ul>;
}

function ItemCard({ item }: { item: ItemCardFragment }) {
  const cheapest = item.variants.filter(({ price }) => price.amount === item.price.amount);
  const former = cheapest[0]?.compareAtPrice;
  return (
    <Link className="tile" to={`/items/${item.id}`}>
      <Picture src={item.image?.thumbnailUrl} />
      {!item.variants.some(({ inStock }) => inStock) && <span className="tag grey corner">{t('Sold out', '已售罄')}</span>}
      <h3>{item.title}</h3>
      <small>{item.sellingPoint}</small>
      <p className="prices">
        <b className="price">{money(item.price)}</b>
        {former && <s>{money(former)}</s>}
        {cheapest.length < item.variants.length && <small>{t('and up', '起')}</small>}
      </p>
    </Link>
  );
}
