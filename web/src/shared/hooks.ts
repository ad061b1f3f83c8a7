import { QueryClient, useMutation, useQuery, useQueryClient, type UseQueryOptions } from '@tanstack/react-query';
import { request, RequestError, type Operation } from './client';

/** The cache for `QueryClientProvider`. It repeats a read only if asking again could help. */
export function newQueryClient() {
  const passing = (error: Error) => error instanceof RequestError && ['NETWORK', 'UNAVAILABLE'].includes(error.code);
  return new QueryClient({
    defaultOptions: {
      queries: { networkMode: 'always', retry: (failures, error) => failures < 2 && passing(error) },
      mutations: { networkMode: 'always' },
    },
  });
}

export type ReadOptions<Result> = Omit<UseQueryOptions<Result>, 'queryKey' | 'queryFn'>;

/** Runs a query, and again whenever its variables change. */
export function useRead<Result, Variables>(operation: Operation<Result, Variables>, variables?: NoInfer<Variables>, options?: ReadOptions<NoInfer<Result>>) {
  return useQuery<Result>({ queryKey: [operation.toString(), variables], queryFn: () => request(operation, variables), ...options });
}

/** Prepares a mutation. It stays pending until every query on the screen has been read again. */
export function useWrite<Result, Variables>(operation: Operation<Result, Variables>) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: (variables: Variables) => request(operation, variables),
    onSettled: () => cache.invalidateQueries(),
  });
}
