import type { ReactNode } from 'react';

/** The focus comes along, because the link that led here is gone. */
function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({
    block: row.offsetHeight > (row.closest('.conversation')?.clientHeight ?? 0) ? 'start' : 'nearest',
  });
  if (document.activeElement === document.body) row?.focus({ preventScroll: true });
}

/** Marks the row of the event that the address names, and brings it into view once. */
export function Found({ when, children }: { when: boolean; children: ReactNode }): ReactNode {
  if (!when) return children;
  return (
    <div ref={reveal} className="found" aria-current="true" tabIndex={-1}>
      {children}
    </div>
  );
}
