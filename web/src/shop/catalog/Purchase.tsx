import { useState } from 'react';
import { useNavigate } from 'react-router';
import { t } from '../../shared/language';
import { useCartChanges } from '../cart/useCart';
import { money, traits } from '../format';
import { graphql } from '../gql';
import type { VariantChoiceFragment } from '../gql/graphql';
import { ActionButton } from '../ui/ActionButton';
import { Choice, Choices } from '../ui/Form';
import { Stepper } from '../ui/Stepper';
import { useToast } from '../ui/Toasts';

graphql(`
  fragment VariantChoice on Variant {
    id sku inStock available
    options { name value }
    price { amount currency }
    compareAtPrice { amount currency }
  }
`);

export function Purchase({ variants }: { variants: VariantChoiceFragment[] }) {
  const [chosen, setChosen] = useState<string>();
  const [wanted, setWanted] = useState(1);
  const cart = useCartChanges();
  const navigate = useNavigate();
  const toast = useToast();
  const variant = variants.find(({ id }) => id === chosen) ?? variants.find(({ inStock }) => inStock) ?? variants[0];
  if (!variant) return <p className="notice">{t('This item is not on sale.', '该商品已下架。')}</p>;

  const max = variant.available || undefined;
  const quantity = Math.min(wanted, max ?? wanted);
  const add = () => cart.add(variant.id, quantity).then(() => toast(t('Added to your cart.', '已加入购物车。')));
  return (
    <>
      <p className="prices large"><b className="price">{money(variant.price)}</b>{variant.compareAtPrice && <s>{money(variant.compareAtPrice)}</s>}</p>
      {(variants.length > 1 || variant.options.length > 0) && (
        <Choices name="variant" label={variant.options.map(({ name }) => name).join(' · ') || t('Option', '规格')} className="pills">
          {variants.map(({ id, sku, options, inStock }) => (
            <Choice key={id} name="variant" checked={id === variant.id} onChange={() => setChosen(id)}>
              {traits(options) || sku}{!inStock && t(' (sold out)', '（售罄）')}
            </Choice>
          ))}
        </Choices>
      )}
      <div className="row">
        {variant.inStock && <Stepper value={quantity} max={max} onChange={setWanted} />}
        <small>{stockNote(variant)}</small>
      </div>
      <div className="pair">
        <ActionButton className="button primary" disabled={!variant.inStock || !cart.ready} run={add}>{t('Add to cart', '加入购物车')}</ActionButton>
        <button type="button" className="button" disabled={!variant.inStock} onClick={() => void navigate(`/checkout?variant=${variant.id}&quantity=${quantity}`)}>
          {t('Buy now', '立即购买')}
        </button>
      </div>
    </>
  );
}

function stockNote({ inStock, available }: VariantChoiceFragment): string {
  if (!inStock) return t('Sold out', '已售罄');
  return available ? t(`${available} in stock`, `库存 ${available} 件`) : t('In stock', '有货');
}
