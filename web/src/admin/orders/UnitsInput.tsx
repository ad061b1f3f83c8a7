import { InputNumber } from 'antd';
import type { LineInput } from '../gql/graphql';
import type { Control } from '../kit/fields';

interface UnitsProps extends Control<LineInput[]> {
  goods: { variantId: string; label: string; most: number }[];
}

/** How many units of each line. Its value leaves out the lines with none. */
export function UnitsInput({ id, goods, value = [], onChange }: UnitsProps) {
  function set(variantId: string, quantity: number | null) {
    const others = value.filter((line) => line.variantId !== variantId);
    onChange?.(quantity ? [...others, { variantId, quantity }] : others);
  }
  return (
    <div id={id}>
      {goods.map(({ variantId, label, most }) => (
        <label key={variantId} className="branch row spread">
          <span style={{ flex: 1 }}>{label}</span>
          <InputNumber
            min={0}
            max={most}
            precision={0}
            placeholder="0"
            disabled={most === 0}
            value={value.find((line) => line.variantId === variantId)?.quantity}
            onChange={(quantity) => set(variantId, quantity)}
          />
          <span className="quiet">/ {most}</span>
        </label>
      ))}
    </div>
  );
}
