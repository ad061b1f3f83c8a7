import type { ReactNode } from 'react';
import { Link, useParams, useSearchParams } from 'react-router';
import { t } from '../../shared/language';
import { useShop } from '../shop';
import { Icon } from './Icon';

export function Title({ children }: { children?: string }) {
  const shop = useShop();
  return <title>{[children, shop?.name].filter(Boolean).join(' · ')}</title>;
}

export function Page({ title, width = 'narrow', action, children }: { title: string; width?: 'slim' | 'narrow' | 'wide'; action?: ReactNode; children: ReactNode }) {
  return (
    <div className={`page ${width}`}>
      <Title>{title}</Title>
      <header className="row spread"><h1>{title}</h1>{action}</header>
      {children}
    </div>
  );
}

export function Section({ title, all, children }: { title: string; all?: string; children: ReactNode }) {
  return (
    <section className="section" aria-label={title}>
      <header className="row spread">
        <h2>{title}</h2>
        {all && <Link className="link" to={all}>{t('See all', '查看全部')}<Icon name="next" /></Link>}
      </header>
      {children}
    </section>
  );
}

export function useRouteId(): string {
  return useParams().id ?? '';
}

/** Tabs whose choice is in the address, so that Back and a shared link keep it. The first is the default. */
export function useTabs<Key extends string>(labels: Record<Key, string>): [Key, ReactNode] {
  const [params] = useSearchParams();
  const keys = Object.keys(labels) as [Key, ...Key[]];
  const chosen = keys.find((key) => key === params.get('tab')) ?? keys[0];
  const tabs = (
    <nav className="tabs" aria-label={t('Filter', '筛选')}>
      {keys.map((key) => <Link key={key} to={`?tab=${key}`} replace preventScrollReset aria-current={key === chosen}>{labels[key]}</Link>)}
    </nav>
  );
  return [chosen, tabs];
}
