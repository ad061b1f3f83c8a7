import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '../../shared/language';
import { money, traits } from '../format';
import { graphql } from '../gql';
import type { OrderLineRowFragment } from '../gql/graphql';
import { Picture } from '../ui/Picture';

graphql(`
  fragment OrderLineRow on OrderLine {
    title quantity refundedQuantity
    options { value }
    unitPrice { amount currency }
    variant { id item { id image { thumbnailUrl } } }
  }
`);

/** `children` takes the place of the quantity. */
export function LineRow({ line, children }: { line: OrderLineRowFragment; children?: ReactNode }) {
  const { item } = line.variant;
  const refunded = line.refundedQuantity;
  return (
    <li className="line">
      <Picture src={item.image?.thumbnailUrl} />
      <div className="stack tight">
        <div className="line-head">
          <div><Link to={`/items/${item.id}`}>{line.title}</Link><small>{traits(line.options)}</small></div>
          <b>{money(line.unitPrice)}</b>
        </div>
        {children ?? <small>× {line.quantity}{refunded > 0 && t(` (${refunded} refunded)`, `（已退 ${refunded} 件）`)}</small>}
      </div>
    </li>
  );
}

export function Lines({ lines, className = 'card list' }: { lines: OrderLineRowFragment[]; className?: string }) {
  return <ul className={className}>{lines.map((line) => <LineRow key={line.variant.id} line={line} />)}</ul>;
}
