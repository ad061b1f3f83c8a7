import { locale, t } from '../shared/language';

export interface Money {
  amount: string;
  currency: string;
}

/** The amount stays a string, so no float ever rounds it. */
export function money({ amount, currency }: Money): string {
  const format = new Intl.NumberFormat(locale, { style: 'currency', currency, currencyDisplay: 'narrowSymbol' });
  return format.format(amount as `${number}`);
}

/** For an offer, where "¥5" reads better than "¥5.00". */
export function roundMoney(value: Money): string {
  return money(value).replace(/\.0+$/, '');
}

export function isZero({ amount }: Money): boolean {
  return Number(amount) === 0;
}

export function day(instant: string): string {
  return new Date(instant).toLocaleDateString(locale, { dateStyle: 'medium' });
}

export function moment(instant: string): string {
  return new Date(instant).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

export function traits(options: readonly { value: string }[]): string {
  return options.map((option) => option.value).join(' · ');
}

export function points(count: number): string {
  return t(`${count} ${Math.abs(count) === 1 ? 'point' : 'points'}`, `${count} 积分`);
}

export function place(address: { province: string; city: string; district?: string | null; street: string }): string {
  return [address.province, address.city, address.district, address.street].filter(Boolean).join(' ');
}
