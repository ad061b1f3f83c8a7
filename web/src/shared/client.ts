import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import { t } from './language';

/** What the generated `graphql()` returns: an operation's text, with its types. */
export type Operation<Result, Variables> = DocumentTypeDecoration<Result, Variables> & { toString(): string };

export interface Answer<Result> {
  data?: Result | null;
  errors?: readonly { message: string; extensions?: { code?: unknown } }[];
}

/** A request that failed as a whole. `code` is the API's, or NETWORK if no answer came. */
export class RequestError extends Error {
  constructor(
    readonly code: string,
    explanation: string,
  ) {
    const known: Record<string, string> = {
      NETWORK: t('The shop cannot be reached. Check your connection and try again.', '无法连接商店，请检查网络后重试。'),
      UNAUTHENTICATED: t('Please sign in.', '请先登录。'),
      FORBIDDEN: t(explanation, '您没有权限执行此操作。'),
      RATE_LIMITED: t(explanation, '操作过于频繁，请稍后再试。'),
      UNAVAILABLE: t(explanation, '服务暂时不可用，请稍后再试。'),
      INTERNAL: t(explanation, '服务器出错了。'),
    };
    super(known[code] ?? explanation);
  }
}

export function dataOf<Result>({ data, errors }: Answer<Result>): Result {
  const fault = errors?.[0];
  if (fault) throw new RequestError(String(fault.extensions?.code), fault.message);
  if (!data) throw new RequestError('NETWORK', '');
  return data;
}

/** Runs one operation as the holder of the session cookie. */
export async function request<Result, Variables>(operation: Operation<Result, Variables>, variables?: NoInfer<Variables>): Promise<Result> {
  const answer = await fetch('/graphql', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Accept: 'application/json' },
    body: JSON.stringify({ query: operation.toString(), variables }),
  })
    .then((response) => response.json() as Promise<Answer<Result>>)
    .catch(() => ({}));
  return dataOf<Result>(answer);
}
