import { formatBytes } from '@echo/sessions';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { useFetched } from '../state/use-fetched.ts';

export interface Storage {
  bytes: number;
  offer_prune_bytes: number;
  retention_days: number | null;
  pruning: { phase: 'deleting' | 'shrinking'; events: number } | null;
}

const HOUR = 3_600_000;
const PruneDialog = lazy(async () => ({ default: (await import('./prune-dialog.tsx')).PruneDialog }));

/** Shows only once the database has grown large. */
export function PruneOffer(): ReactNode {
  const { data: storage, reload } = useFetched<Storage>('/internal/storage');
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const timer = setInterval(reload, HOUR);
    return () => clearInterval(timer);
  }, [reload]);
  if (!storage) return null;
  return (
    <>
      {storage.bytes > storage.offer_prune_bytes && (
        <button type="button" className="prune-offer" onClick={() => setOpen(true)}>
          History takes {formatBytes(storage.bytes)} <b>Free up space…</b>
        </button>
      )}
      {/* Outside the list of sessions, whose styles would reach into it. */}
      <Suspense>
        {isOpen &&
          createPortal(<PruneDialog storage={storage} reload={reload} onClose={() => setOpen(false)} />, document.body)}
      </Suspense>
    </>
  );
}
