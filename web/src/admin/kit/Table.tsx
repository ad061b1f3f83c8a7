import { keepPreviousData } from '@tanstack/react-query';
import { Button, Empty, Table as AntTable } from 'antd';
import { useState, type HTMLAttributes, type ReactNode } from 'react';
import type { Operation } from '../../shared/client';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import type { PagingFragment } from '../gql/graphql';
import { Loaded } from './Page';

export type Column<Row> = [title: string, cell: (row: Row) => ReactNode, align?: 'right'];

interface TableProps<Row> {
  columns: Column<NoInfer<Row>>[];
  /** What to say when there are no rows. */
  empty: string;
  loading?: boolean;
}

/** A list that is here in full. One of more than two columns turns into cards on a phone. */
export function Table<Row extends object>({ rows, columns, empty, loading }: TableProps<Row> & { rows: readonly Row[] }) {
  return (
    <AntTable
      className={columns.length > 2 ? 'table stacked' : 'table'}
      size="small"
      loading={loading}
      dataSource={rows.map((row, index) => ({ row, key: 'id' in row ? String(row.id) : index }))}
      pagination={rows.length > 100 && { defaultPageSize: 100, showSizeChanger: false }}
      locale={{ emptyText: <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={empty} /> }}
      columns={columns.map(([title, cell, align], key) => ({
        key,
        title,
        align,
        render: (_, { row }) => <div>{cell(row)}</div>,
        onCell: () => ({ 'data-label': title }) as HTMLAttributes<HTMLElement>,
      }))}
    />
  );
}

interface PagedProps<Result, Variables, Row> extends TableProps<Row> {
  /** A query that takes `$after`. */
  operation: Operation<Result, Variables>;
  variables: NoInfer<Variables>;
  list: (result: Result) => { nodes: Row[]; totalCount: number; pageInfo: PagingFragment } | null | undefined;
  /** For a list that changes by itself: how often to read it again. */
  refreshMs?: number;
}

/** A connection, a page at a time. New variables start again from the first page. */
export function PagedTable<Result, Variables, Row extends object>({ operation, variables, list, refreshMs, ...table }: PagedProps<Result, Variables, Row>) {
  const filter = JSON.stringify(variables);
  const [trail, setTrail] = useState({ filter, cursors: [] as string[] });
  if (trail.filter !== filter) setTrail({ filter, cursors: [] });
  const { cursors } = trail;
  const read = useRead(operation, { ...variables, after: cursors.at(-1) }, { placeholderData: keepPreviousData, refetchInterval: refreshMs });
  const turning = read.isPlaceholderData;
  return (
    <Loaded read={read}>
      {(result) => {
        const page = list(result);
        const next = page?.pageInfo.hasNextPage && page.pageInfo.endCursor;
        return (
          <div className="stack">
            <Table {...table} rows={page?.nodes ?? []} loading={turning} />
            {(next || cursors.length > 0) && (
              <div className="row end">
                <span className="quiet">{t(`Page ${cursors.length + 1} · ${page?.totalCount} in all`, `第 ${cursors.length + 1} 页 · 共 ${page?.totalCount} 条`)}</span>
                <Button disabled={cursors.length === 0} onClick={() => setTrail({ filter, cursors: cursors.slice(0, -1) })}>{t('Previous', '上一页')}</Button>
                <Button disabled={!next} onClick={() => next && !turning && setTrail({ filter, cursors: [...cursors, next] })}>{t('Next', '下一页')}</Button>
              </div>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}
