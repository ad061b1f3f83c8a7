import { t } from '../../shared/language';

export const maxQuantity = 9999;

export function Stepper({ value, min = 1, max = maxQuantity, onChange }: { value: number; min?: number; max?: number; onChange: (value: number) => void }) {
  function change(wanted: number) {
    const next = Math.max(min, Math.min(max, Math.trunc(wanted) || min));
    if (next !== value) onChange(next);
  }
  function commit(input: HTMLInputElement) {
    change(Number(input.value));
    input.value = String(value);
  }
  return (
    <div className="stepper">
      <button type="button" aria-label={t('One fewer', '减少')} aria-disabled={value <= min} onClick={() => change(value - 1)}>−</button>
      <input
        key={value}
        inputMode="numeric"
        aria-label={t('Quantity', '数量')}
        defaultValue={value}
        onBlur={(event) => commit(event.currentTarget)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          commit(event.currentTarget);
        }}
      />
      <button type="button" aria-label={t('One more', '增加')} aria-disabled={value >= max} onClick={() => change(value + 1)}>+</button>
    </div>
  );
}
