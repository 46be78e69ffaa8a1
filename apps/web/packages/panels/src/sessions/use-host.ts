import { useDashboard, useSlice } from '../state/dashboard.ts';

/** A session's host, where there are several to tell apart. */
export function useHost(sessionId: string): string | undefined {
  return useSlice(useDashboard().moment, ({ present, sessions }) => {
    const isIt = ({ session_id }: { session_id: string }): boolean => session_id === sessionId;
    const { host } = sessions.find(isIt) ?? present.find(isIt) ?? {};
    return present.some((other) => other.host !== undefined && other.host !== host) ? host : undefined;
  });
}
