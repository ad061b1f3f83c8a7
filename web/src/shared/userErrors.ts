import { t } from './language';

export interface UserError {
  code: string;
  field?: readonly string[] | null;
  message: string;
}

const inChinese: Record<string, string> = {
  NOT_FOUND: '找不到该内容。',
  TAKEN: '已被占用。',
  INVALID_CREDENTIALS: '账号或密码不正确。',
  IDEMPOTENCY_CONFLICT: '该请求已用其他内容提交过。',
  CART_EMPTY: '购物车是空的。',
  OUT_OF_STOCK: '库存不足。',
  PRICE_CHANGED: '价格已变动，请确认后重试。',
  INSUFFICIENT_BALANCE: '余额不足。',
  REFUND_TOO_LARGE: '超过了可退金额。',
  ALREADY_CLAIMED: '您已领取过该优惠券。',
  SOLD_OUT: '已抢光。',
  NOT_ACTIVE: '不在活动时间内。',
  COUPON_NOT_APPLICABLE: '该优惠券不适用。',
  LIMIT_REACHED: '已达到上限。',
  ALREADY_CHECKED_IN: '今天已经签到过了。',
};

/** The API explains in English. Where the code alone says too little, Chinese keeps that explanation. */
export function explain({ code, message }: UserError): string {
  return t(message, inChinese[code] ?? `${code === 'INVALID' ? '输入有误' : '无法完成'}：${message}`);
}

/** The refusals in a mutation's result, whatever its fields are called. */
export function userErrorsOf(result: object): UserError[] {
  return Object.values(result).flatMap((payload: { userErrors?: UserError[] } | null) => payload?.userErrors ?? []);
}

/**
 * Puts each refusal at the nearest of a form's fields, which are named by dotted paths such as
 * "variants.0.price". What concerns none of them is `general`, so that nothing goes unseen.
 */
export function placeUserErrors(errors: readonly UserError[], fields: readonly string[]) {
  const byField: Record<string, string> = {};
  const general: string[] = [];
  for (const error of errors) {
    const path = error.field ?? [];
    const field = path.map((_, end) => path.slice(0, end + 1).join('.')).findLast((name) => fields.includes(name));
    if (field) byField[field] ??= explain(error);
    else general.push(explain(error));
  }
  return { byField, general };
}
