import { t } from '../../shared/language';
import type { LineWarningCode } from '../gql/graphql';

export interface Warning {
  variantId: string;
  code: LineWarningCode;
  message: string;
}

const inChinese: Partial<Record<LineWarningCode, string>> = {
  OFF_SALE: '该商品已下架。',
  OUT_OF_STOCK: '库存不足。',
  PRICE_CHANGED: '价格已变动。',
};

export function warningText({ code, message }: Warning): string {
  return t(message, inChinese[code] ?? message);
}

/** A changed price is only news, but these would refuse the order. */
export function blocksOrder({ code }: Warning): boolean {
  return code === 'OFF_SALE' || code === 'OUT_OF_STOCK';
}
