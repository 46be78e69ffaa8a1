import type { KeyboardEvent } from 'react';
import { isDeliberate, isTextField } from '../shell/typing-guard.ts';

/** Keys act only on the card that has the focus, never on whichever happens to be first. */
export function pressButtonForKey(event: KeyboardEvent<HTMLElement>): void {
  const key = event.key.toLowerCase();
  const isEscape = key === 'escape';
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!isEscape && (isTextField(event.target) || !isDeliberate())) return;
  const buttons = event.currentTarget.querySelectorAll<HTMLElement>('fieldset:not([inert]) [data-key]');
  const button = [...buttons].find(({ dataset }) => dataset.key === key);
  if (!button) return;

  event.preventDefault();
  event.stopPropagation();
  event.currentTarget.focus({ preventScroll: true });
  // The buttons are at the end of what is asked. Nobody should approve a command whose end they have not seen.
  if (key === 'a' && !isOnScreen(button)) button.scrollIntoView({ block: 'center' });
  else button.click();
}

function isOnScreen(element: HTMLElement): boolean {
  const { left, top, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}
