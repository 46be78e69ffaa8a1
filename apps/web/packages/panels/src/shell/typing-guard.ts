// Letters are shortcuts here, and two of them in a row can approve a command. So words must never be taken for keys.

/** After a field has been taken away from under someone's fingers, until they have stopped for this long. */
const STRANDED_MS = 5000;
/** Someone who means to press a key has looked first. A letter that follows another sooner is part of a word. */
const DELIBERATE_MS = 400;

let lastLetterAt = Number.NEGATIVE_INFINITY;
let lastGap = Number.POSITIVE_INFINITY;

export function isTextField(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches('textarea, input:not([type=range], [type=checkbox], [type=radio])')
  );
}

/** Whether the key that is being handled stands alone. */
export function isDeliberate(): boolean {
  return lastGap >= DELIBERATE_MS;
}

/**
 * A request can expire while its answer is being typed. The rest of the sentence then goes nowhere, until the person
 * pauses, clicks, or presses Tab or Escape.
 */
export function guardTyping(): void {
  let isTyping = false;
  const stop = (): void => {
    isTyping = false;
  };

  function onKey(event: KeyboardEvent): void {
    const { key, target, timeStamp, ctrlKey, metaKey } = event;
    const isSubmit = key === 'Enter' && target instanceof HTMLInputElement;
    if (key === 'Tab' || key === 'Escape' || isSubmit) stop();
    if ((key.length > 1 && key !== 'Enter') || isSubmit || ctrlKey || metaKey) return;

    lastGap = timeStamp - lastLetterAt;
    lastLetterAt = timeStamp;
    if (isTextField(target)) isTyping = true;
    else if (isTyping && lastGap < STRANDED_MS) {
      event.preventDefault();
      event.stopPropagation();
    } else stop();
  }
  window.addEventListener('keydown', onKey, { capture: true });
  window.addEventListener('pointerdown', stop, { capture: true });
}
