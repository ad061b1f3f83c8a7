import { useQueryClient } from '@tanstack/react-query';
import { App } from 'antd';
import { useRef, useState } from 'react';
import { t } from '../../shared/language';
import { userErrorsOf, type UserError } from '../../shared/userErrors';

export interface ChangeOptions<Result> {
  onDone?: (result: Result) => void;
  /** For a change whose effect is its own confirmation. */
  silent?: boolean;
}

/** Runs one change at a time, so a double click sends it once, and then reads the screen again. */
export function useChange<Result extends object>({ onDone, silent }: ChangeOptions<Result>) {
  const cache = useQueryClient();
  const { message } = App.useApp();
  const running = useRef(false);
  const [pending, setPending] = useState(false);

  async function change(work: () => Promise<Result>, onRefused: (refusals: UserError[]) => void, onFailed: (explanation: string) => void) {
    if (running.current) return;
    running.current = true;
    setPending(true);
    try {
      const result = await work();
      const refusals = userErrorsOf(result);
      if (refusals.length > 0) return onRefused(refusals);
      if (!silent) void message.success(t('Done', '已完成'));
      onDone?.(result);
    } catch (error) {
      onFailed(error instanceof Error ? error.message : String(error));
    } finally {
      await cache.invalidateQueries();
      running.current = false;
      setPending(false);
    }
  }
  return { change, pending };
}
