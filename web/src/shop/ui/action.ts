import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { request, type Operation } from '../../shared/client';
import { explain, userErrorsOf, type UserError } from '../../shared/userErrors';

/** A mutation that answered with `userErrors`. */
export class Refusal extends Error {
  constructor(readonly userErrors: readonly UserError[]) {
    super(userErrors.map(explain).join(' '));
  }
}

/** Runs a mutation, and throws if it is refused, so that the caller writes only what follows success. */
export async function perform<Result extends object, Variables>(operation: Operation<Result, Variables>, variables?: NoInfer<Variables>): Promise<Result> {
  const result = await request(operation, variables);
  const userErrors = userErrorsOf(result);
  if (userErrors.length > 0) throw new Refusal(userErrors);
  return result;
}

/** Runs one piece of work at a time, and then reads the screen again. A second click meanwhile does nothing. */
export function useAction(onFailure: (error: Error) => void) {
  const cache = useQueryClient();
  // State alone would let two clicks through before the next render.
  const running = useRef(false);
  const [busy, setBusy] = useState(false);

  async function start(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    await work().catch(onFailure);
    await cache.invalidateQueries();
    running.current = false;
    setBusy(false);
  }
  return { busy, start };
}

/** One key for as long as the component is shown: a retry after a lost answer repeats nothing. */
export function useIdempotencyKey(): string {
  // randomUUID is missing on plain http, where a shop is often first tried from a phone.
  const [key] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'));
  return key;
}
