import { makeVisible } from '@echo/envelope';
import { type ReactNode, useRef, useState } from 'react';

/** A command, with a button that copies it. */
export function CopyLine({ text }: { text: string }): ReactNode {
  const code = useRef<HTMLElement>(null);
  const [state, setState] = useState<'Copy' | 'Copied' | 'Selected'>('Copy');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setState('Copied');
    } catch {
      // A page that is served over plain HTTP from another machine has no clipboard.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setState('Selected');
    }
  }
  return (
    <div className="copy-line">
      <code ref={code}>{makeVisible(text)}</code>
      <button type="button" className="quiet" onClick={copy} onBlur={() => setState('Copy')}>
        {state}
      </button>
    </div>
  );
}
