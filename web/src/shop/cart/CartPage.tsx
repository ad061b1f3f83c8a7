import { Link } from 'react-router';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { useViewer } from '../account/viewer';
import { graphql } from '../gql';
import type { OrderLineRowFragment } from '../gql/graphql';
import { LineRow } from '../orders/Lines';
import { Totals } from '../orders/Totals';
import { useAction } from '../ui/action';
import { Page } from '../ui/Page';
import { Empty, GoShopping, Loaded } from '../ui/states';
import { Stepper } from '../ui/Stepper';
import { useToast } from '../ui/Toasts';
import { useGuestLines } from './guestCart';
import { useCartChanges } from './useCart';
import { blocksOrder, warningText, type Warning } from './warnings';

// A quote prices a guest's lines and a customer's cart alike.
const CartQuote = graphql(`
  query CartQuote($lines: [LineInput!]) {
    quote(lines: $lines) {
      lines { ...OrderLineRow }
      warnings { variantId code message }
      subtotal { amount currency } discount { amount currency } shippingFee { amount currency } total { amount currency }
    }
  }
`);

export function EmptyCart() {
  return <Empty icon="bag" text={t('Your cart is empty.', '购物车还是空的。')}><GoShopping /></Empty>;
}

export function CartPage() {
  const viewer = useViewer();
  const guestLines = useGuestLines();
  const bare = viewer === null && guestLines.length === 0;
  const query = useRead(CartQuote, { lines: viewer ? null : guestLines }, { enabled: viewer !== undefined && !bare, placeholderData: (last) => (last?.quote?.lines.length ? last : undefined) });
  return (
    <Page title={t('Cart', '购物车')} width="wide">
      {bare ? <EmptyCart /> : (
        <Loaded query={query}>
          {({ quote }) => {
            if (!quote || quote.lines.length + quote.warnings.length === 0) return <EmptyCart />;
            const gone = quote.warnings.filter(({ code }) => code === 'OFF_SALE');
            return (
              <div className="with-aside">
                <ul className="card list">
                  {quote.lines.map((line) => <CartLine key={line.variant.id} line={line} warnings={quote.warnings.filter(({ variantId }) => variantId === line.variant.id)} />)}
                  {gone.map((warning) => <GoneLine key={warning.variantId} warning={warning} />)}
                </ul>
                <aside className="card stack">
                  <Totals of={quote} />
                  {quote.warnings.some(blocksOrder)
                    ? <p className="notice error">{t('Change or remove the marked goods to go on.', '请先调整或移除标出的商品。')}</p>
                    : <Link className="button primary" to="/checkout">{t('Check out', '去结算')}</Link>}
                  <small>{t('Your best coupon is applied at checkout.', '结算时将自动使用最优惠的券。')}</small>
                </aside>
              </div>
            );
          }}
        </Loaded>
      )}
    </Page>
  );
}

function useSetQuantity(variantId: string) {
  const cart = useCartChanges();
  const toast = useToast();
  const { start } = useAction((error) => toast(error.message, 'error'));
  return (quantity: number) => void start(() => cart.set(variantId, quantity));
}

function CartLine({ line, warnings }: { line: OrderLineRowFragment; warnings: Warning[] }) {
  const setQuantity = useSetQuantity(line.variant.id);
  return (
    <LineRow line={line}>
      {warnings.map((warning) => <small key={warning.code} className="problem">{warningText(warning)}</small>)}
      <div className="row">
        <Stepper value={line.quantity} onChange={setQuantity} />
        <button type="button" className="link" onClick={() => setQuantity(0)}>{t('Remove', '移除')}</button>
      </div>
    </LineRow>
  );
}

function GoneLine({ warning }: { warning: Warning }) {
  const setQuantity = useSetQuantity(warning.variantId);
  return (
    <li className="row spread">
      <span className="problem grow">{warningText(warning)}</span>
      <button type="button" className="link" onClick={() => setQuantity(0)}>{t('Remove', '移除')}</button>
    </li>
  );
}
