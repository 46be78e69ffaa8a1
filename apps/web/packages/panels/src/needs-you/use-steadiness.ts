import { type RefObject, useEffect, useState } from 'react';

/** Longer than it takes a person to stop a click that they have begun. */
const SETTLE_MS = 450;

/**
 * False for a moment after a card appears or is moved by others. The list holds still under a mouse, but nothing
 * tells it where a finger is about to land, and a click meant for one card must never answer another.
 */
export function useSteadiness(card: RefObject<HTMLElement | null>): boolean {
  const [isSteady, setSteady] = useState(false);
  useEffect(() => {
    const element = card.current;
    if (!element?.parentElement) return;
    let top = element.offsetTop;
    let timer = setTimeout(() => setSteady(true), SETTLE_MS);
    const observer = new ResizeObserver(() => {
      if (element.offsetTop === top) return;
      top = element.offsetTop;
      // Disabling a field that someone is typing in would take their focus away.
      if (document.activeElement?.matches('input, textarea') && element.contains(document.activeElement)) return;
      setSteady(false);
      clearTimeout(timer);
      timer = setTimeout(() => setSteady(true), SETTLE_MS);
    });
    observer.observe(element.parentElement);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, [card]);
  return isSteady;
}
