import { createClient } from 'graphql-ws';
import { useEffect, useEffectEvent } from 'react';
import type { Operation } from './client';

/**
 * Calls `onEvent` for as long as the component is shown and `variables` is not null. Each
 * subscription has its own socket, so it speaks for whoever is signed in when it starts.
 */
export function useSubscription<Result, Variables extends Record<string, unknown>>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables> | null,
  onEvent: (event: Result) => void,
  onError: (error: unknown) => void,
) {
  const deliver = useEffectEvent(onEvent);
  const fail = useEffectEvent(onError);
  const payload = variables && JSON.stringify({ query: operation.toString(), variables });
  useEffect(() => {
    if (!payload) return;
    const socket = createClient({ url: `${location.origin.replace('http', 'ws')}/graphql`, shouldRetry: () => true });
    return socket.subscribe<Result>(JSON.parse(payload), {
      next: ({ data, errors }) => (data ? deliver(data) : fail(errors)),
      error: (error) => fail(error),
      complete: () => undefined,
    });
  }, [payload]);
}
