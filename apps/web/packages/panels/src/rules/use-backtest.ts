import type { Backtest, RuleTerms } from '@echo/envelope';
import { messageOf } from '@echo/envelope';
import { useEffect, useState } from 'react';
import { useDashboard } from '../state/dashboard.ts';

const TYPING_MS = 200;

export interface Trial {
  /** `answers` is what the rules would do to the request that was named. */
  result?: Backtest & { answers?: RuleTerms['effect'] | null };
  failure?: string;
  /** False while the result is still that of an earlier draft. */
  isCurrent: boolean;
}

/** Tries draft rules on past requests as they are typed, which also says whether they are valid. */
export function useBacktest(rule: RuleTerms[], about: { request_id?: number; replaces?: number }): Trial {
  const { api } = useDashboard();
  const body = JSON.stringify({ rule, ...about });
  const [trial, setTrial] = useState<Omit<Trial, 'isCurrent'> & { body?: string }>({});

  useEffect(() => {
    const stale = new AbortController();
    const run = (): Promise<unknown> =>
      api.call<Trial['result']>('POST', '/internal/rules/backtest', { body, signal: stale.signal }).then(
        (result) => setTrial({ body, result }),
        (error) => stale.signal.aborted || setTrial({ body, failure: messageOf(error) }),
      );
    const timer = setTimeout(run, TYPING_MS);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [api, body]);
  return { ...trial, isCurrent: trial.body === body };
}
