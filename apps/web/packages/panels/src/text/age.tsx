import { formatDuration } from '@echo/sessions';
import type { ReactNode } from 'react';
import { useDashboard, useSlice } from '../state/dashboard.ts';

/** The time since a moment, or until one. It ticks by itself, so that the panel around it need not. */
export function Age({ of, isAhead }: { of: number; isAhead?: boolean }): ReactNode {
  return useSlice(useDashboard().clock, ({ now }) => formatDuration(isAhead ? of - now : now - of));
}
