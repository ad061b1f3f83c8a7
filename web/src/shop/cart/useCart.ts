import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { useViewer } from '../account/viewer';
import { graphql } from '../gql';
import { perform } from '../ui/action';
import { maxQuantity } from '../ui/Stepper';
import { useToast } from '../ui/Toasts';
import { changeGuestLines, useGuestLines } from './guestCart';

const maxLines = 100;

const CartCount = graphql(`query CartCount { cart { lines { quantity } } }`);

const CartLineAdd = graphql(`
  mutation CartLineAdd($variantId: ID!, $quantity: Int!) { cartLineAdd(variantId: $variantId, quantity: $quantity) { userErrors { code field message } } }
`);

const CartLineSet = graphql(`
  mutation CartLineSet($variantId: ID!, $quantity: Int!) { cartLineSet(variantId: $variantId, quantity: $quantity) { userErrors { code field message } } }
`);

const CartMerge = graphql(`
  mutation CartMerge($lines: [LineInput!]!) { cartMerge(lines: $lines) { warnings { code } userErrors { code field message } } }
`);

export function useCartCount(): number {
  const viewer = useViewer();
  const guestLines = useGuestLines();
  const cart = useRead(CartCount, {}, { enabled: Boolean(viewer) }).data?.cart;
  const lines: { quantity: number }[] = viewer ? (cart?.lines ?? []) : guestLines;
  return lines.reduce((sum, line) => sum + line.quantity, 0);
}

function setGuestLine(variantId: string, quantityAfter: (before: number) => number) {
  changeGuestLines((lines) => {
    const quantities = new Map(lines.map((line) => [line.variantId, line.quantity]));
    quantities.set(variantId, Math.min(maxQuantity, quantityAfter(quantities.get(variantId) ?? 0)));
    if (quantities.size > maxLines) throw new Error(t('Your cart is full.', '购物车已满。'));
    return [...quantities].map(([id, quantity]) => ({ variantId: id, quantity })).filter((line) => line.quantity > 0);
  });
}

/** Changes the customer's cart in the shop, or a guest's on the device. */
export function useCartChanges() {
  const viewer = useViewer();
  return {
    ready: viewer !== undefined,
    add: async (variantId: string, quantity: number) => (viewer ? perform(CartLineAdd, { variantId, quantity }) : setGuestLine(variantId, (before) => before + quantity)),
    set: async (variantId: string, quantity: number) => (viewer ? perform(CartLineSet, { variantId, quantity }) : setGuestLine(variantId, () => quantity)),
  };
}

/**
 * Moves a guest's lines into the cart as soon as someone is signed in, by whatever page, and says
 * whether that is under way. Merging twice is harmless, so it is retried like a read, and the
 * device keeps its lines until the shop has them.
 */
export function useCartMerge(): boolean {
  const viewer = useViewer();
  const lines = useGuestLines();
  const cache = useQueryClient();
  const toast = useToast();
  const merge = useQuery({
    queryKey: ['merge', viewer?.id, lines],
    enabled: Boolean(viewer) && lines.length > 0,
    gcTime: 0,
    queryFn: async () => {
      const { cartMerge } = await perform(CartMerge, { lines });
      if (cartMerge?.warnings.length) toast(t('Some goods could not be kept in your cart.', '部分商品未能加入购物车。'), 'error');
      await cache.invalidateQueries({ queryKey: [CartCount.toString()] });
      changeGuestLines(() => []);
      return true;
    },
  });
  useEffect(() => {
    if (merge.error) toast(merge.error.message, 'error');
  }, [merge.error, toast]);
  return merge.isLoading && merge.errorUpdateCount === 0;
}
