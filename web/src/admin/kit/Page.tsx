import { ArrowLeftOutlined } from '@ant-design/icons';
import { useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { Alert, Button, Result, Skeleton } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '../../shared/language';

interface PageProps {
  title: string;
  /** The list that this screen belongs to. */
  back?: string;
  status?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, back, status, actions, children }: PageProps) {
  useEffect(() => void (document.title = `${title} · Pailou`), [title]);
  return (
    <div className="stack">
      <div className="row spread">
        <div className="row" style={{ minWidth: 0 }}>
          {back && <Link to={back} aria-label={t('Back', '返回')}><ArrowLeftOutlined /></Link>}
          <h1>{title}</h1>
          {status}
        </div>
        <div className="row">{actions}</div>
      </div>
      {children}
    </div>
  );
}

export function NotFound() {
  return <Result status="warning" title={t('There is nothing at this address.', '找不到该页面。')} extra={<Link to="/">{t('Dashboard', '概览')}</Link>} />;
}

/** A read's loading and error states. What was read earlier stays below an error, so open forms keep their input. */
export function Loaded<Result>({ read, children }: { read: UseQueryResult<Result>; children: (data: Result) => ReactNode }) {
  const cache = useQueryClient();
  // Everything is read again, the session too: if that has ended, the sign-in form appears.
  const again = <Button size="small" loading={read.isFetching} onClick={() => void cache.invalidateQueries()}>{t('Try again', '重试')}</Button>;
  return (
    <>
      {read.error && <Alert type="error" showIcon title={read.error.message} action={again} />}
      {read.isPending && <Skeleton active style={{ padding: 16 }} />}
      {read.data !== undefined && children(read.data)}
    </>
  );
}
