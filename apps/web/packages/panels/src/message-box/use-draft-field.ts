import { type ComponentProps, useState } from 'react';
import { changeDraft, useDraft } from './drafts.ts';

interface DraftField {
  text: string;
  hasField: boolean;
  fieldProps: ComponentProps<'textarea'>;
}

/** The field in which a session's draft is typed. */
export function useDraftField(sessionId: string, takesText: boolean): DraftField {
  const { text } = useDraft(sessionId);
  // The field stays while it has the focus. Otherwise the rest of a sentence would be taken for the page's shortcuts.
  const [hasFocus, setHasFocus] = useState(false);
  return {
    text,
    hasField: takesText || text !== '' || hasFocus,
    fieldProps: {
      enterKeyHint: 'send',
      rows: 1,
      value: text,
      onChange: ({ target }) => changeDraft(sessionId, () => ({ text: target.value })),
      onFocus: () => setHasFocus(true),
      onBlur: ({ target }) => setHasFocus(document.activeElement === target),
    },
  };
}
