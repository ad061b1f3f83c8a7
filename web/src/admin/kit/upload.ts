import { dataOf, type Answer } from '../../shared/client';

/** Sends a file to one of the upload routes, which refuse in the shape of a GraphQL error. */
export async function upload<Result>(path: string, file: File, options: Record<string, string> = {}): Promise<Result> {
  const body = new FormData();
  for (const [name, value] of Object.entries(options)) body.set(name, value);
  body.set('file', file);
  const answer = await fetch(path, { method: 'POST', body })
    .then(async (response): Promise<Answer<Result>> => (response.ok ? { data: await response.json() } : response.json()))
    .catch(() => ({}));
  return dataOf<Result>(answer);
}
