import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '../../shared/language';
import { Icon, type IconName } from './Icon';
import { Title } from './Page';

export function Loading() {
  return <div className="state" role="progressbar" aria-label={t('Loading', '加载中')}><span className="spinner" /></div>;
}

export function Empty({ icon = 'leaf', text, children }: { icon?: IconName; text: string; children?: ReactNode }) {
  return <div className="state"><Icon name={icon} /><p>{text}</p>{children}</div>;
}

export function Failure({ error }: { error: Error }) {
  const cache = useQueryClient();
  return (
    <div className="state" role="alert">
      <Icon name="alert" />
      <p>{error.message}</p>
      <button type="button" className="button" onClick={() => void cache.invalidateQueries()}>{t('Try again', '重试')}</button>
    </div>
  );
}

export function GoShopping() {
  return <Link className="button primary" to="/items">{t('Browse the shop', '去逛逛')}</Link>;
}

export function NotFound() {
  return (
    <Empty icon="search" text={t('There is nothing here, or not any more.', '页面不存在或已下架。')}>
      <Title>{t('Not found', '未找到')}</Title>
      <GoShopping />
    </Empty>
  );
}

/** Shows a query's data, or why there is none yet. Data already shown outlasts a failed refresh. */
export function Loaded<Data>({ query, children }: { query: { data?: Data; error: Error | null }; children: (data: Data) => ReactNode }) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} /> : <Loading />;
}
