import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { request, type Operation } from '../../shared/client';
import { t } from '../../shared/language';
import { Loaded } from './states';

interface Connection<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor?: string | null };
}

interface PagedProps<Result, Variables, Node> {
  /** A query with an `$after` variable. */
  query: Operation<Result, Variables>;
  variables: NoInfer<Variables>;
  connection: (result: Result) => Connection<Node> | null | undefined;
  empty: ReactNode;
  children: (nodes: Node[]) => ReactNode;
}

/** A connection that grows by a page at each press of its button. */
export function Paged<Result, Variables, Node>({ query, variables, connection, empty, children }: PagedProps<Result, Variables, Node>) {
  const list = useInfiniteQuery({
    queryKey: [query.toString(), variables, 'pages'],
    queryFn: async ({ pageParam }) => connection(await request(query, { ...variables, after: pageParam })) ?? null,
    initialPageParam: null as string | null,
    getNextPageParam: (last) => (last?.pageInfo.hasNextPage ? last.pageInfo.endCursor : null),
  });
  return (
    <Loaded query={list}>
      {({ pages }) => {
        const nodes = pages.flatMap((page) => page?.nodes ?? []);
        return (
          <>
            {nodes.length > 0 ? children(nodes) : empty}
            {list.isFetchNextPageError && <p className="notice error" role="alert">{list.error.message}</p>}
            {list.hasNextPage && (
              <button type="button" className="button more" aria-busy={list.isFetchingNextPage} onClick={() => void list.fetchNextPage({ cancelRefetch: false })}>
                {t('Show more', '加载更多')}
              </button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
