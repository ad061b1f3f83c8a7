import { Tag } from 'antd';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router';
import { locale } from '../../shared/language';
import { useSession } from '../frame/session';
import type { CategoryPathFragment, PersonFragment } from '../gql/graphql';

/** Words for the values of an enum, each with the colour of its tag. */
export type Words<Value extends string> = Record<Value, readonly [text: string, color?: 'green' | 'blue' | 'orange' | 'red']>;

export function optionsOf<Value extends string>(words: Words<Value>) {
  return (Object.keys(words) as Value[]).map((value) => ({ value, label: words[value][0] }));
}

// Ant Design's own shades are too pale to read on a tag.
const ink = { green: '#237804', blue: '#0958d9', orange: '#ad4e00', red: '#cf1322' };

export function Status<Value extends string>({ of, words }: { of: NoInfer<Value>; words: Words<Value> }) {
  const [text, color] = words[of];
  return <Tag color={color} style={{ color: color && ink[color] }}>{text}</Tag>;
}

export function useMoneyFormat() {
  return new Intl.NumberFormat(locale, { style: 'currency', currency: useSession().shop.currency, currencyDisplay: 'narrowSymbol', minimumFractionDigits: 2 });
}

export function Money({ of }: { of?: { amount: string } | null }) {
  const money = useMoneyFormat();
  return of && <span className="tight">{money.format(of.amount as `${number}`)}</span>;
}

/** A moment on the shop's clock, which is the one that schedules and day filters use. */
export function When({ at, seconds }: { at?: string | null; seconds?: boolean }) {
  const { timeZone } = useSession().shop;
  if (!at) return null;
  const text = new Date(at).toLocaleString(locale, { timeZone, dateStyle: 'medium', timeStyle: seconds ? 'medium' : 'short', hourCycle: 'h23' });
  return <time className="tight" dateTime={at} title={timeZone}>{text}</time>;
}

export function Person({ user }: { user?: PersonFragment | null }) {
  return user && <Link to={`/customers/${user.id}`}>{user.username}</Link>;
}

export function Pictured({ url, wide, children }: { url?: string | null; wide?: boolean; children: ReactNode }) {
  const className = wide ? 'thumbnail wide' : 'thumbnail';
  return (
    <div className="pictured">
      {url ? <img className={className} src={url} alt="" loading="lazy" /> : <span className={className} />}
      <div>{children}</div>
    </div>
  );
}

/** Labelled values. Those that are absent are left out. */
export function Facts({ of }: { of: [label: string, value: ReactNode][] }) {
  return (
    <dl className="facts">
      {of.filter(([, value]) => value || value === 0).map(([label, value]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function Tile({ label, to, warn, children }: { label: string; to?: string; warn?: boolean; children: ReactNode }) {
  const content = (
    <>
      <span className="quiet">{label}</span> <b className={warn ? 'warn' : undefined}>{children}</b>
    </>
  );
  return to ? <Link className="tile" to={to}>{content}</Link> : <div className="tile">{content}</div>;
}

/** Shows HTML in a frame that can run nothing. */
export function HtmlPreview({ html, title }: { html: string; title: string }) {
  return <iframe className="preview" sandbox="" title={title} srcDoc={`<style>body{font:14px/1.6 sans-serif}img{max-width:100%}</style>${html}`} />;
}

export function categoryPath(category?: CategoryPathFragment | null) {
  return category && [...category.ancestors, category].map(({ name }) => name).join(' › ');
}

export function traits(options: readonly { name: string; value: string }[]) {
  return options.map(({ name, value }) => `${name}: ${value}`).join(', ');
}

/** Indented without being parsed, which would round its 64-bit ids. */
export function Json({ text }: { text: string }) {
  let depth = 0;
  const newLine = (step: number) => `\n${'  '.repeat(Math.max(0, (depth += step)))}`;
  const indented = text.replace(/"(?:\\.|[^"\\])*"|\{\}|\[\]|[{}[\],:]/g, (token) => {
    if (token === '{' || token === '[') return token + newLine(1);
    if (token === '}' || token === ']') return newLine(-1) + token;
    if (token === ',') return token + newLine(0);
    return token === ':' ? ': ' : token;
  });
  return <pre tabIndex={0}>{indented}</pre>;
}
