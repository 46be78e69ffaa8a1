import { messageOf } from '@echo/envelope';
import { useState } from 'react';

interface Saving {
  isSaving?: boolean;
  failure?: string;
  save(change: () => Promise<unknown>): Promise<void>;
}

/** One change at a time, with the reason if it fails. */
export function useSaving(onSaved: () => void): Saving {
  const [state, setState] = useState<Omit<Saving, 'save'>>({});
  async function save(change: () => Promise<unknown>): Promise<void> {
    setState({ isSaving: true });
    try {
      await change();
      setState({});
      onSaved();
    } catch (error) {
      setState({ failure: messageOf(error) });
    }
  }
  return { ...state, save };
}
