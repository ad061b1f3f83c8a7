import { useState } from 'react';
import { t } from '../../shared/language';

export const maxQuantity = 9999;

export function Stepper({ value, min = 1, max = maxQuantity, onChange }: { value: number; min?: number; max?: number; onChange: (value: number) => void }) {
  const [typed, setTyped] = useState<string>();
  function change(wanted: number) {
    const next = Math.max(min, Math.min(max, Math.trunc(wanted) || min));
    if (next !== value) onChange(next);
  }
  function commit() {
    if (typed !== undefined) change(Number(typed));
    setTyped(undefined);
  }
  return (
    <div className="stepper">
      <button type="button" aria-label={t('One fewer', '减少')} aria-disabled={value <= min} onClick={() => change(value - 1)}>−</button>
      <input
        inputMode="numeric"
        aria-label={t('Quantity', '数量')}
        value={typed ?? value}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          commit();
        }}
      />
      <button type="button" aria-label={t('One more', '增加')} aria-disabled={value >= max} onClick={() => change(value + 1)}>+</button>
    </div>
  );
}
