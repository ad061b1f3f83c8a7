import { useMemo, useSyncExternalStore } from 'react';
import type { LineInput } from '../gql/graphql';

const storageKey = 'pailou.cart';

const stored = () => localStorage.getItem(storageKey);

function parse(text: string | null): LineInput[] {
  try {
    return (JSON.parse(text ?? '[]') as LineInput[]).filter((line) => typeof line.variantId === 'string' && Number.isInteger(line.quantity) && line.quantity > 0);
  } catch {
    return [];
  }
}

function subscribe(onChange: () => void) {
  addEventListener('storage', onChange);
  return () => removeEventListener('storage', onChange);
}

/** A guest's lines. They stay on the device, in step between its tabs, until sign-in. */
export function useGuestLines(): LineInput[] {
  const text = useSyncExternalStore(subscribe, stored);
  return useMemo(() => parse(text), [text]);
}

export function changeGuestLines(change: (lines: LineInput[]) => LineInput[]) {
  localStorage.setItem(storageKey, JSON.stringify(change(parse(stored()))));
  // The browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
}
